#include "src/profile/totals.h"

void xprof_self_subtract(const xprof_profile *profile, xprof_costs *self, const xprof_costs *callee)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_is_inclusive(profile, metric)) {
			self->of[metric] -= callee->of[metric];
		}
	}
}

void xprof_self_settle(xprof_costs *self)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (self->of[metric] < 0 && !xprof_metrics[metric].is_signed) {
			self->of[metric] = 0;
		}
	}
}

xprof_totals *xprof_function_totals(const xprof_profile *profile)
{
	xprof_totals *totals = calloc(profile->function_count, sizeof(xprof_totals));

	if (!totals) {
		return NULL;
	}
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i];
		xprof_totals *callee = &totals[edge->callee.function];

		xprof_costs_add(&callee->self, &edge->costs);
		/* An inner frame's cost is already in the outermost one's. */
		if (!edge->callee.recursion) {
			xprof_costs_add(&callee->all, &edge->costs);
		} else if (!xprof_profile_is_inclusive(profile, XPROF_CT)) {
			callee->all.of[XPROF_CT] += edge->costs.of[XPROF_CT];
		}
		if (i != XPROF_MAIN) {
			xprof_self_subtract(profile, &totals[edge->caller.function].self, &edge->costs);
		}
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		xprof_self_settle(&totals[i].self);
	}
	/* Samples have no frames for statements, whose time is the builtins' own there. The backtraces have it exactly. */
	for (uint32_t i = 0; xprof_profile_is_sampled(profile) && i < profile->backtraces.count; i++) {
		totals[profile->backtraces.rows[i].statement].all.of[XPROF_WT] += profile->backtraces.rows[i].costs.wall_ns;
	}
	return totals;
}

static uint32_t vertex_of(xprof_graph *graph, xprof_table *index, xprof_end end)
{
	const xprof_slot *slot = xprof_table_find(index, xprof_end_key(end));

	if (slot) {
		return (uint32_t) slot->value - 1;
	}
	if (!XPROF_ARRAY_GROW(graph->vertices, graph->vertex_count)) {
		return XPROF_NONE;
	}
	graph->vertices[graph->vertex_count++] = (xprof_vertex){.end = end};
	return xprof_table_add(index, xprof_end_key(end), graph->vertex_count) ? graph->vertex_count - 1 : XPROF_NONE;
}

static bool add_edge(xprof_graph *graph, xprof_table *index, const xprof_profile *profile, const xprof_edge *edge)
{
	uint32_t to = vertex_of(graph, index, edge->callee);

	if (to == XPROF_NONE) {
		return false;
	}
	xprof_costs_add(&graph->vertices[to].totals.all, &edge->costs);
	xprof_costs_add(&graph->vertices[to].totals.self, &edge->costs);
	if (edge->caller.function == XPROF_NONE) {
		return true;
	}
	uint32_t from = vertex_of(graph, index, edge->caller);
	if (from == XPROF_NONE) {
		return false;
	}
	xprof_self_subtract(profile, &graph->vertices[from].totals.self, &edge->costs);
	graph->vertices[from].arc_count++;
	graph->arcs[graph->arc_count++] = (xprof_arc){from, to, &edge->costs};
	return true;
}

static int compare_arcs(const void *left, const void *right)
{
	const xprof_arc *a = left, *b = right;

	if (a->from != b->from) {
		return a->from < b->from ? -1 : 1;
	}
	if (a->costs->of[XPROF_WT] != b->costs->of[XPROF_WT]) {
		return a->costs->of[XPROF_WT] > b->costs->of[XPROF_WT] ? -1 : 1;
	}
	return XPROF_COMPARE(a->to, b->to);
}

bool xprof_graph_build(xprof_graph *graph, const xprof_profile *profile)
{
	xprof_table index = {0};

	*graph = (xprof_graph){.arcs = calloc(profile->edge_count, sizeof(xprof_arc))};
	bool done = graph->arcs != NULL;
	for (uint32_t i = 0; done && i < profile->edge_count; i++) {
		done = add_edge(graph, &index, profile, &profile->edges[i]);
	}
	xprof_table_free(&index);
	if (!done) {
		return false;
	}
	qsort(graph->arcs, graph->arc_count, sizeof(xprof_arc), compare_arcs);
	for (uint32_t i = 0, first_arc = 0; i < graph->vertex_count; i++) {
		graph->vertices[i].first_arc = first_arc;
		first_arc += graph->vertices[i].arc_count;
		xprof_self_settle(&graph->vertices[i].totals.self);
	}
	return true;
}

void xprof_graph_free(xprof_graph *graph)
{
	free(graph->vertices);
	free(graph->arcs);
	*graph = (xprof_graph){0};
}
