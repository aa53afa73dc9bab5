/* Tells names from values where the token alone does not: a word in double quotes, or one without any. */

#ifndef XPROF_FRAMES_SQL_CONTEXT_H
#define XPROF_FRAMES_SQL_CONTEXT_H

#include "src/frames/sql_scanner.h"

typedef enum {
	XPROF_SQL_AT_START,
	XPROF_SQL_IN_QUERY,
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

/* Moves past the token that the scanner has just read. Returns its kind, which is never QUOTED or QUALIFIED. */
xprof_sql_kind xprof_sql_context_advance(
	xprof_sql_context *context, const xprof_sql_token *seen, const xprof_sql_scanner *scanner);

#endif
