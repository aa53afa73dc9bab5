/* XPROF_FLAG_GC: a frame and figures for each cycle collection, and a census of objects. */

#include "src/engine/probe.h"
#include "src/platform/os.h"
#include "src/record/absence.h"

#include "Zend/zend_weakrefs.h"
#include "src/engine/code.h"
#include "src/engine/context.h"
#include "src/probes/sampler/probe.h"

typedef struct {
	xprof_table by_class; /* a class's address => its objects */
	int64_t weak_map_entries;
	bool failed;
} census;

typedef struct {
	bool following;
	bool collecting; /* a destructor may ask for a collection, and gets none */
	xprof_gc_figures figures;
	bool census_is_frozen;
	census frozen;
} collector_state;

ZEND_TLS collector_state collector;

static int (*next_collect)(void);

static int collect_in_frame(void)
{
	const bool traced = xprof_recorder_is_tracing() && !xprof_context_now->muted;

	if (traced) {
		xprof_recorder_open(xprof_code_of_collector());
	}
	xprof_sampler_collection_begins();
	int collected = next_collect();
	xprof_sampler_collection_ends();
	if (traced) {
		xprof_recorder_close();
	}
	return collected;
}

static int collect(void)
{
	zend_gc_status status = {0};

	if (collector.following && !collector.collecting && !xprof_recorder_is_away()) {
		zend_gc_get_status(&status);
	}
	if (!status.num_roots) {
		return next_collect();
	}
	uint64_t start_ns = xprof_os_monotonic_ns();
	collector.collecting = true;
	int collected = collect_in_frame();

	/* Unless a destructor has started another profile. */
	if (collector.collecting) {
		xprof_gc_figures *figures = &collector.figures;
		int64_t pause_ns = (int64_t) (xprof_os_monotonic_ns() - start_ns);

		collector.collecting = false;
		figures->runs++;
		figures->total_pause_ns += pause_ns;
		figures->longest_pause_ns = MAX(figures->longest_pause_ns, pause_ns);
		figures->roots += status.num_roots;
		figures->collected += collected;
	}
	return collected;
}

static void install(void)
{
	next_collect = gc_collect_cycles;
	gc_collect_cycles = collect;
}

static void uninstall(void)
{
	if (gc_collect_cycles == collect) {
		gc_collect_cycles = next_collect;
	}
}

static void stop(void)
{
	xprof_table_free(&collector.frozen.by_class);
	collector = (collector_state){0};
}

static void restart(void)
{
	stop();
	collector.following = true;
}

static bool start(const xprof_engine_config *config)
{
	restart();
	return true;
}

static census take_census(void)
{
	const zend_class_entry *weak_map = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("weakmap"));
	census taken = {0};

	for (uint32_t handle = 1; handle < EG(objects_store).top; handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];
		zend_long entries;

		if (!IS_OBJ_VALID(object) || (OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED)) {
			continue;
		}
		xprof_slot *slot = xprof_table_find(&taken.by_class, (uintptr_t) object->ce);
		if (slot) {
			slot->value++;
		} else {
			taken.failed |= !xprof_table_add(&taken.by_class, (uintptr_t) object->ce, 1);
		}
		if (object->ce == weak_map && object->handlers->count_elements
			&& object->handlers->count_elements(object, &entries) == SUCCESS) {
			taken.weak_map_entries += entries;
		}
	}
	return taken;
}

/* Takes the census now, for all later profiles of this recording. */
static void freeze_census(void)
{
	if (!collector.census_is_frozen) {
		collector.frozen = take_census();
		collector.census_is_frozen = true;
	}
}

/* A debug build of PHP collects once more as it shuts down, which is not the program's doing. */
static void before_teardown(void)
{
	freeze_census();
	collector.following = false;
}

static void describe_census(const census *taken, xprof_profile *profile)
{
	profile->failed |= taken->failed;
	profile->meta.gc.weak_map_entries = taken->weak_map_entries;
	for (size_t i = 0; taken->by_class.slots && i <= taken->by_class.mask; i++) {
		const xprof_slot *slot = &taken->by_class.slots[i];
		const zend_class_entry *class = (const zend_class_entry *) (uintptr_t) slot->key;
		xprof_function named;

		if (!slot->value) {
			continue;
		}
		xprof_entry *entry = xprof_name_class(xprof_code_namer(), class, &named)
			? xprof_map_entry(&profile->meta.objects, named.name)
			: NULL;
		if (!entry) {
			profile->failed = true;
			return;
		}
		entry->number += (int64_t) slot->value;
		profile->meta.gc.weak_references += class == zend_ce_weakref ? (int64_t) slot->value : 0;
	}
}

static void describe(xprof_profile *profile)
{
	profile->meta.gc = collector.figures;
	if (collector.census_is_frozen) {
		describe_census(&collector.frozen, profile);
	} else {
		census now = take_census();

		describe_census(&now, profile);
		xprof_table_free(&now.by_class);
	}
}

const xprof_probe xprof_collector_probe = {
	.flags = XPROF_FLAG_GC,
	.install = install,
	.uninstall = uninstall,
	.start = start,
	.forked = restart,
	.script_ends = freeze_census,
	.before_teardown = before_teardown,
	.finish = describe,
	.stop = stop,
};
