/* Tells names from values where the token alone does not: a word in double quotes, or one without any. */

#ifndef XPROF_SCRUB_SQL_CONTEXT_H
#define XPROF_SCRUB_SQL_CONTEXT_H

#include "src/scrub/sql_scanner.h"

typedef enum {
	XPROF_SQL_AT_START,
	XPROF_SQL_IN_QUERY,
	XPROF_SQL_IN_SAVEPOINT,     /* SAVEPOINT, RELEASE or ROLLBACK */
	XPROF_SQL_IN_DEFINITION,    /* CREATE or ALTER */
	XPROF_SQL_IN_SETTING_NAME,  /* SET, PRAGMA or VACUUM, before the value */
	XPROF_SQL_IN_SETTING_VALUE, /* where a word needs no quotes to be a string */
} xprof_sql_part;

/* All zero at the start of a text. */
typedef struct {
	xprof_sql_token recent[2]; /* the last tokens, newest first */
	size_t depth;              /* of brackets */
	xprof_sql_part part;
	bool defines_table;
	bool in_column_list; /* of an INSERT */
	bool in_assignments; /* of an UPDATE */
	size_t assignments_depth;
	size_t subquery_depth; /* of one in a setting's value, or 0 */

	/* What the text has shown of its use of double quotes. */
	bool quotes_names;
	bool quotes_strings;
	bool guessed_name; /* a word was kept only because the text seemed to quote nothing but names */
} xprof_sql_context;

/* The part of xprof_sql_context_advance() for tokens that may change the context or depend on it. */
xprof_sql_kind xprof_sql_context_follow(
	xprof_sql_context *context, xprof_sql_kind kind, xprof_text text, const xprof_sql_scanner *scanner);

/* Whether the token is one of the many in a query that do neither. */
static zend_always_inline bool xprof_sql_context_ignores(const xprof_sql_context *context, xprof_sql_token seen)
{
	if (context->part != XPROF_SQL_IN_QUERY || context->in_assignments || context->in_column_list) {
		return false;
	}
	if (seen.kind == XPROF_SQL_SIGN) {
		return !xprof_sql_is_opening(seen) && !xprof_sql_is_closing(seen) && !xprof_sql_is_sign(seen, ';');
	}
	return (seen.kind == XPROF_SQL_WORD || seen.kind == XPROF_SQL_NAME || seen.kind == XPROF_SQL_VALUE)
		&& !xprof_sql_is_word(seen, "set") && !(context->depth && xprof_sql_is_sign(context->recent[0], ','));
}

/* Moves past the token that the scanner has just read. Returns its kind, which is never QUOTED or QUALIFIED. */
static zend_always_inline xprof_sql_kind xprof_sql_context_advance(
	xprof_sql_context *context, xprof_sql_token seen, const xprof_sql_scanner *scanner)
{
	if (!xprof_sql_context_ignores(context, seen)) {
		seen.kind = xprof_sql_context_follow(context, seen.kind, seen.text, scanner);
	}
	context->recent[1] = context->recent[0];
	context->recent[0] = seen;
	return seen.kind;
}

#endif
