/* XPROF_FLAG_HOLDERS: decides when to walk the heap. It costs nothing in between. */

#include "src/probes/holders/probe.h"

#include "src/base/layouts.h"
#include "src/engine/ending.h"
#include "src/engine/probe.h"
#include "src/platform/os.h"
#include "src/probes/heap/ledger.h"
#include "src/probes/holders/attribute.h"
#include "src/probes/holders/describe.h"
#include "src/probes/holders/dominators.h"
#include "src/probes/sampler/probe.h"

/* A walk that takes more than this gives its memory back to the system. */
#define MANY_NODES 100000

typedef struct {
	bool exists;
	xprof_holders *holders; /* NULL if the walk ran out of memory */
	xprof_buffer pinned_by;
	size_t heap_bytes;
	bool ignored_counts;
	bool had_too_many_paths;
} result;

typedef struct {
	volatile bool is_walking;
	bool is_final;
	result kept;
} holders_state;

ZEND_TLS holders_state probe;

static void free_result(void)
{
	xprof_holders_free(probe.kept.holders);
	xprof_buffer_free(&probe.kept.pinned_by);
}

static void analyse(result *found, xprof_visitor *walk, xprof_store *store)
{
	xprof_heap_graph graph;
	xprof_paths paths = {.store = store};
	const bool done = xprof_heap_graph_build(&graph, walk, store) && xprof_dominators_find(&graph)
		&& xprof_paths_start(&paths, store) && xprof_attribute(&paths, &graph, walk);

	xprof_heap_graph_free(&graph);
	if (done) {
		xprof_paths_name_pinning(&paths, &found->pinned_by);
	}
	found->holders = done ? xprof_paths_describe(&paths) : NULL;
	found->ignored_counts = graph.ignores_counts;
	found->had_too_many_paths = paths.is_full;
	xprof_paths_free(&paths);
	if (graph.count > MANY_NODES) {
		xprof_os_return_free_memory();
	}
}

static void walk_heap(void)
{
	xprof_visitor walk = {.after_fatal_error = xprof_ending_was_fatal() || CG(unclean_shutdown)};
	const int saved_errno = errno;

	probe.is_walking = true;
	free_result();
	probe.kept = (result){.exists = true, .heap_bytes = zend_memory_usage(false)};
	xprof_recorder_pause();
	xprof_sampler_pause();

	/* A copy of the budget: all is given back, and a failure here is no failure of the recording. */
	xprof_store store = {.budget_bytes = xprof_recorder_store()->budget_bytes};
	if (xprof_heap_map_open(&walk.map, &store)) {
		analyse(&probe.kept, &walk, &store);
	}
	xprof_heap_map_close(&walk.map, &store);
	xprof_sampler_unpause();
	xprof_recorder_leave_out_pause();
	probe.is_walking = false;
	errno = saved_errno;
}

bool xprof_holders_is_walking(void)
{
	return probe.is_walking;
}

static void stop(void)
{
	free_result();
	probe = (holders_state){0};
}

static void forked(void)
{
	probe.is_final = probe.kept.exists = false;
}

static void freeze(void)
{
	if (!probe.is_final) {
		walk_heap();
		probe.is_final = true;
	}
}

static void add_notes(xprof_profile *profile, const result *found)
{
	if (!found->holders) {
		xprof_profile_note(profile, "holders_max_memory",
			"What keeps the memory is not known, because the walk over %u objects needed more than was left of "
			"xprof.max_memory. Allow 100 bytes for each object.",
			EG(objects_store).top - 1);
		profile->meta.flags &= ~(uint32_t) XPROF_FLAG_HOLDERS;
		return;
	}
	if (found->ignored_counts) {
		xprof_profile_note(profile, "holders_in_collection",
			"The script ended inside the cycle collector, so what only PHP or an extension holds may count as cycles.");
	}
	if (found->had_too_many_paths) {
		xprof_profile_note(profile, "holders_max_paths",
			"The heap has too many different paths, so some of the longer ones count in the path that they begin with.");
	}
	if (!found->heap_bytes) {
		xprof_profile_note(profile, "holders_no_total",
			"This allocator does not know the size of the heap, so what keeps the memory has no unattributed rest.");
	}
}

static bool copy_holders(xprof_profile *profile)
{
	uint32_t *nodes = calloc((size_t) xprof_heap.capacity + 1, sizeof(uint32_t));

	for (uint32_t owner = 0; nodes && owner < xprof_heap.capacity; owner++) {
		nodes[owner] = xprof_heap.holdings[owner].node;
	}
	const bool done = nodes && xprof_holders_merge(&profile->holders, probe.kept.holders, nodes, 1);

	free(nodes);
	return done;
}

static void update(void)
{
	if (!probe.is_final && !(probe.kept.exists && xprof_ending_was_missed())) {
		walk_heap();
	}
}

static void before_teardown(void)
{
	update();
	probe.is_final = true;
}

static void finish(xprof_profile *profile)
{
	update();
	profile->failed |= !copy_holders(profile);
	xprof_profile_set_text(profile, &profile->meta.pinned_by, xprof_buffer_text(&probe.kept.pinned_by));
	add_notes(profile, &probe.kept);
}

void xprof_holders_add_now(xprof_profile *profile)
{
	if (xprof_layouts_refusal()) {
		xprof_profile_note(
			profile, "holders_refused", "What keeps the memory is not known, because %s.", xprof_layouts_refusal());
		return;
	}
	profile->meta.flags |= XPROF_FLAG_HOLDERS;
	finish(profile);
	stop();
}

const xprof_probe xprof_holders_probe = {
	.flags = XPROF_FLAG_HOLDERS,
	.refusal = xprof_layouts_refusal,
	.install = xprof_roots_startup,
	.forked = forked,
	.script_may_end = walk_heap,
	.script_ends = freeze,
	.before_teardown = before_teardown,
	.finish = finish,
	.stop = stop,
};
