/*
 * The heap as a graph, outside the heap.
 *
 * A string, or an array of strings and numbers, that has one holder is no node: it is read along with that holder.
 */

#ifndef XPROF_PROBES_HOLDERS_GRAPH_H
#define XPROF_PROBES_HOLDERS_GRAPH_H

#include "src/probes/holders/walk.h"
#include "src/profile/profile.h"

/* Its edges are the roots. The first of them leads to the last node, which has no value either: see `unseen`. */
#define XPROF_GRAPH_ROOT 0

typedef struct {
	xprof_store *store;
	uint32_t count;
	zend_refcounted **values;
	uint32_t *first_edges; /* a node's edges end where those of the next begin */
	uint32_t *in_degrees;
	uint32_t *edges; /* in the order of the walk; XPROF_NONE for a reference that keeps nothing alive */
	uint32_t edge_count;
	uint32_t unseen;      /* the node that holds each value with more references than the walk found */
	uint32_t *dominators; /* see dominators.h */
	bool ignores_counts;  /* the cycle collector was interrupted, and had taken reference counts down */
	uint32_t capacity;
	uint32_t edge_capacity;
} xprof_heap_graph;

/* False if memory ran out. The graph must be freed either way. */
bool xprof_heap_graph_build(xprof_heap_graph *graph, xprof_visitor *walk, xprof_store *store);
void xprof_heap_graph_free(xprof_heap_graph *graph);

static inline bool xprof_heap_graph_has_node_for(
	const xprof_heap_graph *graph, xprof_visitor *walk, const zend_refcounted *value)
{
	return GC_REFCOUNT(value) != 1 || graph->ignores_counts || !xprof_value_is_flat(walk, value);
}

/* Whether the node is a string, which holds no other. */
static inline bool xprof_heap_graph_is_leaf(const xprof_heap_graph *graph, uint32_t node)
{
	const zend_refcounted *value = graph->values[node];

	return value && GC_TYPE(value) == IS_STRING;
}

/* An array of `count` zeros from the graph's store, or NULL; and the way to give that back. */
uint32_t *xprof_heap_graph_borrow(const xprof_heap_graph *graph, size_t count);
void xprof_heap_graph_return(const xprof_heap_graph *graph, uint32_t *numbers, size_t count);

#endif
