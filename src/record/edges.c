#include "src/record/state.h"

#define FIRST_CAPACITY 16

/* The index of the edge plus one, or 0 if memory ran out. */
static uint32_t find_or_add(xprof_end caller, xprof_end callee)
{
	xprof_edges *edges = &xprof_rec.edges;
	const uint64_t hash = xprof_table_mix(xprof_end_key(caller), xprof_end_key(callee));

	XPROF_TABLE_FOREACH(&edges->index, hash, slot) {
		const xprof_recorded_edge *edge = &edges->items[slot->value - 1];

		if (xprof_end_key(edge->caller) == xprof_end_key(caller)
			&& xprof_end_key(edge->callee) == xprof_end_key(callee)) {
			return (uint32_t) slot->value;
		}
	}
	if ((edges->count == edges->capacity
			&& !XPROF_STORE_GROW(&xprof_rec.store, edges->items, edges->capacity, FIRST_CAPACITY))
		|| !xprof_store_add_word(&xprof_rec.store, &edges->index, hash, edges->count + 1)) {
		return 0;
	}
	edges->items[edges->count] = (xprof_recorded_edge){.caller = caller, .callee = callee};
	return ++edges->count;
}

bool xprof_edges_add_temporary_nodes(const uint32_t *recursions)
{
	const xprof_tree *tree = &xprof_rec.tree;
	const uint32_t old_count = xprof_rec.edges.count;

	/* All edges are found first, as that can fail. The predictions are about to be forgotten, so `key` is free. */
	for (uint32_t i = tree->max_permanent; i < tree->count; i++) {
		xprof_node *node = &tree->nodes.at[i];
		const xprof_end caller = {tree->nodes.at[node->parent].symbol, recursions[node->parent]};

		node->key = xprof_node_is_used(node) ? find_or_add(caller, (xprof_end){node->symbol, recursions[i]}) : 0;
		if (!node->key && xprof_node_is_used(node)) {
			xprof_rec.edges.count = old_count;
			return false;
		}
	}
	for (uint32_t i = tree->max_permanent; i < tree->count; i++) {
		const xprof_node *node = &tree->nodes.at[i];

		if (node->key) {
			xprof_recorded_edge *edge = &xprof_rec.edges.items[node->key - 1];
			const xprof_node_totals totals = xprof_node_totals_of(&tree->nodes, node);

			edge->calls += node->calls;
			xprof_node_totals_add(&edge->totals, &totals, 1);
		}
	}
	return true;
}

void xprof_edges_clear(void)
{
	xprof_edges *edges = &xprof_rec.edges;

	xprof_store_return(&xprof_rec.store, edges->items, edges->capacity * sizeof(xprof_recorded_edge));
	xprof_store_free_table(&xprof_rec.store, &edges->index);
	*edges = (xprof_edges){0};
}
