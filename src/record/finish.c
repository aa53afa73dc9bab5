/* Turns a recording into a profile, and leaves the recording as it was. */

#include "src/probes/heap_ledger.h"
#include "src/record/samples.h"

typedef struct {
	xprof_profile *profile;
	double ns_per_tick;
	uint32_t *function_of_symbol; /* the profile's index plus one; 0 until a node needs it */
	uint32_t *index_of_node;      /* the profile's index of a tree node that is kept */
	uint32_t *edge_of_tree_node;  /* by the profile's index */
	uint8_t *kept;                /* by node: whether it, or a node beneath it, has anything to show */
	uint64_t cleaned_up_bytes;    /* what PHP itself has freed since the script ended */
	bool ran_backwards;
} conversion;

static void add_to_open_frames(const xprof_readings *now, int sign)
{
	for (xprof_node *node = xprof_recorder_running_frames(); node; node = node->below) {
		xprof_readings_add(&node->total, now, sign);
	}
}

/* Only while the open frames are counted up to now. */
static uint64_t self_bytes_of_main(void)
{
	uint64_t bytes = xprof_rec.root->total.memory_bytes;

	for (const xprof_node *node = xprof_rec.root; node; node = node->newer) {
		if (node->parent == xprof_rec.root && node->symbol != xprof_rec.too_deep) {
			bytes -= node->total.memory_bytes;
		}
	}
	return bytes;
}

void xprof_recorder_end_script(void)
{
	if (xprof_rec.script_has_ended || !(xprof_rec.config.flags & XPROF_FLAG_MEMORY)) {
		return;
	}
	xprof_readings now = xprof_meters_read(&xprof_rec.meters);

	add_to_open_frames(&now, 1);
	xprof_rec.main_self_bytes = self_bytes_of_main();
	add_to_open_frames(&now, -1);
	xprof_rec.script_has_ended = true;
}

/* Nodes can be empty: after a fork, after a renaming, and the marker held in reserve. */
static void mark_kept_nodes(conversion *work)
{
	work->kept[xprof_rec.root->index] = true;
	for (const xprof_node *node = xprof_rec.root; node; node = node->newer) {
		if (!node->calls && !node->total.wall_ticks) {
			continue;
		}
		for (const xprof_node *kept = node; kept && !work->kept[kept->index];
			 kept = kept->in_tree ? kept->parent : NULL) {
			work->kept[kept->index] = true;
		}
	}
}

static xprof_end end_of(conversion *work, const xprof_node *node)
{
	if (!node) {
		return (xprof_end){XPROF_NONE, 0};
	}
	const xprof_function *function = &node->symbol->function;
	uint32_t *known = &work->function_of_symbol[node->symbol->id];
	if (!*known) {
		*known = xprof_profile_function(work->profile, function) + 1;
	}
	return (xprof_end){*known - 1, node->recursion};
}

static xprof_costs costs_of(conversion *work, const xprof_node *node)
{
	xprof_costs costs = {.of[XPROF_CT] = (int64_t) node->calls};

	/* The marker only counts the calls that were cut off. Their cost is the deepest recorded frame's own. */
	if (node->symbol == xprof_rec.too_deep) {
		return costs;
	}
	int64_t wall_ticks = (int64_t) node->total.wall_ticks;
	int64_t cpu_ticks = wall_ticks - (int64_t) node->total.waiting_ticks;

	work->ran_backwards |= wall_ticks < 0;
	costs.of[XPROF_WT] = (int64_t) ((double) MAX(0, wall_ticks) * work->ns_per_tick);
	if (xprof_rec.meters.use_cpu) {
		costs.of[XPROF_CPU] = (int64_t) ((double) MAX(0, cpu_ticks) * work->ns_per_tick);
	}
	costs.of[XPROF_MU] = (int64_t) (node->total.memory_bytes + (node->parent ? 0 : work->cleaned_up_bytes));
	costs.of[XPROF_PMU] = (int64_t) node->total.peak_bytes;
	costs.of[XPROF_ALLOC] = (int64_t) node->total.allocated.bytes;
	costs.of[XPROF_ALLOC_CT] = (int64_t) node->total.allocated.blocks;
	return costs;
}

static void convert_nodes(conversion *work)
{
	for (const xprof_node *node = xprof_rec.root; node; node = node->newer) {
		if (!work->kept[node->index]) {
			continue;
		}
		xprof_costs costs = costs_of(work, node);
		xprof_end caller = end_of(work, node->parent);
		xprof_end callee = end_of(work, node);

		uint32_t edge = xprof_profile_add_edge(work->profile, caller, callee, &costs);

		if (node->in_tree) {
			uint32_t parent = node->parent ? work->index_of_node[node->parent->index] : XPROF_NONE;

			work->edge_of_tree_node[work->profile->node_count] = edge;
			work->index_of_node[node->index] =
				xprof_profile_append_node(work->profile, parent, callee.function, &costs);
		} else if (xprof_rec.root->in_tree) {
			work->profile->shortened = true;
		}
	}
}

static void add_held(xprof_costs *sum, const xprof_costs *costs)
{
	for (int metric = XPROF_LIVE; metric <= XPROF_AT_PEAK; metric++) {
		sum->of[metric] += costs->of[metric];
	}
}

/* The index of the node that shows this one's blocks: itself, unless it is a marker or is not kept. */
static uint32_t holder_for(const conversion *work, const xprof_node *node)
{
	if (!work->kept[node->index] && node->heir && work->kept[node->heir]) {
		return node->heir;
	}
	if (node->parent && (!work->kept[node->index] || node->symbol == xprof_rec.too_deep)) {
		node = node->parent;
	}
	return work->kept[node->index] ? node->index : xprof_rec.root->index;
}

/* The ledger has each node's own blocks. They are summed up the tree, and from there into the edges. */
static void convert_holdings(conversion *work)
{
	xprof_profile *profile = work->profile;

	for (const xprof_node *node = xprof_rec.root; node; node = node->newer) {
		xprof_costs held = {0};

		if (node->in_tree) {
			xprof_heap_costs(node, &held);
			add_held(&profile->nodes[work->index_of_node[holder_for(work, node)]].costs, &held);
		}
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

static void add_notes(const conversion *work)
{
	xprof_profile *profile = work->profile;
	const xprof_recorder_config *config = &xprof_rec.config;

	if (xprof_rec.has_halted && xprof_rec.store.system_refused) {
		xprof_profile_note(profile, "no_memory",
			"Recording stopped early, because the system had no memory for it; {max_memory} stands for the rest.");
	} else if (xprof_rec.has_halted) {
		xprof_profile_note(profile, "max_memory",
			"Recording stopped at xprof.max_memory (%zu bytes); {max_memory} stands for the rest.", config->max_bytes);
	}
	if (profile->shortened) {
		xprof_profile_note(profile, "max_nodes",
			"The call tree reached xprof.max_nodes (%u), so new stacks were shortened. The edges are exact.",
			config->max_nodes);
	}
	if (profile->shortened && (config->flags & XPROF_FLAG_HEAP)) {
		xprof_profile_note(profile, "heap_shortened",
			"What the shortened stacks hold of the heap counts for their deepest frame in the tree.");
	}
	if (xprof_rec.samples.is_cut) {
		xprof_profile_note(profile, "max_samples",
			"Only the first %u samples keep their order. All of them count in the tree.", xprof_rec.samples.count);
	}
	if (xprof_rec.doubts & XPROF_DOUBT_TOO_DEEP) {
		xprof_profile_note(profile, "max_depth",
			"Calls deeper than xprof.max_depth (%d) are charged to the deepest recorded frame; {max_depth} marks where.",
			config->max_depth);
	}
	if (xprof_rec.doubts & XPROF_DOUBT_NO_STACK) {
		xprof_profile_note(profile, "no_stack",
			"The proxy hook ran out of C stack, so deeper calls are charged to the deepest recorded frame; "
			"{max_depth} marks where. xprof.hook=observer has no such limit.");
	}
	if (xprof_rec.doubts & XPROF_DOUBT_OUT_OF_ORDER) {
		xprof_profile_note(profile, "out_of_order",
			"Some calls did not return in order, as with coroutines that are not fibers, so callers may be wrong.");
	}
	if (work->ran_backwards || xprof_rec.meters.ran_backwards) {
		xprof_profile_note(profile, "clock_backwards",
			"The clock ran backwards, so some times are wrong. Set xprof.pin_cpu=1 or xprof.clock=monotonic.");
	}
	if (xprof_rec.meters.heap_was_replaced) {
		xprof_profile_note(
			profile, "heap_replaced", "Another extension replaced the Zend heap, so memory figures may be wrong.");
	}
}

xprof_profile *xprof_recorder_profile(void)
{
	xprof_readings now = xprof_meters_read(&xprof_rec.meters);
	conversion work = {
		.ns_per_tick = xprof_meters_ns_per_tick(&xprof_rec.meters),
		.profile = xprof_profile_new(xprof_metrics_of_flags(xprof_rec.config.flags)),
		.function_of_symbol = calloc(xprof_rec.symbols.count, sizeof(uint32_t)),
		.index_of_node = calloc(xprof_rec.node_count, sizeof(uint32_t)),
		.edge_of_tree_node = calloc(xprof_rec.node_count, sizeof(uint32_t)),
		.kept = calloc(xprof_rec.node_count, 1),
	};
	bool done = work.profile && work.function_of_symbol && work.index_of_node && work.edge_of_tree_node && work.kept;

	if (done) {
		work.profile->meta.flags = xprof_rec.config.flags;
		add_to_open_frames(&now, 1);
		work.cleaned_up_bytes = xprof_rec.script_has_ended ? xprof_rec.main_self_bytes - self_bytes_of_main() : 0;
		mark_kept_nodes(&work);
		convert_nodes(&work);
		add_to_open_frames(&now, -1);
		if ((xprof_rec.config.flags & XPROF_FLAG_HEAP) && !work.profile->failed) {
			convert_holdings(&work);
		}
		convert_samples(&work);
		add_notes(&work);
		done = !work.profile->failed;
	}
	free(work.function_of_symbol);
	free(work.index_of_node);
	free(work.edge_of_tree_node);
	free(work.kept);
	if (!done) {
		xprof_profile_free(work.profile);
		return NULL;
	}
	return work.profile;
}
