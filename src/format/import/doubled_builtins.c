#include "src/format/import/doubled_builtins.h"

#include "src/profile/totals.h"

/* The calls at one depth of a function. */
typedef struct {
	int64_t from_others;
	int64_t from_itself;
	int64_t to_itself;
	bool calls_others;
} call_counts;

static bool is_inner_call(xprof_end caller, xprof_end callee)
{
	return caller.function == callee.function && callee.recursion == caller.recursion + 1;
}

/* The builtin that ends the run never calls itself. */
static bool is_doubled(const xprof_profile *profile)
{
	uint32_t disable = xprof_profile_find_function(profile, XPROF_TEXT("tideways_xhprof_disable"));

	for (uint32_t i = XPROF_MAIN + 1; disable != XPROF_NONE && i < profile->edge_count; i++) {
		if (profile->edges[i].caller.function == disable && profile->edges[i].callee.function == disable) {
			return true;
		}
	}
	return false;
}

/* The edges do not say what is a builtin. In one, each call from outside makes one call, and that is to itself. */
static void mark_user_functions(const xprof_graph *graph, call_counts *counts, bool *is_user_function)
{
	for (const xprof_arc *arc = graph->arcs; arc < graph->arcs + graph->arc_count; arc++) {
		if (is_inner_call(graph->vertices[arc->from].end, graph->vertices[arc->to].end)) {
			counts[arc->from].to_itself += arc->costs->of[XPROF_CT];
			counts[arc->to].from_itself += arc->costs->of[XPROF_CT];
		} else {
			counts[arc->from].calls_others = true;
			counts[arc->to].from_others += arc->costs->of[XPROF_CT];
		}
	}
	for (uint32_t i = 0; i < graph->vertex_count; i++) {
		is_user_function[graph->vertices[i].end.function] |=
			counts[i].from_others != counts[i].to_itself || (counts[i].calls_others && !counts[i].from_itself);
	}
}

bool xprof_doubled_builtins_remove(xprof_profile *profile, xprof_arena *arena)
{
	uint32_t kept = XPROF_MAIN + 1;
	xprof_graph graph;

	if (!is_doubled(profile) || !xprof_graph_build(&graph, profile, arena)) {
		return false;
	}
	call_counts *counts = XPROF_ARENA_ARRAY(arena, graph.vertex_count, call_counts);
	bool *is_user_function = XPROF_ARENA_ARRAY(arena, profile->function_count, bool);

	if (!is_user_function) {
		return false;
	}
	mark_user_functions(&graph, counts, is_user_function);
	for (uint32_t i = kept; i < profile->edge_count; i++) {
		xprof_edge edge = profile->edges[i];
		bool is_from_builtin = !is_user_function[edge.caller.function];

		if (!is_from_builtin || !is_inner_call(edge.caller, edge.callee)) {
			edge.caller.recursion -= is_from_builtin;
			profile->edges[kept++] = edge;
		}
	}
	profile->edge_count = kept;
	return true;
}
