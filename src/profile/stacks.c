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

/* A node in a walk of the tree. 0 stands for no node, as main() is nobody's callee. */
typedef struct {
	uint32_t next_callee;
	uint32_t sibling;
	uint32_t group;
} visit;

static void count_nesting(const xprof_stacks *stacks, visit *visits, uint32_t *open_frames, uint32_t *nesting)
{
	for (uint32_t i = stacks->count - 1; i > XPROF_MAIN; i--) {
		visit *parent = &visits[stacks->nodes[i].parent];

		visits[i].sibling = parent->next_callee;
		parent->next_callee = i;
	}
	open_frames[visits[XPROF_MAIN].group]++;
	for (uint32_t at = XPROF_MAIN; at != XPROF_NONE;) {
		const uint32_t callee = visits[at].next_callee;

		if (callee) {
			visits[at].next_callee = visits[callee].sibling;
			nesting[callee] = open_frames[visits[callee].group]++;
			at = callee;
		} else {
			open_frames[visits[at].group]--;
			at = stacks->nodes[at].parent;
		}
	}
}

uint32_t *xprof_stacks_nesting(const xprof_stacks *stacks, const uint32_t *group_of, uint32_t group_count)
{
	visit *visits = calloc(stacks->count, sizeof(visit));
	uint32_t *open_frames = calloc((size_t) group_count + 1, sizeof(uint32_t)); /* the last is for no group */
	uint32_t *nesting = visits && open_frames ? calloc(stacks->count, sizeof(uint32_t)) : NULL;

	if (nesting) {
		for (uint32_t i = 0; i < stacks->count; i++) {
			const uint32_t function = stacks->nodes[i].function;

			visits[i].group = group_of ? MIN(group_of[function], group_count) : function;
		}
		count_nesting(stacks, visits, open_frames, nesting);
	}
	free(visits);
	free(open_frames);
	return nesting;
}

void xprof_stacks_add_edges(xprof_profile *profile)
{
	const xprof_stacks stacks = {.nodes = profile->nodes, .count = profile->node_count};
	uint32_t *recursions = xprof_stacks_nesting(&stacks, NULL, profile->function_count);

	profile->failed |= !recursions;
	for (uint32_t i = 0; recursions && i < stacks.count; i++) {
		const xprof_tree_node *node = &stacks.nodes[i];
		const xprof_end caller = i == XPROF_MAIN
			? (xprof_end){XPROF_NONE, 0}
			: (xprof_end){stacks.nodes[node->parent].function, recursions[node->parent]};

		xprof_profile_add_edge(profile, caller, (xprof_end){node->function, recursions[i]}, &node->costs);
	}
	free(recursions);
}
