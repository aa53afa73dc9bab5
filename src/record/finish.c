/* Turns a recording into a profile, and leaves the recording as it was. */

#include "src/record/notes.h"
#include "src/record/state.h"

/* At least, in a web request. */
#define NODES_PER_EDGE 2

typedef struct {
	xprof_profile *profile;
	double ns_per_tick;
	uint32_t *recursions;         /* by node */
	uint32_t *function_of_symbol; /* the profile's index plus one; 0 until an edge needs it */
	uint32_t *index_of_node;      /* the profile's index of a permanent node that is used */
	uint32_t *edge_of_tree_node;  /* by the profile's index */
} conversion;

static zend_always_inline xprof_end end_of(conversion *work, xprof_symbol symbol, uint32_t recursion)
{
	uint32_t *known = &work->function_of_symbol[symbol];

	if (UNEXPECTED(!*known)) {
		*known = xprof_profile_append_function(work->profile, &xprof_rec.symbols.functions[symbol]) + 1;
	}
	return (xprof_end){*known - 1, recursion};
}

static zend_always_inline xprof_costs costs_of(const conversion *work, uint64_t calls, const xprof_node_totals *totals)
{
	const uint64_t cpu_ticks = xprof_recorder_has(XPROF_FLAG_CPU) ? totals->wall_ticks - totals->rare.waiting_ticks : 0;

	return (xprof_costs){{
		[XPROF_CT] = (int64_t) calls,
		[XPROF_WT] = xprof_ticks_to_ns(totals->wall_ticks, work->ns_per_tick),
		[XPROF_CPU] = xprof_ticks_to_ns(cpu_ticks, work->ns_per_tick),
		[XPROF_MU] = (int64_t) totals->memory_bytes,
		[XPROF_PMU] = (int64_t) totals->rare.peak_bytes,
		[XPROF_ALLOC] = (int64_t) totals->rare.allocated.bytes,
		[XPROF_ALLOC_CT] = (int64_t) totals->rare.allocated.blocks,
	}};
}

static void convert_nodes(conversion *work)
{
	const xprof_tree *tree = &xprof_rec.tree;
	const bool has_stacks = xprof_recorder_has(XPROF_FLAG_STACKS);

	for (uint32_t i = XPROF_ROOT_NODE; i < tree->count; i++) {
		const xprof_node *node = &tree->nodes.at[i];

		XPROF_PREFETCH(node, XPROF_BYTES_AHEAD);
		/* Nodes can be unused: after a fork, after a renaming, and the marker held in reserve. */
		if (i != XPROF_ROOT_NODE && !xprof_node_is_used(node)) {
			continue;
		}
		const xprof_node_totals totals = xprof_node_totals_of(&tree->nodes, node);
		const xprof_costs costs = costs_of(work, node->calls, &totals);
		const xprof_end caller = node->parent
			? end_of(work, tree->nodes.at[node->parent].symbol, work->recursions[node->parent])
			: (xprof_end){XPROF_NONE, 0};
		const xprof_end callee = end_of(work, node->symbol, work->recursions[i]);
		const uint32_t edge = xprof_profile_add_edge(work->profile, caller, callee, &costs);

		if (has_stacks && i < tree->max_permanent) {
			const uint32_t parent = node->parent ? work->index_of_node[node->parent] : XPROF_NONE;

			work->edge_of_tree_node[work->profile->node_count] = edge;
			work->index_of_node[i] = xprof_profile_append_node(work->profile, parent, callee.function, &costs);
		} else if (has_stacks) {
			work->profile->shortened = true;
		}
	}
}

static void convert_edges(conversion *work)
{
	for (uint32_t i = 0; i < xprof_rec.edges.count; i++) {
		const xprof_recorded_edge *edge = &xprof_rec.edges.items[i];
		const xprof_costs costs = costs_of(work, edge->calls, &edge->totals);
		const xprof_end caller = end_of(work, edge->caller.function, edge->caller.recursion);
		const xprof_end callee = end_of(work, edge->callee.function, edge->callee.recursion);

		xprof_profile_add_edge(work->profile, caller, callee, &costs);
		work->profile->shortened = xprof_recorder_has(XPROF_FLAG_STACKS);
	}
}

static void add_held(xprof_costs *sum, const xprof_costs *costs)
{
	for (int metric = XPROF_LIVE; metric <= XPROF_AT_PEAK; metric++) {
		sum->of[metric] += costs->of[metric];
	}
}

/* Each stack's own blocks are summed up the tree, and from there into the edges. An unused node's go to main(). */
static void convert_holdings(conversion *work)
{
	xprof_profile *profile = work->profile;

	for (uint32_t i = XPROF_ROOT_NODE; i < MIN(xprof_rec.tree.count, xprof_rec.tree.max_permanent); i++) {
		const uint32_t node = work->index_of_node[xprof_rec.tree.nodes.at[i].shown_in];
		xprof_costs held = {0};

		xprof_rec.holdings_of(i, node, &held);
		add_held(&profile->nodes[node].costs, &held);
	}
	for (uint32_t index = profile->node_count; index-- > 0;) {
		const xprof_tree_node *node = &profile->nodes[index];

		add_held(&profile->edges[work->edge_of_tree_node[index]].costs, &node->costs);
		if (node->parent != XPROF_NONE) {
			add_held(&profile->nodes[node->parent].costs, &node->costs);
		}
	}
}

static void convert_samples(conversion *work)
{
	for (uint32_t i = 0; i < xprof_rec.samples.count; i++) {
		xprof_sample sample = xprof_rec.samples.items[i];

		sample.node = work->index_of_node[sample.node];
		xprof_profile_append_sample(work->profile, sample);
	}
}

static void settle_main(void)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	xprof_node *root = xprof_node_at(XPROF_ROOT_NODE);

	/* No events came to share this among. */
	root->wall_ticks += fold->unshared_ticks;
	fold->now_ticks += fold->unshared_ticks;
	fold->unshared_ticks = 0;
	root->memory_bytes = fold->script_has_ended ? fold->main_bytes_at_end : root->memory_bytes;
}

static void convert(conversion *work)
{
	xprof_profile *profile = work->profile;

	profile->meta.flags = xprof_rec.config.flags;
	profile->meta.overhead_ns = xprof_ticks_to_ns(xprof_rec.fold.overhead_ticks, work->ns_per_tick);
	work->function_of_symbol[XPROF_SYMBOL_MAIN] = XPROF_MAIN + 1;
	xprof_profile_reserve(profile, xprof_rec.symbols.count,
		xprof_rec.edges.count + xprof_rec.tree.count / NODES_PER_EDGE,
		xprof_recorder_has(XPROF_FLAG_STACKS) ? MIN(xprof_rec.tree.count, xprof_rec.tree.max_permanent) : 0);
	convert_nodes(work);
	convert_edges(work);
	if (xprof_rec.holdings_of && !profile->failed) {
		convert_holdings(work);
	}
	convert_samples(work);
	xprof_sample_lines_finish(profile, work->function_of_symbol);
	if (xprof_rec.timeline.is_on && !profile->failed) {
		xprof_timeline_finish(profile, work->function_of_symbol, work->ns_per_tick);
	}
	xprof_recorder_add_notes(profile);
}

xprof_profile *xprof_recorder_profile(void)
{
	xprof_tree_undo_sum();
	xprof_events_catch_up();
	settle_main();

	const uint32_t permanent_count = MIN(xprof_rec.tree.count, xprof_rec.tree.max_permanent);
	conversion work = {
		.ns_per_tick = xprof_meters_ns_per_tick(&xprof_rec.meters),
		.profile = xprof_profile_new(xprof_metrics_of_flags(xprof_rec.config.flags)),
		.recursions = xprof_tree_sum_up(),
		.function_of_symbol = calloc(xprof_rec.symbols.count, sizeof(uint32_t)),
		.index_of_node = calloc(permanent_count, sizeof(uint32_t)),
		.edge_of_tree_node = malloc(permanent_count * sizeof(uint32_t)),
	};
	bool done =
		work.profile && work.recursions && work.function_of_symbol && work.index_of_node && work.edge_of_tree_node;

	if (done) {
		convert(&work);
		done = !work.profile->failed;
	}
	free(work.recursions);
	free(work.function_of_symbol);
	free(work.index_of_node);
	free(work.edge_of_tree_node);
	xprof_recorder_unpause();
	if (!done) {
		xprof_profile_free(work.profile);
		return NULL;
	}
	return work.profile;
}
