/*
 * The call tree. A node holds the cost of its own stack, without callees, so only the top frame is ever charged.
 *
 * The first nodes, as many as xprof.max_nodes allows, are permanent, and become the profile's tree. All later ones, and
 * without XPROF_FLAG_STACKS all but main(), are temporary: from time to time they are added up into edges (edges.h),
 * and make way for new ones. So the edges are exact, and the memory is bounded.
 */

#ifndef XPROF_RECORD_TREE_H
#define XPROF_RECORD_TREE_H

#include "src/record/recorder.h"

/* Nodes are known by their index, and come after their parent. */
enum {
	XPROF_NO_NODE, /* all zero: it matches no call, so a link to it needs no test */
	XPROF_ROOT_NODE,
	XPROF_HALTED_NODE, /* main()==>{max_memory}, made at the start since there is no memory for it later */
	XPROF_FIRST_FREE_NODE,
};

/* The arithmetic is unsigned and wraps. */
typedef struct {
	uint64_t wall_ticks;
	uint64_t memory_bytes;
	uint64_t peak_bytes;
	uint64_t waiting_ticks; /* off the CPU. CPU time is the wall time less this */
	xprof_allocations allocated;
} xprof_node_totals;

typedef struct {
	uint64_t key; /* of the call event that last led here */
	uint32_t parent;
	uint32_t depth : 31;
	uint32_t was_reopened : 1; /* it has been the top frame, perhaps without a call */

	/* Programs repeat themselves: the callee that came first last time, and the one that came after this one. */
	uint32_t first_callee;
	uint32_t next_callee;

	xprof_symbol symbol;
	uint32_t shown_in; /* the permanent node that shows its part of the heap: itself, an ancestor, or its new name */
	uint32_t first_child;
	uint32_t next_sibling;

	uint64_t calls; /* or samples, which end here */
	xprof_node_totals own;
} xprof_node;

typedef struct {
	xprof_node *nodes; /* moves as it grows */
	uint32_t count;
	uint32_t capacity;
	uint32_t max_permanent;
	uint32_t flush_at;     /* the count at which the temporary nodes are due to go */
	xprof_table by_parent; /* all but the first few children of a node */
	xprof_table moves;     /* what xprof_tree_move() has worked out */
	uint32_t *path;        /* its scratch space */
	uint32_t path_capacity;
	bool is_summed;
} xprof_tree;

/* False if memory ran out. */
bool xprof_tree_start(void);
void xprof_tree_free(void);
void xprof_tree_end_thread(void);

/* If memory runs out, these two halt the recording and return XPROF_NO_NODE. */

/* The node for a call of `symbol` from `parent`, made if it is new. */
uint32_t xprof_tree_child(uint32_t parent, xprof_symbol symbol);

/* The node that lies beneath `new_base` as `node` lies beneath `base`. Takes constant time, on average. */
uint32_t xprof_tree_move(uint32_t node, uint32_t base, uint32_t new_base);

/* Has all nodes' totals include their callees', until xprof_tree_undo_sum(). Most recordings end without that. */
void xprof_tree_sum_up(void);
void xprof_tree_undo_sum(void);

/* For each node, the number of its ancestors with the same symbol. The caller frees it. NULL if memory ran out. */
uint32_t *xprof_tree_recursions(void);

/* Moves the temporary nodes' costs to the edges, and removes those that no stack needs. Indexes change. */
void xprof_tree_flush(void);

static inline void xprof_node_totals_add(xprof_node_totals *sum, const xprof_node_totals *totals, int sign)
{
	sum->wall_ticks += totals->wall_ticks * (uint64_t) sign;
	sum->memory_bytes += totals->memory_bytes * (uint64_t) sign;
	sum->peak_bytes += totals->peak_bytes * (uint64_t) sign;
	sum->waiting_ticks += totals->waiting_ticks * (uint64_t) sign;
	sum->allocated.bytes += totals->allocated.bytes * (uint64_t) sign;
	sum->allocated.blocks += totals->allocated.blocks * (uint64_t) sign;
}

/* Whether a node has anything to show, once its totals include its callees'. */
static inline bool xprof_node_is_used(const xprof_node *node)
{
	return node->calls || node->was_reopened || node->own.wall_ticks;
}

#endif
