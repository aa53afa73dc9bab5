/* The costs of the temporary nodes that have left the tree, by caller and callee. */

#ifndef XPROF_RECORD_EDGES_H
#define XPROF_RECORD_EDGES_H

#include "src/record/tree.h"

typedef struct {
	xprof_end caller; /* with symbols for functions */
	xprof_end callee;
	uint64_t calls;
	xprof_node_totals totals; /* with callees */
} xprof_recorded_edge;

typedef struct {
	xprof_recorded_edge *items; /* borrowed from the store */
	uint32_t count;
	uint32_t capacity;
	xprof_table index; /* by both ends */
} xprof_edges;

/* The nodes' totals must include their callees'. False, with no cost added, if memory ran out. */
bool xprof_edges_add_temporary_nodes(const uint32_t *recursions);

void xprof_edges_clear(void);

#endif
