#include "src/scrub/sql.h"

#include "src/base/ascii.h"
#include "src/scrub/sql_context.h"
#include "src/scrub/sql_results.h"

/* Brackets that are nested deeper than this are not compared with their neighbours. */
#define MAX_DEPTH 16

typedef enum {
	WELL_FORMED,
	MALFORMED,
	DOUBTFUL,
} verdict;

/* One pass over a statement, with one guess at what a backslash means. */
typedef struct {
	xprof_sql_scanner scanner;
	xprof_sql_context context;
	const xprof_sql_origins *origins;
	xprof_sql_results results; /* followed only with those */
	xprof_line *line;
	bool hides_words;
	const char *trusted_to;           /* the start of the first string, or of the first doubt */
	bool runs_on;                     /* a word touches the end of a string, as in 'O'Brien' */
	bool spaced;                      /* space came after the last token */
	uint16_t group_starts[MAX_DEPTH]; /* in the line, for each open bracket */
} reading;

static_assert(XPROF_LINE_BYTES <= UINT16_MAX, "group_starts cannot hold every place in a line");

static bool is_string(xprof_sql_token seen)
{
	return seen.kind == XPROF_SQL_STRING || seen.kind == XPROF_SQL_QUOTED;
}

static bool is_value(xprof_sql_token seen)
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
static zend_always_inline xprof_sql_token next_token(reading *pass, xprof_sql_token previous)
{
	xprof_sql_scanner *scanner = &pass->scanner;

	for (;;) {
		/* Half of all tokens are one space, which need not cost a call. */
		if (next_byte_is_in(scanner, ' ', ' ')) {
			scanner->cursor++;
			pass->spaced = true;
		}
		const xprof_sql_token seen = xprof_sql_next_token(scanner);

		if (seen.kind == XPROF_SQL_SPACE) {
			pass->spaced = true;
		} else if (!(xprof_sql_is_sign(seen, '-') && previous.kind == XPROF_SQL_SIGN && !xprof_sql_is_closing(previous)
					   && next_byte_is_in(scanner, '0', '9'))) {
			return seen;
		}
	}
}

static void note_string(reading *pass, xprof_sql_token string)
{
	const xprof_sql_scanner *scanner = &pass->scanner;

	distrust_from(pass, string.text.bytes);
	pass->runs_on |= next_byte_is_in(scanner, 'a', 'z') || next_byte_is_in(scanner, 'A', 'Z')
		|| next_byte_is_in(scanner, '0', '9') || next_byte_is_in(scanner, 0x80, 0xff);
}

/* After an opening bracket: if there are only values up to the closing one, moves on to that. */
static bool skip_list(reading *pass, xprof_sql_token opening)
{
	const unsigned char *start = pass->scanner.cursor;

	xprof_sql_skip_plain_items(&pass->scanner);
	for (xprof_sql_token separator = opening;;) {
		xprof_sql_token item = next_token(pass, separator);
		const unsigned char *end = pass->scanner.cursor;

		if (!is_value(item)) {
			break;
		}
		if (is_string(item)) {
			note_string(pass, item);
		}
		separator = next_token(pass, item);
		if (xprof_sql_is_closing(separator)) {
			pass->scanner.cursor = end;
			pass->context.quotes_strings |=
				item.text.bytes[0] == '"' && xprof_sql_is_word(pass->context.recent[1], "in");
			return true;
		}
		if (!xprof_sql_is_sign(separator, ',')) {
			break;
		}
	}
	pass->scanner.cursor = start;
	return false;
}

static void open_group(reading *pass, xprof_sql_token opening)
{
	if (pass->context.depth <= MAX_DEPTH) {
		pass->group_starts[pass->context.depth - 1] = (uint16_t) (pass->line->length - 1);
	}
	if (!pass->context.in_column_list && skip_list(pass, opening)) {
		xprof_line_append(pass->line, XPROF_TEXT("?"));
	}
}

/* Takes the group back if it repeats the one before it, as the rows of an INSERT do. */
static void close_group(reading *pass)
{
	xprof_line *line = pass->line;

	if (pass->context.depth >= MAX_DEPTH || line->too_long) {
		return;
	}
	const size_t start = pass->group_starts[pass->context.depth];
	const xprof_text group = xprof_text_skip(xprof_line_text(line), start);
	const xprof_text comma = XPROF_TEXT(", ");

	if (xprof_text_ends_with((xprof_text){line->bytes, start}, comma)
		&& xprof_text_ends_with((xprof_text){line->bytes, start - comma.length}, group)) {
		line->length = start - comma.length;
	}
}

/* Space is kept where the statement has it, except around brackets and commas. */
static void write_space(reading *pass, xprof_sql_token next)
{
	const xprof_sql_token last = pass->context.recent[0];

	if (pass->line->length && (pass->spaced || xprof_sql_is_sign(last, ',')) && !xprof_sql_is_opening(last)
		&& !xprof_sql_is_closing(next) && !xprof_sql_is_sign(next, ',')) {
		xprof_line_append(pass->line, XPROF_TEXT(" "));
	}
}

static void write_token(reading *pass, xprof_sql_token seen)
{
	const bool in_group = pass->context.depth > 0, is_quoted = seen.kind == XPROF_SQL_QUOTED;

	if (is_string(seen) || seen.kind == XPROF_SQL_QUALIFIED) {
		note_string(pass, seen);
	}
	write_space(pass, seen);
	if (UNEXPECTED(pass->origins) && xprof_sql_results_advance(&pass->results, seen)
		&& pass->origins->is_column(pass->origins, pass->results.column, seen.text)) {
		seen.kind = XPROF_SQL_NAME;
	}
	seen.kind = xprof_sql_context_advance(&pass->context, seen, &pass->scanner);
	pass->hides_words |= is_quoted && seen.kind == XPROF_SQL_STRING;
	xprof_line_append(pass->line, is_value(seen) ? XPROF_TEXT("?") : seen.text);
	if (xprof_sql_is_opening(seen)) {
		open_group(pass, seen);
	} else if (in_group && xprof_sql_is_closing(seen)) {
		close_group(pass);
	}
	pass->spaced = false;
}

/* Goes on when the line is full, since a fault anywhere casts doubt on what is written. */
static verdict read_once(reading *pass, xprof_text text, xprof_sql_dialect dialect, bool backslash_escapes)
{
	const unsigned char *start = (const unsigned char *) text.bytes;

	*pass = (reading){
		.scanner = {start, start + text.length, dialect, backslash_escapes, false},
		.context.quotes_strings = pass->context.quotes_strings,
		.origins = pass->origins,
		.line = pass->line,
		.trusted_to = text.bytes + text.length,
	};
	xprof_line_clear(pass->line);
	for (;;) {
		xprof_sql_token seen = next_token(pass, pass->context.recent[0]);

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

/* A string in double quotes casts doubt on the words before it that were taken for columns. */
static verdict read_statement(reading *pass, xprof_text text, xprof_sql_dialect dialect, bool backslash_escapes)
{
	const verdict first = read_once(pass, text, dialect, backslash_escapes);

	return pass->context.guessed_name && pass->context.quotes_strings
		? read_once(pass, text, dialect, backslash_escapes)
		: first;
}

/* Whether `\'` ends a string depends on the connection. Parse both ways, and trust one only if the other is invalid. */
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

bool xprof_sql_normalise(
	xprof_text statement, xprof_sql_dialect dialect, const xprof_sql_origins *origins, xprof_line *line)
{
	reading pass = {.origins = origins, .line = line};

	/* SQLite passes over the byte order mark of a file, which would hide the first keyword. */
	xprof_take_prefix(&statement, XPROF_BYTE_ORDER_MARK);
	xprof_line_clear(line);
	if (!statement.length) {
		return false;
	}
	const bool certain = read_beyond_doubt(&pass, statement, dialect);

	if (!certain) {
		read_statement(
			&pass, (xprof_text){statement.bytes, (size_t) (pass.trusted_to - statement.bytes)}, dialect, false);
		write_space(&pass, (xprof_sql_token){XPROF_SQL_END, {0}});
	} else if (xprof_sql_is_sign(pass.context.recent[0], ';') && !line->too_long) {
		line->length -= 1 + xprof_text_ends_with(xprof_line_text(line), XPROF_TEXT(" ;"));
	}
	xprof_line_finish(line, !certain);
	return pass.hides_words;
}
