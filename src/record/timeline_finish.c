/* Turns the recorded spans and stretches into a profile's timeline. */

#include "src/record/state.h"

#define DEPTH_BITS 10
#define DIGIT_BITS 11
#define DIGITS (1 << DIGIT_BITS)

static uint64_t sort_key(const xprof_span *span)
{
	return (uint64_t) span->at_ns << DEPTH_BITS | span->depth;
}

/* A radix sort: it keeps calls that start together in their order, and qsort() would take as long as a short request.
 */
static bool sort_spans(xprof_timeline *timeline, int64_t last_ns)
{
	xprof_span *sorted = malloc(timeline->span_count * sizeof(xprof_span));
	uint32_t *places = malloc((DIGITS + 1) * sizeof(uint32_t));
	const bool done = sorted && places;
	const uint64_t last_key = (uint64_t) (last_ns + 1) << DEPTH_BITS;

	for (unsigned shift = 0; done && shift < 64 && last_key >> shift; shift += DIGIT_BITS) {
		xprof_span *spans = timeline->spans;

		memset(places, 0, (DIGITS + 1) * sizeof(uint32_t));
		for (uint32_t i = 0; i < timeline->span_count; i++) {
			places[(sort_key(&spans[i]) >> shift) % DIGITS + 1]++;
		}
		for (uint32_t digit = 0; digit < DIGITS; digit++) {
			places[digit + 1] += places[digit];
		}
		for (uint32_t i = 0; i < timeline->span_count; i++) {
			sorted[places[(sort_key(&spans[i]) >> shift) % DIGITS]++] = spans[i];
		}
		timeline->spans = sorted;
		sorted = spans;
	}
	free(sorted);
	free(places);
	return done;
}

/* Fibers that have no span left take no number, and the others count in the order that they appear. */
static bool number_lanes(xprof_timeline *timeline)
{
	xprof_table numbers = {0};
	bool done = true;

	for (uint32_t i = 0; done && i < timeline->span_count; i++) {
		xprof_span *span = &timeline->spans[i];
		const xprof_slot *slot = span->lane ? xprof_table_find(&numbers, span->lane) : NULL;

		if (span->lane) {
			done = slot || xprof_table_add(&numbers, span->lane, numbers.count + 1);
			span->lane = (uint32_t) (slot ? slot->value : numbers.count);
		}
	}
	xprof_table_free(&numbers);
	return done;
}

static bool convert_spans(
	xprof_timeline *timeline, const xprof_timeline_builder *all, const uint32_t *function_of_symbol, double ns_per_tick)
{
	const int64_t end_ns = xprof_ticks_to_ns(xprof_rec.fold.now_ticks, ns_per_tick);

	timeline->spans = malloc(all->count * sizeof(xprof_span));
	if (!timeline->spans) {
		return false;
	}
	timeline->spans[timeline->span_count++] = (xprof_span){.wall_ns = end_ns, .function = XPROF_MAIN, .calls = 1};
	for (const xprof_recorded_span *span = all->spans + 1; span < all->spans + all->count; span++) {
		const int64_t at_ns = xprof_ticks_to_ns(span->start_ticks, ns_per_tick);

		if (xprof_timeline_keeps(all, span) && (!span->symbol || function_of_symbol[span->symbol])) {
			timeline->spans[timeline->span_count++] = (xprof_span){
				.at_ns = at_ns,
				.wall_ns = xprof_ticks_to_ns(span->start_ticks + span->ticks, ns_per_tick) - at_ns,
				.function = span->symbol ? function_of_symbol[span->symbol] - 1 : XPROF_SPAN_SUSPENDED,
				.depth = span->depth,
				.lane = span->lane,
				.calls = span->calls,
			};
		}
	}
	timeline->complete_from_ns = all->min_ticks ? xprof_ticks_to_ns(all->min_ticks, ns_per_tick) + 2 : 0;
	return sort_spans(timeline, end_ns) && number_lanes(timeline);
}

static bool convert_memory(xprof_timeline *timeline, const xprof_timeline_builder *recorded, double ns_per_tick)
{
	timeline->memory = malloc((recorded->stretch + 1) * sizeof(xprof_memory_point));
	for (uint32_t i = 0; timeline->memory && i <= recorded->stretch; i++) {
		const int64_t bytes = (int64_t) (i < recorded->stretch ? recorded->stretch_bytes[i] : recorded->bytes);

		if (!i || bytes != timeline->memory[timeline->memory_count - 1].bytes) {
			timeline->memory[timeline->memory_count++] =
				(xprof_memory_point){xprof_ticks_to_ns((uint64_t) i << recorded->stretch_bits, ns_per_tick), bytes};
		}
	}
	return timeline->memory != NULL;
}

void xprof_timeline_finish(xprof_profile *profile, const uint32_t *function_of_symbol, double ns_per_tick)
{
	const xprof_timeline_builder *recorded = &xprof_rec.timeline;
	/* The open frames' spans go into a copy, as the recording may go on. The budget is not for the profile. */
	const size_t budget_bytes = xprof_rec.store.budget_bytes;
	xprof_timeline_builder all = *recorded;

	all.spans = malloc(all.capacity * sizeof(xprof_recorded_span));
	if (!all.spans) {
		profile->failed = true;
		return;
	}
	memcpy(all.spans, recorded->spans, all.count * sizeof(xprof_recorded_span));
	xprof_rec.store.budget_bytes = SIZE_MAX;
	xprof_call_stacks_add_open_spans(&all);
	xprof_rec.store.budget_bytes = budget_bytes;

	profile->failed |= !convert_spans(&profile->timeline, &all, function_of_symbol, ns_per_tick)
		|| (xprof_recorder_has(XPROF_FLAG_MEMORY) && !convert_memory(&profile->timeline, recorded, ns_per_tick));
	if (all.was_too_deep) {
		xprof_profile_note(
			profile, "timeline_depth", "The timeline leaves out calls that are %d or more deep.", XPROF_MAX_SPAN_DEPTH);
	}
	free(all.spans);
}
