/*
 * The tree's nodes, and their memory.
 *
 * A request has tens of thousands, more than the CPU's own cache holds. So a node is one cache line, and the costs that
 * few nodes have lie in a second array, which is touched only for those.
 */

#ifndef XPROF_RECORD_NODES_H
#define XPROF_RECORD_NODES_H

#include "src/record/recorder.h"

/* The thread keeps this many nodes' memory for its next recording: 4.5 MB at most. */
#define XPROF_USUAL_NODES 49152

/* The arithmetic of all costs is unsigned and wraps. */
typedef struct {
	uint64_t peak_bytes;
	uint64_t waiting_ticks; /* off the CPU. CPU time is the wall time less this */
	xprof_allocations allocated;
} xprof_rare_totals;

typedef struct {
	uint64_t wall_ticks;
	uint64_t memory_bytes;
	xprof_rare_totals rare;
} xprof_node_totals;

typedef struct {
	uint64_t key;   /* of the call event that last led here */
	uint64_t calls; /* or samples, which end here */
	uint64_t wall_ticks;
	uint64_t memory_bytes;

	uint32_t parent;
	uint32_t depth : 30;
	uint32_t was_reopened : 1; /* it has been the top frame, perhaps without a call */
	uint32_t has_rare : 1;     /* otherwise its place in the second array is uninitialised */

	/* Programs repeat themselves: the callee that came first last time, and the one that came after this one. */
	uint32_t first_callee;
	uint32_t next_callee;

	xprof_symbol symbol;
	uint32_t shown_in; /* the permanent node that shows its part of the heap: itself, an ancestor, or its new name */
	uint32_t first_child;
	uint32_t next_sibling;
} xprof_node;

#define XPROF_NODE_BYTES (sizeof(xprof_node) + sizeof(xprof_rare_totals))

typedef struct {
	xprof_node *at; /* moves as it grows */
	xprof_rare_totals *rare;
	uint32_t capacity;
	char *memory; /* `at` is the first cache line in it */
} xprof_nodes;

/* Takes what the thread has kept, if that is no more than `most`. Otherwise there is no room yet. */
void xprof_nodes_start(xprof_nodes *nodes, xprof_store *store, uint32_t most);

/* Doubles the room, or makes it for `first_capacity`. False, with the nodes as they were, if memory ran out. */
bool xprof_nodes_grow(xprof_nodes *nodes, xprof_store *store, uint32_t first_capacity);

void xprof_nodes_free(xprof_nodes *nodes);
void xprof_nodes_end_thread(void);

/* The node's rare costs, ready to be added to. */
static zend_always_inline xprof_rare_totals *xprof_node_rare(const xprof_nodes *nodes, xprof_node *node)
{
	xprof_rare_totals *rare = &nodes->rare[node - nodes->at];

	if (!node->has_rare) {
		node->has_rare = true;
		*rare = (xprof_rare_totals){0};
	}
	return rare;
}

static zend_always_inline xprof_node_totals xprof_node_totals_of(const xprof_nodes *nodes, const xprof_node *node)
{
	return (xprof_node_totals){
		node->wall_ticks, node->memory_bytes, node->has_rare ? nodes->rare[node - nodes->at] : (xprof_rare_totals){0}};
}

static zend_always_inline void xprof_rare_totals_add(xprof_rare_totals *sum, const xprof_rare_totals *rare, int sign)
{
	sum->peak_bytes += rare->peak_bytes * (uint64_t) sign;
	sum->waiting_ticks += rare->waiting_ticks * (uint64_t) sign;
	sum->allocated.bytes += rare->allocated.bytes * (uint64_t) sign;
	sum->allocated.blocks += rare->allocated.blocks * (uint64_t) sign;
}

static inline void xprof_node_totals_add(xprof_node_totals *sum, const xprof_node_totals *totals, int sign)
{
	sum->wall_ticks += totals->wall_ticks * (uint64_t) sign;
	sum->memory_bytes += totals->memory_bytes * (uint64_t) sign;
	xprof_rare_totals_add(&sum->rare, &totals->rare, sign);
}

static inline void xprof_node_add(const xprof_nodes *nodes, xprof_node *node, const xprof_node_totals *totals, int sign)
{
	node->wall_ticks += totals->wall_ticks * (uint64_t) sign;
	node->memory_bytes += totals->memory_bytes * (uint64_t) sign;
	xprof_rare_totals_add(xprof_node_rare(nodes, node), &totals->rare, sign);
}

/* Whether a node has anything to show, once its totals include its callees'. */
static inline bool xprof_node_is_used(const xprof_node *node)
{
	return node->calls || node->was_reopened || node->wall_ticks;
}

#endif
