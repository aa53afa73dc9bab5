/*
 * The call tree. A node holds the cost of its own stack, without callees, so only the top frame is ever charged.
 *
 * The first nodes, as many as xprof.max_nodes allows, are permanent, and become the profile's tree. All later ones, and
 * without XPROF_FLAG_STACKS all but main(), are temporary: from time to time they are added up into edges (edges.h),
 * and make way for new ones. So the edges are exact, and the memory is bounded.
 */

#ifndef XPROF_RECORD_TREE_H
#define XPROF_RECORD_TREE_H

#include "src/record/nodes.h"

/* Nodes are known by their index, and come after their parent. */
enum {
	XPROF_NO_NODE, /* all zero: it matches no call, so a link to it needs no test */
	XPROF_ROOT_NODE,
	XPROF_HALTED_NODE, /* main()==>{max_memory}, made at the start since there is no memory for it later */
	XPROF_FIRST_FREE_NODE,
};

typedef struct {
	xprof_nodes nodes;
	uint32_t count;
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

/* If memory runs out, these two halt the recording and return XPROF_NO_NODE. */

/* The node for a call of `symbol` from `parent`, made if it is new. */
uint32_t xprof_tree_child(uint32_t parent, xprof_symbol symbol);

/* The node that lies beneath `new_base` as `node` lies beneath `base`. Takes constant time, on average. */
uint32_t xprof_tree_move(uint32_t node, uint32_t base, uint32_t new_base);

/*
 * Has all nodes' totals include their callees', until xprof_tree_undo_sum(). Most recordings end without that.
 *
 * Returns for each node the number of its ancestors with the same symbol, which the caller frees. NULL, with nothing
 * summed, if memory ran out.
 */
uint32_t *xprof_tree_sum_up(void);
void xprof_tree_undo_sum(void);

/* Moves the temporary nodes' costs to the edges, and removes those that no stack needs. Indexes change. */
void xprof_tree_flush(void);

#endif
