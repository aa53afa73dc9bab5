/*
 * A suspect is a plain function that recurses and has a namesake: a method of the same name. For each suspect, shares
 * of time flow down the call graph, and tell of each caller whether it runs under the suspect or under a namesake.
 */

#include "src/format/import/recursion.h"

#include "src/format/import/doubled_builtins.h"
#include "src/profile/totals.h"

/* The work allowed for all the suspects together, in visits to vertices and arcs. */
#define BASE_STEPS 100000000
#define STEPS_PER_ARC 100

/* A share that has grown by less than this part is not passed on, which ends the flow round a cycle. */
#define PRECISION 1e-3

enum {
	OUTSIDE,
	UNDER_NAMESAKE,
	UNDER_SUSPECT,
	PLACE_COUNT
};

/* The parts of a vertex's time that are outside the suspect, outside it but under a namesake, and under it. */
typedef struct {
	double share[PLACE_COUNT];
	double passed_on[PLACE_COUNT];
	bool is_queued;
} flow;

/* What a vertex becomes. */
typedef struct {
	double weight;       /* of the arcs that lead to it */
	double false_weight; /* the part of that which is no recursion */
	bool still_recurses;
	uint32_t recursion; /* of the rest */
} verdict;

typedef struct {
	const xprof_profile *profile;
	xprof_graph graph;
	uint32_t *plain_function;  /* by function: the one of which it is a namesake, or 0 */
	uint32_t *namesake_depths; /* by function: how deep its namesakes nest, or 0 if it has none */
	flow *flows;               /* by vertex */
	verdict *verdicts;         /* by vertex */
	uint32_t *queue;           /* a ring of vertices */
	double *false_shares;      /* by arc */
	int64_t steps_left;
	bool is_proven;
} analysis;

/* A call that took no time still counts. */
static double weight_of(const xprof_arc *arc)
{
	return (double) arc->costs->of[XPROF_WT] + 1;
}

static uint32_t plain_function_of(const xprof_profile *profile, xprof_text name)
{
	const char *colons = zend_memnrstr(name.bytes, "::", 2, name.bytes + name.length);
	uint32_t plain = colons
		? xprof_profile_find_function(profile, xprof_text_skip(name, (size_t) (colons - name.bytes) + 2))
		: XPROF_NONE;

	return plain == XPROF_NONE ? 0 : plain;
}

/* Returns whether the vertex has news to pass on. */
static bool receive(analysis *work, uint32_t suspect, uint32_t vertex, const double *growth, double part)
{
	uint32_t function = work->graph.vertices[vertex].end.function;
	flow *to = &work->flows[vertex];
	bool has_news = false;

	for (int place = 0; function != suspect && place < PLACE_COUNT; place++) {
		bool is_entered = place == UNDER_NAMESAKE && work->plain_function[function] == suspect;

		to->share[place] += growth[is_entered ? OUTSIDE : place] * part;
		has_news |= to->share[place] > to->passed_on[place] * (1 + PRECISION);
	}
	return has_news;
}

static void spread(analysis *work, uint32_t suspect)
{
	const xprof_graph *graph = &work->graph;
	uint64_t first = 0, end = 0;

	for (uint32_t i = 0; i < graph->vertex_count; i++) {
		bool is_suspect = graph->vertices[i].end.function == suspect;

		work->flows[i] =
			(flow){.share = {[OUTSIDE] = i == XPROF_MAIN, [UNDER_SUSPECT] = is_suspect}, .is_queued = is_suspect || !i};
		if (work->flows[i].is_queued) {
			work->queue[end++] = i;
		}
	}
	work->steps_left -= (int64_t) graph->vertex_count + graph->arc_count;
	while (first < end && work->steps_left > 0) {
		uint32_t vertex = work->queue[first++ % graph->vertex_count];
		const xprof_arc *arcs = &graph->arcs[graph->vertices[vertex].first_arc];
		flow *from = &work->flows[vertex];
		double growth[PLACE_COUNT];

		from->is_queued = false;
		for (int place = 0; place < PLACE_COUNT; place++) {
			growth[place] = from->share[place] - from->passed_on[place];
			from->passed_on[place] = from->share[place];
		}
		for (const xprof_arc *arc = arcs; arc < arcs + graph->vertices[vertex].arc_count; arc++, work->steps_left--) {
			if (receive(work, suspect, arc->to, growth, weight_of(arc) / work->verdicts[arc->to].weight)
				&& !work->flows[arc->to].is_queued) {
				work->flows[arc->to].is_queued = true;
				work->queue[end++ % graph->vertex_count] = arc->to;
			}
		}
	}
}

/* The share, unless the arc's calls are too few to be divided so. */
static double in_whole_calls(double share, const xprof_costs *costs)
{
	return costs->of[XPROF_CT] > 1 && share > PRECISION && share < 1 - PRECISION ? share : share >= 0.5;
}

static void judge(analysis *work, uint32_t suspect)
{
	const xprof_graph *graph = &work->graph;
	double spare_ns = 0; /* what the outermost calls spent in callees, less what the calls at depth 1 took */

	spread(work, suspect);
	for (uint32_t i = 0; i < graph->arc_count && work->steps_left > 0; i++) {
		const xprof_arc *arc = &graph->arcs[i];
		const double *share = work->flows[arc->from].share;
		xprof_end callee = graph->vertices[arc->to].end;
		/* Each call's time was rounded to a microsecond. */
		double slack_ns = (double) arc->costs->of[XPROF_CT] * 1000;

		if (xprof_end_key(graph->vertices[arc->from].end) == suspect) {
			spare_ns += weight_of(arc) + slack_ns;
		}
		if (callee.function != suspect || !callee.recursion) {
			continue;
		}
		spare_ns -= callee.recursion == 1 ? weight_of(arc) - slack_ns : 0;
		if (share[UNDER_NAMESAKE] > 0 && callee.recursion <= work->namesake_depths[suspect]) {
			work->false_shares[i] =
				in_whole_calls(share[UNDER_NAMESAKE] / (share[UNDER_NAMESAKE] + share[UNDER_SUSPECT]), arc->costs);
			work->is_proven |= share[UNDER_SUSPECT] == 0;
		}
	}
	work->is_proven |= spare_ns < 0;
}

static void judge_suspects(analysis *work)
{
	const xprof_graph *graph = &work->graph;

	for (uint32_t i = 0; i < graph->arc_count; i++) {
		work->verdicts[graph->arcs[i].to].weight += weight_of(&graph->arcs[i]);
	}
	for (uint32_t i = 0; i < work->profile->function_count; i++) {
		work->plain_function[i] = plain_function_of(work->profile, work->profile->functions[i].name);
	}
	for (uint32_t i = 0; i < graph->vertex_count; i++) {
		uint32_t *depth = &work->namesake_depths[work->plain_function[graph->vertices[i].end.function]];

		*depth = MAX(*depth, graph->vertices[i].end.recursion + 1);
	}
	for (uint32_t i = 0; i < graph->vertex_count && work->steps_left > 0; i++) {
		xprof_end end = graph->vertices[i].end;

		if (end.function != XPROF_MAIN && end.recursion && work->namesake_depths[end.function]) {
			judge(work, end.function);
			work->namesake_depths[end.function] = 0;
		}
	}
}

static int compare_ends(const void *left, const void *right)
{
	const xprof_end *a = &(*(const xprof_vertex *const *) left)->end, *b = &(*(const xprof_vertex *const *) right)->end;

	return a->function != b->function ? XPROF_COMPARE(a->function, b->function)
									  : XPROF_COMPARE(a->recursion, b->recursion);
}

/* Numbers the depths that are left from 1, without gaps. False if memory ran out. */
static bool renumber(analysis *work, xprof_arena *arena)
{
	const xprof_graph *graph = &work->graph;
	const xprof_vertex **sorted = XPROF_ARENA_ARRAY(arena, graph->vertex_count, const xprof_vertex *);

	if (!sorted) {
		return false;
	}
	for (uint32_t i = 0; i < graph->arc_count; i++) {
		verdict *callee = &work->verdicts[graph->arcs[i].to];

		callee->false_weight += work->false_shares[i] * weight_of(&graph->arcs[i]);
		callee->still_recurses |= work->false_shares[i] < 1;
	}
	for (uint32_t i = 0; i < graph->vertex_count; i++) {
		sorted[i] = &graph->vertices[i];
	}
	qsort((void *) sorted, graph->vertex_count, sizeof(const xprof_vertex *), compare_ends);
	for (uint32_t i = 0, depth = 0; i < graph->vertex_count; i++) {
		verdict *of_vertex = &work->verdicts[sorted[i] - graph->vertices];

		depth = i && sorted[i]->end.function == sorted[i - 1]->end.function ? depth : 0;
		if (sorted[i]->end.recursion && (of_vertex->still_recurses || !of_vertex->weight)) {
			of_vertex->recursion = ++depth;
		}
	}
	return true;
}

/* Moves a share of the costs into `parts[0]`, and leaves the rest in `parts[1]`. Each has a call, if it has a share. */
static void divide(const xprof_costs *costs, double share, xprof_costs parts[2])
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		int64_t whole = costs->of[metric], part = share == 1 ? whole : (int64_t) ((double) whole * share);

		if (metric == XPROF_CT && share > 0 && share < 1) {
			part = MIN(MAX((int64_t) ((double) whole * share + 0.5), 1), whole - 1);
		} else if (xprof_metrics[metric].unit == XPROF_UNIT_NANOSECONDS && share < 1) {
			part -= part % 1000;
		}
		parts[0].of[metric] = part;
		parts[1].of[metric] = whole - part;
	}
}

/* An arc becomes up to four edges, as each of its ends may be partly false. */
static void add_edges(const analysis *work, uint32_t index, xprof_profile *mended)
{
	const xprof_arc *arc = &work->graph.arcs[index];
	const verdict *from = &work->verdicts[arc->from];
	double callee_share = work->false_shares[index];
	xprof_costs by_callee[2], parts[2];

	if (callee_share > 0 && callee_share < 1) {
		xprof_profile_note(mended, "recursion_estimated",
			"Tideways does not tell some functions' recursion from that of a method with the same name, so their "
			"totals are estimates. Self times and calls are exact.");
	}
	divide(arc->costs, callee_share, by_callee);
	for (int i = callee_share == 0; i <= (callee_share < 1); i++) {
		xprof_end callee = {work->graph.vertices[arc->to].end.function, i ? work->verdicts[arc->to].recursion : 0};
		double caller_share = in_whole_calls(from->false_weight / MAX(from->weight, 1), &by_callee[i]);

		divide(&by_callee[i], caller_share, parts);
		for (int j = caller_share == 0; j <= (caller_share < 1); j++) {
			xprof_end caller = {work->graph.vertices[arc->from].end.function, j ? from->recursion : 0};

			xprof_profile_add_edge(mended, caller, callee, &parts[j]);
		}
	}
}

static xprof_profile *rebuild(const analysis *work, xprof_profile *profile)
{
	xprof_profile *mended = xprof_profile_new(profile->metrics);

	if (!mended) {
		profile->failed = true;
		return profile;
	}
	xprof_meta blank = mended->meta;
	mended->meta = profile->meta;
	profile->meta = blank;
	mended->edges[XPROF_MAIN] = profile->edges[XPROF_MAIN];
	for (uint32_t i = XPROF_MAIN + 1; i < profile->function_count; i++) {
		xprof_profile_append_function(mended, &profile->functions[i]);
	}
	for (uint32_t i = 0; i < work->graph.arc_count; i++) {
		add_edges(work, i, mended);
	}
	xprof_profile_free(profile);
	return mended;
}

xprof_profile *xprof_recursion_mend(xprof_profile *profile)
{
	xprof_arena arena = {0};
	analysis work = {.profile = profile, .is_proven = xprof_doubled_builtins_remove(profile, &arena)};

	work.steps_left = BASE_STEPS + (int64_t) profile->edge_count * STEPS_PER_ARC;
	xprof_graph_build(&work.graph, profile, &arena);
	work.plain_function = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint32_t);
	work.namesake_depths = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint32_t);
	work.flows = XPROF_ARENA_ARRAY(&arena, work.graph.vertex_count, flow);
	work.verdicts = XPROF_ARENA_ARRAY(&arena, work.graph.vertex_count, verdict);
	work.queue = XPROF_ARENA_ARRAY(&arena, work.graph.vertex_count, uint32_t);
	work.false_shares = XPROF_ARENA_ARRAY(&arena, profile->edge_count, double);
	if (!arena.failed) {
		judge_suspects(&work);
	}
	if (work.is_proven && work.steps_left <= 0) {
		xprof_profile_note(profile, "recursion_estimated",
			"Too many functions have a method of the same name to mend all of Tideways' false recursion, so some "
			"totals are too low.");
	}
	if (work.is_proven && renumber(&work, &arena) && !profile->failed) {
		profile = rebuild(&work, profile);
	}
	profile->failed |= !xprof_arena_free(&arena);
	return profile;
}
