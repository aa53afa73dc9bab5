#include "src/profile/subset.h"

#include "src/profile/check.h"
#include "src/profile/merge.h"
#include "src/profile/stacks.h"

/* The facts and the functions, with main() as the only call. */
static xprof_profile *copy_without_calls(const xprof_profile *profile, xprof_error *error)
{
	xprof_profile shell = {.meta = profile->meta,
		.metrics = profile->metrics,
		.functions = profile->functions,
		.function_count = profile->function_count,
		.edges = profile->edges,
		.edge_count = 1};

	shell.meta.flags &= ~(uint32_t) (XPROF_FLAG_TIMELINE | XPROF_FLAG_HOLDERS);
	return xprof_profile_copy(&shell, error);
}

static void add_kept_nodes(xprof_profile *subset, const xprof_profile *profile, const bool *is_kept)
{
	xprof_arena arena = {0};
	const xprof_stacks stacks = xprof_stacks_of(profile, &arena);
	uint32_t *places = XPROF_ARENA_ARRAY(&arena, stacks.count, uint32_t); /* by node: the subset's at or above it */
	xprof_table children = {0};

	for (uint32_t i = 0; places && i < stacks.count && !subset->failed; i++) {
		const xprof_tree_node *node = &stacks.nodes[i];

		places[i] = i == XPROF_MAIN ? XPROF_NONE : places[node->parent];
		if (i == XPROF_MAIN || is_kept[node->function]) {
			places[i] = xprof_profile_add_child(subset, &children, places[i], node->function, &node->costs);
		}
	}
	xprof_table_free(&children);
	subset->failed |= !xprof_arena_free(&arena);
}

xprof_profile *xprof_profile_subset(const xprof_profile *profile, const bool *is_kept, xprof_error *error)
{
	xprof_profile *subset = copy_without_calls(profile, error);

	if (!subset) {
		return NULL;
	}
	add_kept_nodes(subset, profile, is_kept);
	if (!subset->failed) {
		xprof_stacks_add_edges(subset);
		subset->edges[XPROF_MAIN] = profile->edges[XPROF_MAIN];
	}
	subset->shortened = profile->shortened;
	if (!profile->node_count) {
		xprof_profile_drop_tree(subset);
	}
	return xprof_profile_unless_failed(subset, error);
}
