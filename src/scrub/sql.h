/* A statement without its data: literals and placeholders become `?`, lists collapse, and comments go. */

#ifndef XPROF_SCRUB_SQL_H
#define XPROF_SCRUB_SQL_H

#include "src/scrub/line.h"

typedef enum {
	XPROF_SQL_UNKNOWN, /* only what all servers agree on is trusted */
	XPROF_SQL_MYSQL,
	XPROF_SQL_POSTGRESQL,
	XPROF_SQL_SQLITE,
	XPROF_SQL_DIALECT_COUNT,
} xprof_sql_dialect;

/* Tells whether a word, with its double quotes, is the table's column that this column of the result comes from. */
typedef struct xprof_sql_origins {
	bool (*is_column)(const struct xprof_sql_origins *origins, int column, xprof_text quoted);
} xprof_sql_origins;

/*
 * Takes any bytes, in linear time, and allocates nothing. If there is any doubt about where the strings are, the line
 * stops before the first of them. `origins` may be NULL. Returns whether it left out a word that may be a name.
 */
bool xprof_sql_normalise(
	xprof_text statement, xprof_sql_dialect dialect, const xprof_sql_origins *origins, xprof_line *line);

#endif
