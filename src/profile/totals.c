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

xprof_totals *xprof_function_totals(const xprof_profile *profile, xprof_arena *arena)
{
	xprof_totals *totals = XPROF_ARENA_ARRAY(arena, profile->function_count, xprof_totals);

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

/* Vertices are numbered as they are first met. */
static uint32_t vertex_of(xprof_table *index, xprof_end end, xprof_arena *arena)
{
	const xprof_slot *slot = xprof_table_find(index, xprof_end_key(end));

	arena->failed |= !slot && !xprof_table_add(index, xprof_end_key(end), index->count + 1);
	return (uint32_t) (slot ? slot->value : index->count) - 1;
}

static int compare_arcs(const void *left, const void *right)
{
	const xprof_arc *a = left, *b = right;
	const int64_t a_ns = a->costs->of[XPROF_WT], b_ns = b->costs->of[XPROF_WT];

	if (a->from != b->from) {
		return XPROF_COMPARE(a->from, b->from);
	}
	return a_ns != b_ns ? XPROF_COMPARE(b_ns, a_ns) : XPROF_COMPARE(a->to, b->to);
}

bool xprof_graph_build(xprof_graph *graph, const xprof_profile *profile, xprof_arena *arena)
{
	const xprof_edge *main = &profile->edges[XPROF_MAIN];
	xprof_table index = {0};

	*graph = (xprof_graph){.arcs = XPROF_ARENA_ARRAY(arena, profile->edge_count, xprof_arc)};
	vertex_of(&index, main->callee, arena);
	for (const xprof_edge *edge = main + 1; !arena->failed && edge < main + profile->edge_count; edge++) {
		const uint32_t to = vertex_of(&index, edge->callee, arena);

		graph->arcs[graph->arc_count++] = (xprof_arc){vertex_of(&index, edge->caller, arena), to, &edge->costs};
	}
	graph->vertex_count = (uint32_t) index.count;
	graph->vertices = XPROF_ARENA_ARRAY(arena, index.count, xprof_vertex);
	xprof_table_free(&index);
	if (!graph->vertices) {
		return false;
	}
	graph->vertices[XPROF_MAIN].totals = (xprof_totals){main->costs, main->costs};
	for (uint32_t i = 0; i < graph->arc_count; i++) {
		xprof_vertex *from = &graph->vertices[graph->arcs[i].from], *to = &graph->vertices[graph->arcs[i].to];
		const xprof_edge *edge = &main[i + 1];

		from->end = edge->caller;
		from->arc_count++;
		xprof_self_subtract(profile, &from->totals.self, &edge->costs);
		to->end = edge->callee;
		xprof_costs_add(&to->totals.all, &edge->costs);
		xprof_costs_add(&to->totals.self, &edge->costs);
	}
	qsort(graph->arcs, graph->arc_count, sizeof(xprof_arc), compare_arcs);
	for (uint32_t i = 0, first_arc = 0; i < graph->vertex_count; i++) {
		graph->vertices[i].first_arc = first_arc;
		first_arc += graph->vertices[i].arc_count;
		xprof_self_settle(&graph->vertices[i].totals.self);
	}
	return true;
}
