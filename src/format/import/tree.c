#include "src/format/import/tree.h"

#include "src/profile/check.h"
#include "src/profile/stacks.h"

bool xprof_tree_import_begin(xprof_tree_import *tree, uint32_t flags, uint32_t metrics, xprof_error *error)
{
	*tree = (xprof_tree_import){.profile = xprof_profile_new(metrics), .error = error};
	if (!tree->profile
		|| xprof_profile_append_node(tree->profile, XPROF_NONE, XPROF_MAIN, &(xprof_costs){0}) == XPROF_NONE) {
		xprof_profile_free(tree->profile);
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	tree->profile->meta.flags = flags | XPROF_FLAG_STACKS;
	return true;
}

uint32_t xprof_tree_import_function(xprof_tree_import *tree, const xprof_function *function)
{
	uint32_t index = xprof_profile_find_function(tree->profile, function->name);

	if (index == XPROF_NONE && xprof_check_name(function->name, tree->error)) {
		index = xprof_profile_function(tree->profile, function);
	}
	if (tree->profile->function_count > XPROF_IMPORT_MAX_STACKS) {
		xprof_fail(tree->error, "it has more than the limit of %d different functions", XPROF_IMPORT_MAX_STACKS);
	}
	return xprof_check_memory(!tree->profile->failed, tree->error) ? index : XPROF_MAIN;
}

uint32_t xprof_tree_import_child(xprof_tree_import *tree, uint32_t parent, uint32_t function)
{
	if (xprof_failed(tree->error) || (parent == XPROF_MAIN && function == XPROF_MAIN)) {
		return XPROF_MAIN;
	}
	const uint32_t node = xprof_profile_add_child(tree->profile, &tree->children, parent, function, &(xprof_costs){0});

	if (xprof_check_memory(!tree->profile->failed, tree->error) && node > XPROF_IMPORT_MAX_STACKS) {
		xprof_fail(tree->error, "it has more than the limit of %d different stacks", XPROF_IMPORT_MAX_STACKS);
	}
	return xprof_failed(tree->error) ? XPROF_MAIN : node;
}

void xprof_tree_import_add(xprof_tree_import *tree, uint32_t node, const xprof_costs *self)
{
	if (!xprof_failed(tree->error) && xprof_tally_add(&tree->tally, self, tree->error)) {
		xprof_costs_add(&tree->profile->nodes[node].costs, self);
	}
}

static void include_callees(xprof_profile *profile)
{
	for (uint32_t i = profile->node_count - 1; i > XPROF_MAIN; i--) {
		const xprof_tree_node *node = &profile->nodes[i];

		for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
			if (xprof_profile_is_inclusive(profile, metric)) {
				profile->nodes[node->parent].costs.of[metric] += node->costs.of[metric];
			}
		}
	}
}

xprof_profile *xprof_tree_import_finish(xprof_tree_import *tree)
{
	xprof_profile *profile = tree->profile;

	xprof_table_free(&tree->children);
	if (!xprof_failed(tree->error)) {
		include_callees(profile);
		if (xprof_check_nodes(profile, tree->error)) {
			xprof_stacks_add_edges(profile);
		}
	}
	return xprof_profile_unless_failed(profile, tree->error);
}
