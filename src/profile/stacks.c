#include "src/profile/stacks.h"

#include "src/profile/estimate.h"
#include "src/profile/totals.h"

const char *const xprof_stacks_kinds[] = {"exact", "shortened", "estimated"};

const char *xprof_stacks_kind(const xprof_profile *profile)
{
	return xprof_stacks_kinds[profile->node_count ? profile->shortened : 2];
}

xprof_stacks xprof_stacks_of(const xprof_profile *profile, xprof_arena *arena)
{
	xprof_stacks stacks = {profile->nodes, profile->node_count};

	if (!profile->node_count) {
		stacks.nodes = xprof_estimate_tree(profile, &stacks.count, arena);
	}
	return stacks;
}

uint32_t *xprof_stacks_depths(xprof_stacks stacks, xprof_arena *arena)
{
	uint32_t *depths = XPROF_ARENA_ARRAY(arena, stacks.count, uint32_t);

	for (uint32_t i = 1; depths && i < stacks.count; i++) {
		depths[i] = depths[stacks.nodes[i].parent] + 1;
	}
	return depths;
}

xprof_costs *xprof_stacks_self(xprof_stacks stacks, const xprof_profile *profile, xprof_arena *arena)
{
	xprof_costs *self = XPROF_ARENA_ARRAY(arena, stacks.count, xprof_costs);

	/* From the leaves up, so that a node's children have all been taken from it when its turn comes. */
	for (uint32_t i = stacks.count; self && i-- > 0;) {
		const xprof_tree_node *node = &stacks.nodes[i];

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

uint32_t *xprof_stacks_nesting(xprof_stacks stacks, const uint32_t *group_of, uint32_t group_count, xprof_arena *arena)
{
	visit *visits = XPROF_ARENA_ARRAY(arena, stacks.count, visit);
	uint32_t *open_frames = XPROF_ARENA_ARRAY(arena, (size_t) group_count + 1, uint32_t); /* the last is for no group */
	uint32_t *nesting = XPROF_ARENA_ARRAY(arena, stacks.count, uint32_t);

	if (!nesting) {
		return NULL;
	}
	for (uint32_t i = stacks.count; i-- > 0;) {
		const xprof_tree_node *node = &stacks.nodes[i];

		visits[i].group = group_of ? MIN(group_of[node->function], group_count) : node->function;
		if (i != XPROF_MAIN) {
			visits[i].sibling = visits[node->parent].next_callee;
			visits[node->parent].next_callee = i;
		}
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
			at = stacks.nodes[at].parent;
		}
	}
	return nesting;
}

void xprof_stacks_add_edges(xprof_profile *profile)
{
	const xprof_stacks stacks = {.nodes = profile->nodes, .count = profile->node_count};
	xprof_arena arena = {0};
	const uint32_t *recursions = xprof_stacks_nesting(stacks, NULL, profile->function_count, &arena);

	for (uint32_t i = 0; recursions && i < stacks.count; i++) {
		const xprof_tree_node *node = &stacks.nodes[i];
		const xprof_end caller = i == XPROF_MAIN
			? (xprof_end){XPROF_NONE, 0}
			: (xprof_end){stacks.nodes[node->parent].function, recursions[node->parent]};

		xprof_profile_add_edge(profile, caller, (xprof_end){node->function, recursions[i]}, &node->costs);
	}
	profile->failed |= !xprof_arena_free(&arena);
}
