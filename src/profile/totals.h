/* Figures worked out from the edges: by function, and by `name@recursion`. */

#ifndef XPROF_PROFILE_TOTALS_H
#define XPROF_PROFILE_TOTALS_H

#include "src/profile/profile.h"

/* For a metric that is not inclusive the two are the same. */
typedef struct {
	xprof_costs all;  /* with callees */
	xprof_costs self; /* without */
} xprof_totals;

/* Takes a callee's costs from its caller's. */
void xprof_self_subtract(const xprof_profile *profile, xprof_costs *self, const xprof_costs *callee);

/* Rounding in other profilers can leave callees with more than their caller. This makes such a remainder 0. */
void xprof_self_settle(xprof_costs *self);

/* One for each function, with recursion counted once. */
xprof_totals *xprof_function_totals(const xprof_profile *profile, xprof_arena *arena);

/* One `name@recursion`. */
typedef struct {
	xprof_end end;
	xprof_totals totals;
	uint32_t first_arc; /* its calls are this arc and the next ones */
	uint32_t arc_count;
} xprof_vertex;

typedef struct {
	uint32_t from; /* vertices */
	uint32_t to;
	const xprof_costs *costs; /* the profile's */
} xprof_arc;

/* The edges, arranged to be followed. Vertex 0 is main(). */
typedef struct {
	xprof_vertex *vertices;
	xprof_arc *arcs; /* by caller, and then the longest wall time first */
	uint32_t vertex_count;
	uint32_t arc_count;
} xprof_graph;

bool xprof_graph_build(xprof_graph *graph, const xprof_profile *profile, xprof_arena *arena);

#endif
