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

static void add_kept_nodes(xprof_profile *subset, const xprof_stacks *stacks, const bool *is_kept)
{
	uint32_t *places = calloc(stacks->count, sizeof(uint32_t)); /* by node: the subset's node at or above it */
	xprof_table index = {0};                                    /* by parent and function */

	subset->failed |= !places;
	xprof_profile_append_node(subset, XPROF_NONE, XPROF_MAIN, &stacks->nodes[XPROF_MAIN].costs);
	for (uint32_t i = 1; places && i < stacks->count && !subset->failed; i++) {
		const xprof_tree_node *node = &stacks->nodes[i];
		const uint32_t parent = places[i] = places[node->parent];

		if (!is_kept[node->function]) {
			continue;
		}
		const uint64_t key = (uint64_t) parent << 32 | node->function;
		const xprof_slot *slot = xprof_table_find(&index, key);
		if (slot) {
			places[i] = (uint32_t) slot->value;
			xprof_costs_add(&subset->nodes[places[i]].costs, &node->costs);
		} else {
			places[i] = xprof_profile_append_node(subset, parent, node->function, &node->costs);
			subset->failed |= !xprof_table_add(&index, key, places[i]);
		}
	}
	xprof_table_free(&index);
	free(places);
}

xprof_profile *xprof_profile_subset(const xprof_profile *profile, const bool *is_kept, xprof_error *error)
{
	xprof_profile *subset = copy_without_calls(profile, error);
	xprof_stacks stacks;

	if (!subset) {
		return NULL;
	}
	if (xprof_stacks_get(&stacks, profile)) {
		add_kept_nodes(subset, &stacks, is_kept);
	} else {
		subset->failed = true;
	}
	xprof_stacks_free(&stacks);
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
