/* The second pass over the heap, which gives every block to a path. */

#ifndef XPROF_PROBES_HOLDERS_ATTRIBUTE_H
#define XPROF_PROBES_HOLDERS_ATTRIBUTE_H

#include "src/probes/holders/graph.h"
#include "src/probes/holders/paths.h"

/* Needs the graph's dominators, and uses up its `in_degrees`. False if memory ran out. */
bool xprof_attribute(xprof_paths *paths, xprof_heap_graph *graph, const xprof_visitor *walk);

#endif
