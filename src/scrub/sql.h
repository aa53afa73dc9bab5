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

/*
 * Takes any bytes, in linear time, and allocates nothing. If there is any doubt about where the strings are, the line
 * stops before the first of them.
 */
void xprof_sql_normalise(xprof_text statement, xprof_sql_dialect dialect, xprof_line *line);

#endif
