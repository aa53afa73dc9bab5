/* The part of the call graph that is worth drawing: the heaviest functions, with recursion folded, and their calls. */

#ifndef XPROF_PROFILE_OUTLINE_H
#define XPROF_PROFILE_OUTLINE_H

#include "src/profile/totals.h"

/* A link, with its figure for one metric. */
typedef struct {
	uint32_t caller;
	uint32_t callee;
	int64_t value;
	bool is_lower_bound; /* as in a link */
	bool is_indirect;    /* by way of functions that are not shown */
	bool is_shown;
} xprof_arrow;

typedef struct {
	xprof_arena *arena;
	const xprof_profile *profile;
	xprof_metric metric;
	xprof_totals *totals;  /* by function */
	bool *is_shown;        /* likewise */
	bool *is_minor;        /* likewise: a file that is not worth a box */
	xprof_arrow *from_own; /* likewise: the way from the user's own code, where its caller is not main() */
	uint32_t shown_count;
	xprof_arrow *arrows; /* the heaviest first */
	uint32_t arrow_count;
} xprof_outline;

/*
 * Picks at most `max_functions`, by the size of the metric, whatever its sign. With a `focus` other than XPROF_NONE
 * they are that function, those that lead to it and those that it leads to.
 */
bool xprof_outline_build(xprof_outline *outline, const xprof_profile *profile, xprof_metric metric,
	uint32_t max_functions, uint32_t focus, xprof_arena *arena);

#endif
