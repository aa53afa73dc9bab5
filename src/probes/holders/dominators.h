/* A node's dominator is the nearest node that every path to it goes through. */

#ifndef XPROF_PROBES_HOLDERS_DOMINATORS_H
#define XPROF_PROBES_HOLDERS_DOMINATORS_H

#include "src/probes/holders/graph.h"

/*
 * Fills in `dominators` for the nodes with several holders, leaves apart. Their `in_degrees` then leave out the edges
 * that keep nothing alive: those from garbage, and from nodes that they dominate. False if memory ran out.
 */
bool xprof_dominators_find(xprof_heap_graph *graph);

#endif
