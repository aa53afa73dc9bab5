/*
 * Gathers the timeline of a run of any length in a bounded number of spans.
 *
 * A call is kept if it lasts at least a threshold, which doubles whenever too many do. Shorter calls of one function
 * that follow each other closely are joined, and kept if together they last that long. Named frames, such as
 * statements, have a lower threshold of their own, and keep the spans of their callers too.
 */

#ifndef XPROF_RECORD_TIMELINE_H
#define XPROF_RECORD_TIMELINE_H

#include "src/record/recorder.h"

/* Deeper calls get no span: one deep recursion would otherwise take the room of everything else. */
#define XPROF_MAX_SPAN_DEPTH 1000

typedef struct {
	uint64_t start_ticks;
	uint64_t ticks;
	uint32_t named_ticks; /* the length of the longest named frame in it, itself included; 0 if it has none */
	xprof_symbol symbol;  /* XPROF_NO_FRAME for a suspension */
	uint32_t lane;
	uint32_t depth;
	uint32_t calls;
	bool is_joined;
} xprof_recorded_span;

typedef struct {
	bool is_on;
	bool was_too_deep;
	uint32_t joining_levels; /* while more may be joined to the last span, its depth plus one; otherwise 0 */

	/* In the order that they ended. Those at the end may be too short to keep, but may yet be joined. */
	xprof_recorded_span *spans;
	uint32_t count;
	uint32_t capacity;
	uint32_t prune_at;
	uint32_t usual_count; /* the most that pruning leaves, but for named frames */
	uint64_t min_ticks;
	uint64_t min_named_ticks; /* never 0 */

	/* The most memory in each stretch of time. Two stretches become one whenever all are used. */
	uint64_t *stretch_bytes;
	uint32_t stretch_capacity;
	uint32_t stretch; /* the latest; its figure is in `bytes` */
	unsigned stretch_bits;
	uint64_t stretch_end_ticks;
	uint64_t bytes;
} xprof_timeline_builder;

/* False if memory ran out. */
bool xprof_timeline_start(xprof_timeline_builder *timeline);
void xprof_timeline_restart(xprof_timeline_builder *timeline, uint64_t heap_bytes);
void xprof_timeline_free(xprof_timeline_builder *timeline);

static zend_always_inline bool xprof_timeline_keeps(
	const xprof_timeline_builder *timeline, const xprof_recorded_span *span)
{
	return span->ticks >= timeline->min_ticks || span->named_ticks >= timeline->min_named_ticks;
}

/*
 * Spans come as they end, callees first. `may_repeat` is false if the next call is known to be of something else. Such
 * a span need not come at all if it is not to be kept, unless its depth is less than `joining_levels`.
 */
void xprof_timeline_add(xprof_timeline_builder *timeline, const xprof_recorded_span *span, bool may_repeat);

void xprof_timeline_advance(xprof_timeline_builder *timeline, uint64_t now_ticks, uint64_t heap_bytes);

/* The heap has had `earlier_bytes` since the last time, and has now reached `bytes`. */
static zend_always_inline void xprof_timeline_note_memory(
	xprof_timeline_builder *timeline, uint64_t now_ticks, uint64_t earlier_bytes, uint64_t bytes)
{
	if (UNEXPECTED(now_ticks >= timeline->stretch_end_ticks)) {
		xprof_timeline_advance(timeline, now_ticks, earlier_bytes);
	}
	timeline->bytes = MAX(timeline->bytes, bytes);
}

/* Gives the profile the timeline so far. `function_of_symbol` has the profile's index plus one, or 0. */
void xprof_timeline_finish(xprof_profile *profile, const uint32_t *function_of_symbol, double ns_per_tick);

#endif
