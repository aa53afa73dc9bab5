/*
 * Bounds the number of keys in one period's counters. Names are admitted as they come, and the rest share a
 * placeholder. So a reader of a log gives each request the key that folding will give it, and no count ever moves.
 */

#ifndef XPROF_SPOOL_COUNTER_LIMITS_H
#define XPROF_SPOOL_COUNTER_LIMITS_H

#include "src/spool/counter.h"

/* All zero has admitted nothing. */
typedef struct {
	xprof_map names[XPROF_COUNTER_NAME_COUNT];
	uint32_t routes[XPROF_ROUTE_ORIGIN_COUNT];
	xprof_map keys;
	xprof_buffer key; /* of the last counter */
} xprof_counter_limits;

/* Puts a placeholder for a name that is too long. */
void xprof_counter_limit_names(xprof_counter *counter);

/* Gives the counter names that last as long as the limits do. False if memory ran out. */
bool xprof_counter_limits_apply(xprof_counter_limits *limits, xprof_counter *counter);
void xprof_counter_limits_free(xprof_counter_limits *limits);

#endif
