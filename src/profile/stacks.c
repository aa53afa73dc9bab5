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

uint32_t *xprof_stacks_depth_first(xprof_stacks stacks, xprof_arena *arena)
{
	/* By node: first the number of nodes beneath it, and then the position of its next child. */
	uint32_t *numbers = XPROF_ARENA_ARRAY(arena, stacks.count, uint32_t);
	uint32_t *order = XPROF_ARENA_ARRAY(arena, stacks.count, uint32_t);

	if (!order) {
		return NULL;
	}
	for (uint32_t i = stacks.count - 1; i > 0; i--) {
		numbers[stacks.nodes[i].parent] += numbers[i] + 1;
	}
	numbers[XPROF_MAIN] = 1;
	for (uint32_t i = 1; i < stacks.count; i++) {
		const uint32_t position = numbers[stacks.nodes[i].parent];

		order[position] = i;
		numbers[stacks.nodes[i].parent] += numbers[i] + 1;
		numbers[i] = position + 1;
	}
	return order;
}

/* Functions in no group share the one after the last. */
static uint32_t group_at(const xprof_tree_node *node, const uint32_t *group_of, uint32_t group_count)
{
	return group_of ? MIN(group_of[node->function], group_count) : node->function;
}

uint32_t *xprof_stacks_nesting(xprof_stacks stacks, const uint32_t *group_of, uint32_t group_count, xprof_arena *arena)
{
	const uint32_t *order = xprof_stacks_depth_first(stacks, arena);
	uint32_t *open_frames = XPROF_ARENA_ARRAY(arena, (size_t) group_count + 1, uint32_t);
	uint32_t *nesting = XPROF_ARENA_ARRAY(arena, stacks.count, uint32_t);

	for (uint32_t i = 0, top = XPROF_NONE; nesting && i < stacks.count; top = order[i++]) {
		for (; top != stacks.nodes[order[i]].parent; top = stacks.nodes[top].parent) {
			open_frames[group_at(&stacks.nodes[top], group_of, group_count)]--;
		}
		nesting[order[i]] = open_frames[group_at(&stacks.nodes[order[i]], group_of, group_count)]++;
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
