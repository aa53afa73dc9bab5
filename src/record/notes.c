#include "src/record/notes.h"

#include "src/record/state.h"

/* Where the heap was not seen to grow, a spike inside a call may still be hidden, if there was this much room for one.
 */
#define NOTABLE_ROOM_BYTES (2 << 20)

/* Less than this share of the growth misleads nobody. */
#define NOTABLE_SHARE 10

static void add_note_on_peak(xprof_profile *profile)
{
	const xprof_fold_state *fold = &xprof_rec.fold;
	const uint64_t growth_bytes = (uint64_t) profile->edges[XPROF_MAIN].costs.of[XPROF_PMU];

	if (fold->hidden_bytes >= (fold->has_grown ? XPROF_NOTABLE_GROWTH_BYTES : NOTABLE_ROOM_BYTES)
		&& fold->hidden_bytes >= growth_bytes / NOTABLE_SHARE) {
		profile->meta.peak_hidden = 1;
		xprof_profile_note(profile, "earlier_peak",
			"A memory peak from before the profile hides its own, so pmu is too low. Call memory_reset_peak_usage() "
			"first (PHP 8.2 and later), or use the flag heap.");
	}
}

void xprof_recorder_add_notes(xprof_profile *profile)
{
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
	if (xprof_rec.warnings & XPROF_WARN_TOO_DEEP) {
		xprof_profile_note(profile, "max_depth",
			"Calls deeper than xprof.max_depth (%d) are charged to the deepest recorded frame; {max_depth} marks where.",
			config->max_depth);
	}
	if (xprof_rec.warnings & XPROF_WARN_NO_STACK) {
		xprof_profile_note(profile, "no_stack",
			"The proxy hook ran out of C stack, so deeper calls are charged to the deepest recorded frame; "
			"{max_depth} marks where. xprof.hook=observer has no such limit.");
	}
	if (xprof_rec.warnings & XPROF_WARN_OUT_OF_ORDER) {
		xprof_profile_note(profile, "out_of_order",
			"Some calls did not return in order, as with coroutines that are not fibers, so callers may be wrong.");
	}
	if (xprof_rec.warnings & XPROF_WARN_UNSEEN_FREES) {
		xprof_profile_note(profile, "observer_memory",
			"Under the observer hook, memory inside a local stream or a builtin class's object counts as freed by the "
			"function's caller. The flag heap shows what is kept.");
	}
	if (xprof_rec.meters.ran_backwards) {
		xprof_profile_note(profile, "clock_backwards",
			"The clock ran backwards, so some times are wrong. Set xprof.pin_cpu=1 or xprof.clock=monotonic.");
	}
	if (xprof_rec.meters.heap_was_replaced) {
		xprof_profile_note(
			profile, "heap_replaced", "Another extension replaced the Zend heap, so memory figures may be wrong.");
	}
	if (xprof_rec.warnings & XPROF_WARN_NOT_CALIBRATED) {
		xprof_profile_note(profile, "not_calibrated",
			"The hook's cost could not be measured, so the times still include some of xprof's own work.");
	}
	add_note_on_peak(profile);
}
