/*
 * Callers and callees with recursion folded: the one rule behind Profile::calls() and the call graph.
 *
 * A link's cost is that of the calls from its caller to its callee, with no moment counted twice. One such call can
 * lie inside another only if both of its ends are deeper in their recursion. Where edges are so placed, the link has
 * the costliest set of them in which none can lie inside another.
 */

#ifndef XPROF_PROFILE_LINKS_H
#define XPROF_PROFILE_LINKS_H

#include "src/profile/profile.h"

/* All the calls from one function to another. */
typedef struct {
	uint32_t caller;
	uint32_t callee;
	xprof_costs costs;       /* a count of calls has all of them */
	int64_t recursive_count; /* the calls, or samples, whose time was left out */
	bool is_lower_bound;     /* some were left out, and not all of those need have been inside the others */
} xprof_link;

/* By caller and then by callee. */
xprof_link *xprof_links_fold(const xprof_profile *profile, uint32_t *count, xprof_arena *arena);

#endif
