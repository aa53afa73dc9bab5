#include "src/profile/estimate.h"

#include "src/profile/totals.h"

/* How many arcs one attempt may look at, for each node that it may make. */
#define STEPS_PER_NODE 100

/* The parts of the whole wall time below which stacks are left out, in the second attempt and in the last. */
#define FIRST_CUT 1e-7
#define LAST_CUT 1e-3

/* An open frame of the walk. */
typedef struct {
	uint32_t node;
	uint32_t next_arc;
	uint32_t end_arc;
	double share[XPROF_METRIC_COUNT]; /* the part of each call's cost that belongs to this stack */
	xprof_costs left;                 /* of the node's costs, after the children so far */
} frame;

typedef struct {
	const xprof_profile *profile;
	xprof_graph graph;
	uint32_t *open_frames; /* by function */
	frame *frames;
	uint32_t depth;
	xprof_tree_node *nodes;
	uint32_t count;
	int64_t steps_left;
	double least_ns;
} walk;

/* `f@1` is called only where one frame of f is open. This also ends every cycle. */
static bool can_follow(const walk *work, const xprof_arc *arc)
{
	xprof_end callee = work->graph.vertices[arc->to].end;

	return work->open_frames[callee.function] == callee.recursion;
}

static void open_frame(walk *work, const xprof_vertex *vertex, uint32_t parent, const xprof_costs *costs)
{
	frame *top = &work->frames[work->depth++];
	xprof_costs whole = vertex->totals.all;

	work->nodes[work->count] = (xprof_tree_node){parent, vertex->end.function, *costs};
	work->open_frames[vertex->end.function]++;
	*top = (frame){work->count++, vertex->first_arc, vertex->first_arc + vertex->arc_count, {0}, *costs};

	/* Calls at another recursion depth belong to other stacks, so leave them out of the total that is shared. */
	for (uint32_t i = top->next_arc; i < top->end_arc; i++) {
		if (!can_follow(work, &work->graph.arcs[i])) {
			xprof_self_subtract(work->profile, &whole, work->graph.arcs[i].costs);
		}
	}
	work->steps_left -= vertex->arc_count;
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		int64_t part = costs->of[metric];

		/* Gains and losses cancel, so a share of their sum means nothing. */
		if (xprof_metrics[metric].is_signed) {
			top->share[metric] = top->share[XPROF_WT];
		} else {
			top->share[metric] = part >= whole.of[metric] ? 1 : (double) part / (double) whole.of[metric];
		}
	}
}

static xprof_costs take_share(const walk *work, frame *top, const xprof_costs *call)
{
	xprof_costs costs;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		int64_t value = call->of[metric];

		if (top->share[metric] < 1) {
			value = (int64_t) ((double) value * top->share[metric] + (value < 0 ? -0.5 : 0.5));
		}
		if (xprof_profile_is_inclusive(work->profile, metric) && !xprof_metrics[metric].is_signed) {
			value = MIN(value, top->left.of[metric]);
			top->left.of[metric] -= value;
		}
		costs.of[metric] = value;
	}
	return costs;
}

/* Returns whether all the stacks of at least least_ns found room. */
static bool attempt(walk *work)
{
	bool complete = true;

	work->count = 0;
	work->steps_left = (int64_t) XPROF_ESTIMATE_MAX_NODES * STEPS_PER_NODE + work->graph.arc_count;
	open_frame(work, &work->graph.vertices[XPROF_MAIN], XPROF_NONE, &work->profile->edges[XPROF_MAIN].costs);
	while (work->depth) {
		frame *top = &work->frames[work->depth - 1];
		const xprof_arc *arc = top->next_arc < top->end_arc ? &work->graph.arcs[top->next_arc++] : NULL;

		if (!complete || !arc || (double) arc->costs->of[XPROF_WT] * top->share[XPROF_WT] < work->least_ns) {
			work->open_frames[work->nodes[top->node].function]--;
			work->depth--;
		} else if (work->count == XPROF_ESTIMATE_MAX_NODES || work->steps_left < 0) {
			complete = false;
		} else if (can_follow(work, arc)) {
			xprof_costs costs = take_share(work, top, arc->costs);

			open_frame(work, &work->graph.vertices[arc->to], top->node, &costs);
		}
	}
	return complete;
}

xprof_tree_node *xprof_estimate_tree(const xprof_profile *profile, uint32_t *count, xprof_arena *arena)
{
	double whole_ns = (double) MAX(profile->edges[XPROF_MAIN].costs.of[XPROF_WT], 1);
	walk work = {.profile = profile};
	xprof_arena scratch = {0};

	if (xprof_graph_build(&work.graph, profile, &scratch)) {
		work.open_frames = XPROF_ARENA_ARRAY(&scratch, profile->function_count, uint32_t);
		/* No vertex is open twice. */
		work.frames = XPROF_ARENA_ARRAY(&scratch, MIN(work.graph.vertex_count, XPROF_ESTIMATE_MAX_NODES), frame);
	}
	arena->failed |= scratch.failed;
	work.nodes = XPROF_ARENA_ARRAY(arena, XPROF_ESTIMATE_MAX_NODES, xprof_tree_node);
	while (work.nodes && !attempt(&work) && work.least_ns < whole_ns * LAST_CUT) {
		work.least_ns = MAX(work.least_ns * 3, whole_ns * FIRST_CUT);
	}
	xprof_arena_free(&scratch);
	*count = work.count;
	return work.nodes;
}
