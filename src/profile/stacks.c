#include "src/profile/stacks.h"

#include "src/profile/estimate.h"
#include "src/profile/totals.h"

const char *const xprof_stacks_kinds[] = {"exact", "shortened", "estimated"};

const char *xprof_stacks_kind(const xprof_profile *profile)
{
	return xprof_stacks_kinds[profile->node_count ? profile->shortened : 2];
}

bool xprof_stacks_get(xprof_stacks *stacks, const xprof_profile *profile)
{
	*stacks = (xprof_stacks){profile->nodes, profile->node_count, NULL};
	if (!profile->node_count) {
		stacks->estimate = xprof_estimate_tree(profile, &stacks->count);
		stacks->nodes = stacks->estimate;
	}
	return stacks->nodes != NULL;
}

void xprof_stacks_free(xprof_stacks *stacks)
{
	free(stacks->estimate);
	*stacks = (xprof_stacks){0};
}

xprof_costs *xprof_stacks_self(const xprof_stacks *stacks, const xprof_profile *profile)
{
	xprof_costs *self = calloc(stacks->count, sizeof(xprof_costs));

	/* From the leaves up, so that a node's children have all been taken from it when its turn comes. */
	for (uint32_t i = stacks->count; self && i-- > 0;) {
		const xprof_tree_node *node = &stacks->nodes[i];

		xprof_costs_add(&self[i], &node->costs);
		xprof_self_settle(&self[i]);
		if (i != XPROF_MAIN) {
			xprof_self_subtract(profile, &self[node->parent], &node->costs);
		}
	}
	return self;
}
