#include "src/scrub/sql_context.h"

#define is_sign xprof_sql_is_sign
#define is_word xprof_sql_is_word

static bool is_followed_by(const xprof_sql_scanner *scanner, unsigned char byte)
{
	return scanner->cursor < scanner->limit && *scanner->cursor == byte;
}

static bool may_be(const xprof_sql_scanner *scanner, xprof_sql_dialect dialect)
{
	return scanner->dialect == dialect || scanner->dialect == XPROF_SQL_UNKNOWN;
}

/* Whether the grammar allows no string here. */
static bool needs_name(const xprof_sql_context *context, const xprof_sql_scanner *scanner)
{
	const xprof_sql_token last = context->recent[0];
	/* Other servers also have TRIM(... FROM ...) and the like. */
	const bool from_takes_table =
		!is_word(context->recent[1], "distinct") && (scanner->dialect == XPROF_SQL_SQLITE || context->depth == 0);

	return context->in_column_list || is_sign(last, '.') || is_followed_by(scanner, '.')
		|| (is_word(last, "from") && from_takes_table) || is_word(last, "join") || is_word(last, "into")
		|| is_word(last, "update") || is_word(last, "table") || is_word(last, "set")
		|| (is_sign(last, ',') && context->in_assignments && context->depth == context->assignments_depth);
}

/* Whether a query builder would have a column here: at the start of a condition on a bound value, or to sort by. */
static bool suggests_column(const xprof_sql_context *context, const xprof_sql_scanner *scanner)
{
	const xprof_sql_token last = context->recent[0];

	if (is_word(last, "by")) {
		return is_word(context->recent[1], "order") || is_word(context->recent[1], "group");
	}
	return (is_word(last, "where") || is_word(last, "and") || is_word(last, "or") || is_sign(last, '(')
			   || is_word(last, "not") || is_word(last, "having") || is_word(last, "on") || is_word(last, "when"))
		&& xprof_sql_compares_next(scanner);
}

/* Whether the token is the right side of a comparison, but for the second name in `SET "votes" = "votes" + 1`. */
static bool suggests_string(const xprof_sql_context *context, xprof_sql_token seen)
{
	const xprof_sql_token last = context->recent[0];
	const xprof_sql_token before = context->recent[1];

	if (last.kind == XPROF_SQL_SIGN) {
		return (is_sign(last, '=') && !xprof_text_equals(before.text, seen.text)) || is_sign(last, '<')
			|| is_sign(last, '>') || is_sign(last, '|') || (is_sign(last, '(') && is_word(before, "in"));
	}
	return is_word(last, "like") || is_word(last, "glob") || is_word(last, "match") || is_word(last, "regexp")
		|| is_word(last, "between") || is_word(last, "is") || is_word(before, "is")
		|| (is_word(last, "from") && is_word(before, "distinct"));
}

/* SQLite takes "word" for a string unless there is such a column, and the columns cannot be seen. */
static xprof_sql_kind kind_of_quoted(xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	if (seen.kind == XPROF_SQL_QUALIFIED || needs_name(context, scanner)) {
		context->quotes_names |= !context->in_column_list;
		return XPROF_SQL_NAME;
	}
	if (is_word(context->recent[0], "as")) {
		return XPROF_SQL_NAME;
	}
	context->quotes_strings |= suggests_string(context, seen);
	if (context->quotes_names && !context->quotes_strings && suggests_column(context, scanner)) {
		context->guessed_name = true;
		return XPROF_SQL_NAME;
	}
	return XPROF_SQL_STRING;
}

static xprof_sql_part part_after_first(xprof_sql_token first)
{
	if (is_word(first, "set") || is_word(first, "pragma") || is_word(first, "vacuum")) {
		return XPROF_SQL_IN_SETTING_NAME;
	}
	if (is_word(first, "savepoint") || is_word(first, "release") || is_word(first, "rollback")) {
		return XPROF_SQL_IN_SAVEPOINT;
	}
	if (is_word(first, "attach")) {
		return XPROF_SQL_IN_SETTING_VALUE;
	}
	if (is_word(first, "create") || is_word(first, "alter")) {
		return XPROF_SQL_IN_DEFINITION;
	}
	return is_word(first, "explain") || is_word(first, "query") || is_word(first, "plan") ? XPROF_SQL_AT_START
																						  : XPROF_SQL_IN_QUERY;
}

static void follow_query(xprof_sql_context *context, xprof_sql_token seen)
{
	if (is_word(seen, "set")) {
		context->in_assignments = true;
		context->assignments_depth = context->depth;
	} else if (context->in_assignments && context->depth <= context->assignments_depth) {
		context->in_assignments = context->depth == context->assignments_depth && !is_word(seen, "where")
			&& !is_word(seen, "from") && !is_word(seen, "returning") && !is_word(seen, "order")
			&& !is_word(seen, "limit");
	}
}

/* Each of the next three returns whether a word or a name in the place of this token is a value. */

static bool follow_definition(xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	const xprof_sql_token last = context->recent[0];
	const xprof_sql_token before = context->recent[1];

	context->defines_table |= is_word(seen, "table");
	/* ALTER ROLE, ALTER SYSTEM and others can end in a setting. */
	if (is_word(seen, "set") && !context->defines_table && may_be(scanner, XPROF_SQL_POSTGRESQL)) {
		context->part = XPROF_SQL_IN_SETTING_NAME;
	}
	if (is_word(last, "default")) {
		return may_be(scanner, XPROF_SQL_SQLITE) && !is_word(before, "set");
	}
	return (is_sign(last, '=') && seen.kind != XPROF_SQL_QUALIFIED && !is_followed_by(scanner, '('))
		|| (is_word(last, "password") && !context->defines_table);
}

static bool follow_setting_name(xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	if (is_sign(seen, '=') || (is_sign(seen, '(') && may_be(scanner, XPROF_SQL_SQLITE)) || is_word(seen, "to")
		|| is_word(seen, "into") || is_word(seen, "zone") || is_word(seen, "role") || is_word(seen, "authorization")) {
		context->part = XPROF_SQL_IN_SETTING_VALUE;
	}
	return false;
}

static bool follow_setting_value(xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	/* MySQL has `SET a = 1, b = (SELECT …)`, and MariaDB `SET STATEMENT a = 1 FOR SELECT …`. */
	if (scanner->dialect == XPROF_SQL_MYSQL) {
		if (context->subquery_depth == 0 || context->depth < context->subquery_depth) {
			context->subquery_depth = is_word(seen, "select") ? context->depth : 0;
		}
		if (is_sign(seen, ',') && context->depth == 0) {
			context->part = XPROF_SQL_IN_SETTING_NAME;
		} else if (is_word(seen, "for") && context->depth == 0) {
			context->part = XPROF_SQL_AT_START;
		}
		return context->part == XPROF_SQL_IN_SETTING_VALUE && !context->subquery_depth && !is_followed_by(scanner, '(');
	}
	return !is_word(seen, "to") && !is_word(seen, "database") && !is_word(seen, "as") && !is_word(seen, "key");
}

/* Libraries make up the names of savepoints, one for each. */
static bool names_savepoint(const xprof_sql_context *context, xprof_sql_token seen)
{
	const xprof_sql_token last = context->recent[0];

	return !is_word(seen, "savepoint")
		&& (is_word(last, "savepoint") || is_word(last, "release") || is_word(last, "to"));
}

static bool follow_statement(xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	if (is_sign(seen, ';')) {
		context->part = XPROF_SQL_AT_START;
		context->defines_table = context->in_assignments = false;
		return false;
	}
	switch (context->part) {
		case XPROF_SQL_AT_START:
			context->part = part_after_first(seen);
			return false;
		case XPROF_SQL_IN_QUERY:
			follow_query(context, seen);
			return false;
		case XPROF_SQL_IN_SAVEPOINT:
			return names_savepoint(context, seen);
		case XPROF_SQL_IN_DEFINITION:
			return follow_definition(context, seen, scanner);
		case XPROF_SQL_IN_SETTING_NAME:
			return follow_setting_name(context, seen, scanner);
		case XPROF_SQL_IN_SETTING_VALUE:
			return follow_setting_value(context, seen, scanner);
	}
	return true;
}

/* The message in SQLite's RAISE(ABORT, message), which can be in any statement of a trigger. */
static bool is_raised(const xprof_sql_context *context)
{
	const xprof_sql_token before = context->recent[1];

	return context->depth && is_sign(context->recent[0], ',')
		&& (is_word(before, "abort") || is_word(before, "fail") || is_word(before, "rollback"));
}

xprof_sql_kind xprof_sql_context_follow(
	xprof_sql_context *context, xprof_sql_kind kind, xprof_text text, const xprof_sql_scanner *scanner)
{
	const xprof_sql_token last = context->recent[0];
	const xprof_sql_token seen = {kind, text};

	if ((follow_statement(context, seen, scanner) || is_raised(context)) && kind != XPROF_SQL_SIGN) {
		kind = XPROF_SQL_VALUE;
	} else if (kind == XPROF_SQL_QUOTED || kind == XPROF_SQL_QUALIFIED) {
		kind = kind_of_quoted(context, seen, scanner);
	} else if (kind == XPROF_SQL_CONSTANT && (is_word(last, "is") || is_word(last, "not"))) {
		kind = XPROF_SQL_WORD;
	} else if (kind == XPROF_SQL_STRING && seen.text.bytes[0] == '"') {
		context->quotes_strings |= suggests_string(context, seen);
	}
	if (xprof_sql_is_opening(seen)) {
		context->depth++;
		context->in_column_list =
			context->part == XPROF_SQL_IN_QUERY && is_word(context->recent[1], "into") && !is_word(last, "values");
	} else {
		context->depth -= context->depth && xprof_sql_is_closing(seen);
		context->in_column_list &= kind == XPROF_SQL_NAME || is_sign(seen, ',');
	}
	return kind;
}
