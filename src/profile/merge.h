/* Sums profiles one at a time, in memory that depends on their distinct stacks and not on their number. */

#ifndef XPROF_PROFILE_MERGE_H
#define XPROF_PROFILE_MERGE_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/* Past this many nodes the edges stay exact, and new stacks are shortened. */
#define XPROF_MERGE_MAX_NODES 2000000

/* All zero is a merge of nothing so far. */
typedef struct {
	bool is_weighted; /* each input counts as often as the requests that one of its runs stands for */
	int64_t factor;   /* how often the present one counts */
	xprof_profile *sum;
	xprof_table node_index; /* by parent and function */
	xprof_costs edge_tally;
	xprof_costs node_tally;
	xprof_costs holder_tally;
	uint32_t any_metrics; /* of any input */
	uint32_t any_flags;
	bool any_tree;
	bool lacks_tree;  /* some input had none */
	bool lacks_lines; /* likewise, although it had functions */
} xprof_merge;

/* After a failure the merge can only be freed. */
bool xprof_merge_add(xprof_merge *merge, const xprof_profile *profile, xprof_error *error);

/* The sum, for the caller to free, or NULL. The merge must still be freed. */
xprof_profile *xprof_merge_finish(xprof_merge *merge, xprof_error *error);

void xprof_merge_free(xprof_merge *merge);

/* The sum of this profile alone, for the caller to free, or NULL. */
xprof_profile *xprof_profile_copy(const xprof_profile *profile, xprof_error *error);

/* Makes the sum of a run's processes into one run, which ended as the one with these facts did. */
void xprof_profile_make_one_run(xprof_profile *sum, const xprof_meta *script);

#endif
