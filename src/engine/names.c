#include "src/engine/names.h"

#include "Zend/zend_closures.h"
#include "Zend/zend_virtual_cwd.h"
#include "src/base/ascii.h"
#include "src/base/compat.h"
#include "src/scrub/scrub.h"

/* eval() code is compiled under the name `FILE(LINE)` and this. */
#define EVAL_SUFFIX " : eval()'d code"

typedef struct {
	xprof_text file;
	uint32_t line;
} place;

static size_t trailing_digits_start(xprof_text text, size_t end)
{
	while (end > 0 && xprof_is_digit(text.bytes[end - 1])) {
		end--;
	}
	return end;
}

/* Code in an eval() is placed where the outermost eval() stands. */
static place place_of(xprof_text file, uint32_t line)
{
	const xprof_text suffix = XPROF_TEXT(")" EVAL_SUFFIX);

	while (file.bytes && xprof_text_ends_with(file, suffix)) {
		size_t digits = trailing_digits_start(file, file.length - suffix.length);

		if (digits == 0 || file.bytes[digits - 1] != '(') {
			break;
		}
		line = (uint32_t) strtoul(file.bytes + digits, NULL, 10);
		file.length = digits - 1;
	}
	return (place){file, line};
}

/* Appends text so that it cannot be taken for the syntax of an edge: no NUL, no `==>`, no `@1` at the end. */
static void append_clean(xprof_buffer *out, xprof_text text)
{
	size_t digits = trailing_digits_start(text, text.length);
	size_t clean_from = 0;

	/* Nearly every text is clean, and memchr() sees that many times faster than this loop. */
	bool is_suspect = xprof_text_has(text, '\0') || xprof_text_has(text, '>') || xprof_text_has(text, '@');
	for (size_t i = 0; is_suspect && i < text.length; i++) {
		const char *escape = NULL;

		if (text.bytes[i] == '\0') {
			escape = "%00";
		} else if (text.bytes[i] == '>' && i >= 2 && text.bytes[i - 1] == '=' && text.bytes[i - 2] == '=') {
			escape = "%3E";
		} else if (text.bytes[i] == '@' && i + 1 == digits && digits < text.length) {
			escape = "%40";
		}
		if (escape) {
			xprof_buffer_append(out, (xprof_text){text.bytes + clean_from, i - clean_from});
			xprof_buffer_append(out, xprof_text_of(escape));
			clean_from = i + 1;
		}
	}
	xprof_buffer_append(out, xprof_text_skip(text, clean_from));
}

static void append_path(xprof_buffer *out, const xprof_naming *naming, xprof_text path)
{
	if (!path.bytes) {
		return;
	}
	/* An absolute path is that of a file on disk, or xprof_name_load() has scrubbed it. */
	const xprof_scrubbed_path scrubbed = path.length && IS_ABSOLUTE_PATH(path.bytes, path.length)
		? (xprof_scrubbed_path){.rest = path}
		: xprof_scrub_path(path);
	xprof_text rest = scrubbed.rest;

	if (naming->style) {
		append_clean(out, naming->style->shorten_path(rest));
		return;
	}
	if (naming->root.bytes && rest.length > naming->root.length + 1 && xprof_text_starts_with(rest, naming->root)
		&& IS_SLASH(rest.bytes[naming->root.length])) {
		rest = xprof_text_skip(rest, naming->root.length + 1);
	}
	append_clean(out, scrubbed.prefix);
	append_clean(out, rest);
}

static void append_place(xprof_namer *namer, place where)
{
	append_path(&namer->name, &namer->naming, where.file);
	if (where.line) {
		xprof_buffer_append_char(&namer->name, ':');
		xprof_buffer_append_int(&namer->name, where.line);
	}
}

static void append_class(xprof_namer *namer, const zend_class_entry *scope)
{
	if ((scope->ce_flags & ZEND_ACC_ANON_CLASS) && scope->type == ZEND_USER_CLASS) {
		xprof_buffer_append(&namer->name, XPROF_TEXT("class@anonymous:"));
		append_place(namer, place_of(xprof_text_of_zstr(scope->info.user.filename), scope->info.user.line_start));
	} else if (scope->type == ZEND_USER_CLASS) {
		/* The compiler lets nothing into such a name that needs escaping. */
		xprof_buffer_append(&namer->name, xprof_text_of_zstr(scope->name));
	} else {
		append_clean(&namer->name, xprof_text_of_zstr(scope->name));
	}
}

static void begin(xprof_namer *namer, xprof_kind kind, xprof_text prefix)
{
	namer->kind = kind;
	namer->name.length = 0;
	xprof_buffer_append(&namer->name, prefix);
}

static bool finish(xprof_namer *namer, place where, xprof_function *named)
{
	namer->file.length = 0;
	append_path(&namer->file, &namer->naming, where.file);
	*named =
		(xprof_function){xprof_buffer_text(&namer->name), xprof_buffer_text(&namer->file), where.line, namer->kind};
	return !namer->name.failed && !namer->file.failed;
}

/* The file is the rest of the name. */
static bool name_file(xprof_namer *namer, xprof_kind kind, xprof_text prefix, xprof_text path, xprof_function *named)
{
	begin(namer, kind, prefix);
	append_path(&namer->name, &namer->naming, path);
	if (namer->name.failed) {
		return false;
	}
	const xprof_text name = xprof_buffer_text(&namer->name);

	*named = (xprof_function){name, xprof_text_skip(name, prefix.length), 1, kind};
	return true;
}

bool xprof_name_eval(xprof_namer *namer, xprof_text filename, xprof_function *named)
{
	place where = place_of(filename, 0);

	begin(namer, XPROF_KIND_EVAL, XPROF_TEXT("eval::"));
	append_place(namer, where);
	return finish(namer, where, named);
}

bool xprof_name_file(xprof_namer *namer, xprof_text path, xprof_function *named)
{
	return name_file(namer, XPROF_KIND_FILE, XPROF_TEXT("run_init::"), path, named);
}

static void begin_member(xprof_namer *namer, xprof_kind kind, const zend_class_entry *scope)
{
	begin(namer, kind, (xprof_text){0});
	if (scope) {
		append_class(namer, scope);
		xprof_buffer_append(&namer->name, XPROF_TEXT("::"));
	}
}

bool xprof_name_closure(
	xprof_namer *namer, const zend_class_entry *scope, xprof_text path, uint32_t line, xprof_function *named)
{
	const place where = place_of(path, line);

	/* Closure itself stands in as the scope of a closure that is bound to an object without one. */
	begin_member(namer, XPROF_KIND_FUNCTION, scope == zend_ce_closure ? NULL : scope);
	xprof_buffer_append(&namer->name, XPROF_TEXT("{closure:"));
	append_place(namer, where);
	xprof_buffer_append_char(&namer->name, '}');
	return finish(namer, where, named);
}

bool xprof_name_function(xprof_namer *namer, const zend_function *function, xprof_function *named)
{
	const bool is_user = ZEND_USER_CODE(function->type);

	/* All of these are out of the cache by now, and can be fetched together. */
	XPROF_PREFETCH(function->common.function_name, offsetof(zend_string, val));
	XPROF_PREFETCH(function->common.scope, 0);

	const xprof_text path = is_user ? xprof_text_of_zstr(function->op_array.filename) : (xprof_text){0};

	if (xprof_function_is_closure(function)) {
		return xprof_name_closure(namer, function->common.scope, path, function->op_array.line_start, named);
	}
	begin_member(namer, is_user ? XPROF_KIND_FUNCTION : XPROF_KIND_BUILTIN, function->common.scope);
	append_clean(&namer->name, xprof_text_of_zstr(function->common.function_name));
	return finish(namer, is_user ? place_of(path, function->op_array.line_start) : (place){0}, named);
}

/* Appends the path without its `.` parts, and without each `..` and the part before it. */
static void append_normalised(xprof_buffer *out, xprof_text path)
{
	size_t start = path.length && IS_SLASH(path.bytes[0]);

	xprof_buffer_append(out, (xprof_text){path.bytes, start});

	size_t fixed_length = out->length;
	for (size_t end = start; start < path.length; start = ++end) {
		while (end < path.length && !IS_SLASH(path.bytes[end])) {
			end++;
		}
		xprof_text part = {path.bytes + start, end - start};
		bool goes_up = xprof_text_equals(part, XPROF_TEXT(".."));

		if (goes_up && out->length > fixed_length) {
			do {
				out->length--;
			} while (out->length > fixed_length && !IS_SLASH(out->bytes[out->length - 1]));
		} else if (part.length && !xprof_text_equals(part, XPROF_TEXT("."))) {
			xprof_buffer_append(out, (xprof_text){part.bytes, part.length + (end < path.length)});
			fixed_length = goes_up ? out->length : fixed_length;
		}
	}
}

bool xprof_name_load(xprof_namer *namer, xprof_text path, xprof_function *named)
{
	/* Scrubbing comes first: a `..` could take away the `?` or `@` that marks a secret. */
	const xprof_scrubbed_path scrubbed = xprof_scrub_path(path);
	xprof_buffer *normalised = &namer->file;

	normalised->length = 0;
	xprof_buffer_append(normalised, scrubbed.prefix);
	append_normalised(normalised, scrubbed.rest);
	return name_file(namer, XPROF_KIND_LOAD, XPROF_TEXT("load::"), xprof_buffer_text(normalised), named)
		&& !normalised->failed;
}

bool xprof_name_class(xprof_namer *namer, const zend_class_entry *scope, xprof_function *named)
{
	begin(namer, XPROF_KIND_FUNCTION, (xprof_text){0});
	append_class(namer, scope);
	return finish(namer, (place){0}, named);
}

bool xprof_name_text_in_file(
	xprof_namer *namer, xprof_kind kind, xprof_text prefix, xprof_text text, xprof_text path, xprof_function *named)
{
	begin(namer, kind, prefix);
	append_clean(&namer->name, text);
	return finish(namer, (place){path, 0}, named);
}

bool xprof_name_text(xprof_namer *namer, xprof_kind kind, xprof_text prefix, xprof_text text, xprof_function *named)
{
	return xprof_name_text_in_file(namer, kind, prefix, text, (xprof_text){0}, named);
}

void xprof_namer_free(xprof_namer *namer)
{
	xprof_buffer_free(&namer->name);
	xprof_buffer_free(&namer->file);
}
