/* Finds the items of a query's result that start with a word in double quotes, as in `SELECT "id", "name" FROM`. */

#ifndef XPROF_SCRUB_SQL_RESULTS_H
#define XPROF_SCRUB_SQL_RESULTS_H

#include "src/scrub/sql_scanner.h"

/* All zero at the start of a text. */
typedef struct {
	enum {
		XPROF_SQL_RESULTS_AT_START,
		XPROF_SQL_RESULTS_IN_WITH,
		XPROF_SQL_RESULTS_AT_ITEM, /* where a name or a `*` can be the whole item */
		XPROF_SQL_RESULTS_IN_ITEM,
		XPROF_SQL_RESULTS_PAST,
	} place;
	size_t depth; /* of brackets */
	int column;   /* from 0 */
	bool follows_dot;
} xprof_sql_results;

/* Moves past a token that is not space. Returns whether it is such a word. */
bool xprof_sql_results_advance(xprof_sql_results *results, xprof_sql_token seen);

#endif
