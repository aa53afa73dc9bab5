/* The values of an SQL statement: those in its text, and those that are bound to its placeholders. */

#ifndef XPROF_PROBES_IO_SQL_VALUES_H
#define XPROF_PROBES_IO_SQL_VALUES_H

#include "src/probes/io/call.h"

/* Of the text alone. The detail remembers which of its placeholders are keys. */
xprof_io_values xprof_io_values_of_sql(xprof_detail *detail, xprof_text statement, xprof_sql_dialect dialect);

/* Those of the text that the detail was last given; all zero if there was none. */
xprof_io_values xprof_io_values_of_latest(const xprof_detail *detail);

/* A placeholder is known by its number from 1, or else by this. The name may have its colon. */
uint64_t xprof_io_placeholder_named(xprof_text name);

static inline bool xprof_io_placeholder_is_named(uint64_t placeholder)
{
	return placeholder > UINT32_MAX;
}

/* Adds the hash of a bound value. The order does not matter. */
void xprof_io_add_bound(xprof_io_work *work, uint64_t placeholder, uint64_t value);

#endif
