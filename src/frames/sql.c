#include "src/frames/sql.h"

#include "src/frames/sql_scanner.h"

/* Brackets that are nested deeper than this are not compared with their neighbours. */
#define MAX_DEPTH 16

typedef enum {
	WELL_FORMED,
	MALFORMED,
	DOUBTFUL,
} verdict;

typedef struct {
	xprof_sql_token kind;
	xprof_text text;
} token;

/* One pass over a statement, with one guess at what a backslash means. */
typedef struct {
	xprof_sql_scanner scanner;
	xprof_line *line;
	const char *trusted_to; /* the start of the first string, or of the first doubt */
	bool runs_on;           /* a word touches the end of a string, as in 'O'Brien' */
	bool spaced;            /* space came after the last token */
	bool in_column_list;
	token recent[2]; /* the last tokens, newest first */
	size_t depth;
	uint16_t group_starts[MAX_DEPTH]; /* in the line, for each open bracket */
} reading;

static bool is_sign(token seen, char sign)
{
	return seen.kind == XPROF_SQL_SIGN && seen.text.bytes[0] == sign;
}

static bool is_opening(token seen)
{
	return is_sign(seen, '(') || is_sign(seen, '[');
}

static bool is_closing(token seen)
{
	return is_sign(seen, ')') || is_sign(seen, ']');
}

/* `keyword` is in lower case. */
static bool is_word(token seen, const char *keyword)
{
	if (seen.kind != XPROF_SQL_WORD || seen.text.length != strlen(keyword)) {
		return false;
	}
	for (size_t i = 0; i < seen.text.length; i++) {
		if ((seen.text.bytes[i] | 0x20) != keyword[i]) {
			return false;
		}
	}
	return true;
}

static bool is_string(token seen)
{
	return seen.kind == XPROF_SQL_STRING || seen.kind == XPROF_SQL_QUOTED;
}

static bool is_value(token seen)
{
	return is_string(seen) || seen.kind == XPROF_SQL_VALUE || seen.kind == XPROF_SQL_CONSTANT;
}

static bool next_byte_is_in(const xprof_sql_scanner *scanner, unsigned char first, unsigned char last)
{
	return scanner->cursor < scanner->limit && *scanner->cursor >= first && *scanner->cursor <= last;
}

static void distrust_from(reading *pass, const char *place)
{
	pass->trusted_to = MIN(pass->trusted_to, place);
}

/* The next token that is not space. A minus sign that cannot be a subtraction is part of its number. */
static zend_always_inline token next_token(reading *pass, token previous)
{
	xprof_sql_scanner *scanner = &pass->scanner;

	for (;;) {
		/* Half of all tokens are one space, which need not cost a call. */
		if (next_byte_is_in(scanner, ' ', ' ')) {
			scanner->cursor++;
			pass->spaced = true;
		}
		const char *start = (const char *) scanner->cursor;
		xprof_sql_token kind = xprof_sql_scan(scanner);
		token seen = {kind, {start, (size_t) ((const char *) scanner->cursor - start)}};

		if (kind == XPROF_SQL_SPACE) {
			pass->spaced = true;
		} else if (!(is_sign(seen, '-') && previous.kind == XPROF_SQL_SIGN && !is_closing(previous)
					   && next_byte_is_in(scanner, '0', '9'))) {
			return seen;
		}
	}
}

static void note_string(reading *pass, token string)
{
	const xprof_sql_scanner *scanner = &pass->scanner;

	distrust_from(pass, string.text.bytes);
	pass->runs_on |= next_byte_is_in(scanner, 'a', 'z') || next_byte_is_in(scanner, 'A', 'Z')
		|| next_byte_is_in(scanner, '0', '9') || next_byte_is_in(scanner, 0x80, 0xff);
}

/* SQLite takes "word" for a string unless there is such a column, so it is kept only where a string makes no sense. */
static bool expects_name(const reading *pass)
{
	const token last = pass->recent[0];
	/* Other servers also have TRIM(... FROM ...) and the like. */
	const bool from_takes_table =
		!is_word(pass->recent[1], "distinct") && (pass->scanner.dialect == XPROF_SQL_SQLITE || pass->depth == 0);

	return pass->in_column_list || is_sign(last, '.') || next_byte_is_in(&pass->scanner, '.', '.')
		|| (is_word(last, "from") && from_takes_table) || is_word(last, "join")
		|| (is_word(last, "into") && !is_word(pass->recent[1], "vacuum")) || is_word(last, "update")
		|| is_word(last, "table") || is_word(last, "set") || is_word(last, "as")
		|| (is_word(last, "by") && (is_word(pass->recent[1], "order") || is_word(pass->recent[1], "group")))
		|| xprof_sql_compares_next(&pass->scanner);
}

/* After an opening bracket: if there are only values up to the closing one, moves on to that. */
static bool skip_list(reading *pass, token opening)
{
	const unsigned char *start = pass->scanner.cursor;

	xprof_sql_skip_plain_items(&pass->scanner);
	for (token separator = opening;;) {
		token item = next_token(pass, separator);
		const unsigned char *end = pass->scanner.cursor;

		if (!is_value(item)) {
			break;
		}
		if (is_string(item)) {
			note_string(pass, item);
		}
		separator = next_token(pass, item);
		if (is_closing(separator)) {
			pass->scanner.cursor = end;
			return true;
		}
		if (!is_sign(separator, ',')) {
			break;
		}
	}
	pass->scanner.cursor = start;
	return false;
}

static void open_group(reading *pass, token opening)
{
	if (pass->depth < MAX_DEPTH) {
		pass->group_starts[pass->depth] = (uint16_t) (pass->line->length - 1);
	}
	pass->depth++;
	pass->in_column_list = is_word(pass->recent[1], "into") && !is_word(pass->recent[0], "values");
	if (!pass->in_column_list && skip_list(pass, opening)) {
		xprof_line_append(pass->line, XPROF_TEXT("?"));
	}
}

/* Takes the group back if it repeats the one before it, as the rows of an INSERT do. */
static void close_group(reading *pass)
{
	xprof_line *line = pass->line;

	if (pass->depth == 0 || --pass->depth >= MAX_DEPTH || line->too_long) {
		return;
	}
	const size_t start = pass->group_starts[pass->depth];
	const xprof_text group = xprof_text_skip(xprof_line_text(line), start);
	const xprof_text comma = XPROF_TEXT(", ");

	if (xprof_text_ends_with((xprof_text){line->bytes, start}, comma)
		&& xprof_text_ends_with((xprof_text){line->bytes, start - comma.length}, group)) {
		line->length = start - comma.length;
	}
}

/* Space is kept where the statement has it, except around brackets and commas. */
static void write_space(reading *pass, token next)
{
	const token last = pass->recent[0];

	if (pass->line->length && (pass->spaced || is_sign(last, ',')) && !is_opening(last) && !is_closing(next)
		&& !is_sign(next, ',')) {
		xprof_line_append(pass->line, XPROF_TEXT(" "));
	}
}

static void write_token(reading *pass, token seen)
{
	const token last = pass->recent[0];

	if (seen.kind == XPROF_SQL_CONSTANT && (is_word(last, "is") || is_word(last, "not"))) {
		seen.kind = XPROF_SQL_WORD;
	} else if (is_string(seen)) {
		note_string(pass, seen);
		seen.kind = seen.kind == XPROF_SQL_QUOTED && expects_name(pass) ? XPROF_SQL_NAME : XPROF_SQL_STRING;
	}
	write_space(pass, seen);
	xprof_line_append(pass->line, is_value(seen) ? XPROF_TEXT("?") : seen.text);
	pass->in_column_list &= seen.kind == XPROF_SQL_NAME || is_sign(seen, ',');
	if (is_opening(seen)) {
		open_group(pass, seen);
	} else if (is_closing(seen)) {
		close_group(pass);
	}
	pass->spaced = false;
	pass->recent[1] = last;
	pass->recent[0] = seen;
}

/* Goes on when the line is full, since a fault anywhere casts doubt on what is written. */
static verdict read_statement(reading *pass, xprof_text text, xprof_sql_dialect dialect, bool backslash_escapes)
{
	const unsigned char *start = (const unsigned char *) text.bytes;

	*pass = (reading){
		.scanner = {start, start + text.length, dialect, backslash_escapes, false},
		.line = pass->line,
		.trusted_to = text.bytes + text.length,
	};
	xprof_line_clear(pass->line);
	for (;;) {
		token seen = next_token(pass, pass->recent[0]);

		if (seen.kind == XPROF_SQL_END) {
			return pass->runs_on ? DOUBTFUL : WELL_FORMED;
		}
		if (seen.kind == XPROF_SQL_MALFORMED || seen.kind == XPROF_SQL_UNSURE) {
			distrust_from(pass, seen.text.bytes);
			return seen.kind == XPROF_SQL_MALFORMED ? MALFORMED : DOUBTFUL;
		}
		write_token(pass, seen);
	}
}

/* Whether `\'` ends a string depends on the connection. A reading counts only if the other one is impossible. */
static bool read_beyond_doubt(reading *pass, xprof_text text, xprof_sql_dialect dialect)
{
	const verdict plain = read_statement(pass, text, dialect, false);

	if (!pass->scanner.backslash_mattered) {
		return plain == WELL_FORMED;
	}
	/* Some servers have strings of both kinds, so there would be more than two readings. */
	if (dialect == XPROF_SQL_UNKNOWN) {
		return false;
	}
	const verdict escaped = read_statement(pass, text, dialect, true);

	if (plain == WELL_FORMED && escaped == MALFORMED) {
		read_statement(pass, text, dialect, false);
		return true;
	}
	return plain == MALFORMED && escaped == WELL_FORMED;
}

void xprof_sql_normalise(xprof_text statement, xprof_sql_dialect dialect, xprof_line *line)
{
	reading pass = {.line = line};

	xprof_line_clear(line);
	if (!statement.length) {
		return;
	}
	const bool certain = read_beyond_doubt(&pass, statement, dialect);

	if (!certain) {
		read_statement(
			&pass, (xprof_text){statement.bytes, (size_t) (pass.trusted_to - statement.bytes)}, dialect, false);
		write_space(&pass, (token){XPROF_SQL_END, {0}});
	} else if (is_sign(pass.recent[0], ';') && !line->too_long) {
		line->length -= 1 + xprof_text_ends_with(xprof_line_text(line), XPROF_TEXT(" ;"));
	}
	xprof_line_finish(line, !certain);
}
