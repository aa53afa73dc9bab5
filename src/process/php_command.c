#include "src/process/php_command.h"

#include "Zend/zend_smart_str.h"
#include "ext/standard/php_array.h"
#include "php_globals.h"
#include "src/base/path.h"

#define SPACES " \t"
#define OPERATORS ";&|<>()\n"

/* Returns where the word ends. Expansions are left as they are written, and so match no file. */
static const char *read_word(const char *at, smart_str *word)
{
	for (char quote = 0; *at && (quote || !strchr(SPACES OPERATORS, *at)); at++) {
		if (*at == quote || (!quote && (*at == '\'' || *at == '"'))) {
			quote = (char) (quote ? 0 : *at);
			continue;
		}
		at += *at == '\\' && at[1] && (!quote || (quote == '"' && strchr("\"\\$`", at[1])));
		smart_str_appendc(word, *at);
	}
	return at;
}

static bool comes_before_program(const zend_string *word)
{
	const size_t name_length = strcspn(ZSTR_VAL(word), "=/");

	return zend_string_equals_literal(word, "exec") || zend_string_equals_literal(word, "env")
		|| ZSTR_VAL(word)[name_length] == '=';
}

static void read_shell_words(xprof_command_line *line, const char *text)
{
	for (const char *at = text + strspn(text, SPACES); *at && !strchr(OPERATORS, *at); at += strspn(at, SPACES)) {
		smart_str word = {0};

		smart_str_appends(&word, "");
		at = read_word(at, &word);
		smart_str_0(&word);

		/* The 2 of 2>&1. */
		const bool is_descriptor = ZSTR_LEN(word.s) == 1 && (*at == '>' || *at == '<');
		if (is_descriptor || (!line->offset && comes_before_program(word.s))) {
			smart_str_free(&word);
			continue;
		}
		add_next_index_str(&line->words, word.s);
		line->offset = line->offset ? line->offset : (size_t) (at - text);
	}
}

void xprof_command_line_read(xprof_command_line *line, const zval *command)
{
	zval *word;

	line->offset = 0;
	array_init(&line->words);
	/* Windows has a shell with other rules. */
	if (Z_TYPE_P(command) == IS_STRING && DEFAULT_SLASH == '/') {
		read_shell_words(line, Z_STRVAL_P(command));
	}
	if (Z_TYPE_P(command) != IS_ARRAY) {
		return;
	}
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(command), word) {
		ZVAL_DEREF(word);
		/* Converting anything else could run the program's code. */
		add_next_index_str(&line->words, Z_TYPE_P(word) <= IS_STRING ? zval_get_string(word) : ZSTR_EMPTY_ALLOC());
	}
	ZEND_HASH_FOREACH_END();
}

/* Not through PHP's cache of paths: the command may be about to change a link, and the program would find the old. */
static bool read_status(const char *path, zend_stat_t *status)
{
	xprof_buffer absolute = {0};

	if (!path || !*path) {
		return false;
	}
	xprof_path_append_absolute(&absolute, path);
	xprof_buffer_append_char(&absolute, '\0');

	const bool exists = !absolute.failed && php_sys_stat(absolute.bytes, status) == 0;
	xprof_buffer_free(&absolute);
	return exists;
}

bool xprof_is_same_file(const char *path, const char *other)
{
	zend_stat_t first, second;

	return read_status(path, &first) && read_status(other, &second) && first.st_dev == second.st_dev
		&& first.st_ino == second.st_ino;
}

bool xprof_is_this_php(const char *program)
{
	static const char separator[] = {ZEND_PATHS_SEPARATOR, 0};
	const char *folder = getenv("PATH");

	if (strpbrk(program, "/\\")) {
		return xprof_is_same_file(program, PG(php_binary));
	}
	while (folder && *folder) {
		const size_t length = strcspn(folder, separator);
		zend_string *path = zend_string_concat3(folder, length, "/", 1, program, strlen(program));
		const bool is_there = VCWD_ACCESS(ZSTR_VAL(path), X_OK) == 0;
		const bool is_same = is_there && xprof_is_same_file(ZSTR_VAL(path), PG(php_binary));

		zend_string_release(path);
		if (is_there) {
			return is_same;
		}
		folder += length + (folder[length] != 0);
	}
	return false;
}

/* PHP's own escaping would drop bytes that the locale does not know. */
static void append_quoted(smart_str *text, const char *word)
{
	smart_str_appends(text, " '");
	for (; *word; word++) {
		smart_str_appendl(text, *word == '\'' ? "'\\''" : word, *word == '\'' ? sizeof("'\\''") - 1 : 1);
	}
	smart_str_appendc(text, '\'');
}

void xprof_command_line_extend(const xprof_command_line *line, const zval *command, const zval *options, zval *result)
{
	smart_str text = {0};
	zval *item;

	if (Z_TYPE_P(command) == IS_ARRAY) {
		array_init(result);
		ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(command), item) {
			Z_TRY_ADDREF_P(item);
			add_next_index_zval(result, item);
			if (zend_hash_num_elements(Z_ARRVAL_P(result)) == 1) {
				php_array_merge(Z_ARRVAL_P(result), Z_ARRVAL_P(options));
			}
		}
		ZEND_HASH_FOREACH_END();
		return;
	}
	smart_str_appendl(&text, Z_STRVAL_P(command), line->offset);
	ZEND_HASH_FOREACH_VAL(Z_ARRVAL_P(options), item) {
		append_quoted(&text, Z_STRVAL_P(item));
	}
	ZEND_HASH_FOREACH_END();
	smart_str_appendl(&text, Z_STRVAL_P(command) + line->offset, Z_STRLEN_P(command) - line->offset);
	smart_str_0(&text);
	ZVAL_STR(result, text.s);
}
