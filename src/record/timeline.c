#include "src/record/state.h"

/* Pruning leaves at most this many spans, and three times as many again for named frames and their callers. */
#define USUAL_SPANS 4096
#define NAMED_FACTOR 3

/* It leaves room for this share of them, however much is still to come. */
#define LEAST_SHARE 4

/* A small xprof.max_memory gets one usual span for so many of its bytes. */
#define BUDGET_BYTES_PER_SPAN 4096
#define LEAST_SPANS 8

#define SPANS_PER_STRETCH 4
#define FIRST_STRETCH_BITS 10
/* About a microsecond, which is the least that a report tells from nothing. */
#define FIRST_MIN_TICKS 2048

#define LENGTH_BITS 65

/* Joins a short span to the one before, or lets it take that one's place if that is short too. There is room. */
static zend_always_inline void place(xprof_timeline_builder *timeline, const xprof_recorded_span *span)
{
	xprof_recorded_span *last = timeline->spans + timeline->count - 1;
	const bool can_join = span->is_joined || !xprof_timeline_keeps(timeline, span);

	/* The first span is a sentinel that is always kept. */
	while ((last->depth > span->depth || last->lane != span->lane) && !xprof_timeline_keeps(timeline, last)) {
		last--;
	}
	if (last->depth == span->depth && last->lane == span->lane) {
		const bool is_short = !xprof_timeline_keeps(timeline, last);

		if (can_join && (is_short || last->is_joined) && last->symbol == span->symbol
			&& span->start_ticks - (last->start_ticks + last->ticks) < timeline->min_ticks
			&& span->calls <= UINT32_MAX - last->calls) {
			last->ticks = span->start_ticks + span->ticks - last->start_ticks;
			last->calls += span->calls;
			last->is_joined = true;
			timeline->count = (uint32_t) (last + 1 - timeline->spans);
			return;
		}
		last -= is_short;
	}
	last[1] = *span;
	timeline->count = (uint32_t) (last + 2 - timeline->spans);
}

/* Applies the thresholds to all spans. */
static void replay(xprof_timeline_builder *timeline)
{
	const uint32_t count = timeline->count;
	uint32_t kept = 1;

	timeline->count = 1;
	for (uint32_t i = 1; i < count; i++) {
		const xprof_recorded_span span = timeline->spans[i];

		place(timeline, &span);
	}
	for (uint32_t i = 1; i < timeline->count; i++) {
		timeline->spans[kept] = timeline->spans[i];
		kept += xprof_timeline_keeps(timeline, &timeline->spans[i]);
	}
	timeline->count = kept;
}

/* The number's length in bits, or one more where it is rounded up. A double's exponent says so without a loop. */
static zend_always_inline unsigned bits_of(uint64_t number)
{
	const double real = (double) (int64_t) number;
	uint64_t raw;

	memcpy(&raw, &real, sizeof(raw));
	return number ? (unsigned) (raw >> 52 & 0x7FF) - 1022 : 0;
}

/* Raises a threshold, to a power of two, until at most `allowed` lengths reach it. `counts` has them by their bits. */
static bool raise_threshold(uint64_t *min_ticks, const uint32_t counts[LENGTH_BITS], uint32_t allowed)
{
	uint32_t reaching = 0;

	for (unsigned bits = LENGTH_BITS; bits-- > 0;) {
		reaching += counts[bits];
		if (reaching > allowed) {
			*min_ticks = (uint64_t) 1 << MIN(bits, 63);
			return true;
		}
	}
	return false;
}

/* Returns whether a threshold had to rise. */
static bool raise_thresholds(xprof_timeline_builder *timeline)
{
	const xprof_recorded_span *end = timeline->spans + timeline->count;
	uint32_t usual[LENGTH_BITS] = {0}, named[LENGTH_BITS] = {0};

	for (const xprof_recorded_span *span = timeline->spans + 1; span < end; span++) {
		usual[bits_of(span->ticks)] += span->ticks >= timeline->min_ticks;
	}
	/* The blocks that are still to be folded will want their share, and leaving it now saves pruning again. */
	const xprof_backlog *backlog = &xprof_rec.backlog;
	const uint64_t allowed =
		timeline->usual_count * (backlog->folded_count + 1) / (backlog->folded_count + MAX(1, backlog->count));
	const bool rose =
		raise_threshold(&timeline->min_ticks, usual, (uint32_t) MAX(allowed, timeline->usual_count / LEAST_SHARE));

	for (const xprof_recorded_span *span = timeline->spans + 1; span < end; span++) {
		if (span->named_ticks >= timeline->min_named_ticks && span->ticks < timeline->min_ticks) {
			named[bits_of(span->named_ticks)]++;
		}
	}
	return raise_threshold(&timeline->min_named_ticks, named, timeline->usual_count * NAMED_FACTOR) || rose;
}

static zend_never_inline void prune(xprof_timeline_builder *timeline)
{
	timeline->min_ticks = MAX(timeline->min_ticks, FIRST_MIN_TICKS);
	raise_thresholds(timeline);
	/* Joining can make too many spans that are long enough. */
	do {
		replay(timeline);
	} while (raise_thresholds(timeline));
	timeline->prune_at = timeline->count + timeline->usual_count;
}

/* Without memory to grow, it makes do with fewer spans. */
static zend_never_inline void make_room(xprof_timeline_builder *timeline)
{
	if (timeline->count >= timeline->prune_at) {
		prune(timeline);
	}
	while (timeline->count == timeline->capacity
		&& !XPROF_STORE_GROW(&xprof_rec.store, timeline->spans, timeline->capacity, 0)) {
		timeline->usual_count = timeline->capacity / (2 + NAMED_FACTOR);
		prune(timeline);
	}
}

static zend_always_inline bool ends_in_short_span(const xprof_timeline_builder *timeline)
{
	return !xprof_timeline_keeps(timeline, &timeline->spans[timeline->count - 1]);
}

void xprof_timeline_add(xprof_timeline_builder *timeline, const xprof_recorded_span *span, bool may_repeat)
{
	if (UNEXPECTED(span->depth >= XPROF_MAX_SPAN_DEPTH)) {
		timeline->was_too_deep |= xprof_timeline_keeps(timeline, span);
		return;
	}
	if (UNEXPECTED(timeline->count >= MIN(timeline->prune_at, timeline->capacity))) {
		make_room(timeline);
	}
	place(timeline, span);
	while (!may_repeat && timeline->spans[timeline->count - 1].depth >= span->depth && ends_in_short_span(timeline)) {
		timeline->count--;
	}
	const xprof_recorded_span *last = &timeline->spans[timeline->count - 1];
	const bool is_joining = ends_in_short_span(timeline) || (may_repeat && last->is_joined);

	timeline->joining_levels = !is_joining ? 0 : last->lane == span->lane ? last->depth + 1 : UINT32_MAX;
}

void xprof_timeline_advance(xprof_timeline_builder *timeline, uint64_t now_ticks, uint64_t heap_bytes)
{
	uint64_t *stretches = timeline->stretch_bytes;

	stretches[timeline->stretch] = timeline->bytes;
	for (; now_ticks >> timeline->stretch_bits >= timeline->stretch_capacity; timeline->stretch_bits++) {
		for (uint32_t i = 0; i <= timeline->stretch; i++) {
			stretches[i / 2] = i % 2 ? MAX(stretches[i / 2], stretches[i]) : stretches[i];
		}
		timeline->stretch /= 2;
	}
	while (timeline->stretch < now_ticks >> timeline->stretch_bits) {
		stretches[++timeline->stretch] = heap_bytes;
	}
	timeline->bytes = stretches[timeline->stretch];
	timeline->stretch_end_ticks = (uint64_t) (timeline->stretch + 1) << timeline->stretch_bits;
}

void xprof_timeline_restart(xprof_timeline_builder *timeline, uint64_t heap_bytes)
{
	if (!timeline->is_on) {
		return;
	}
	timeline->spans[0] = (xprof_recorded_span){.ticks = UINT64_MAX, .lane = UINT32_MAX};
	timeline->count = 1;
	timeline->prune_at = timeline->usual_count + 2;
	timeline->min_ticks = 0;
	timeline->min_named_ticks = 1;
	timeline->was_too_deep = false;
	timeline->joining_levels = 0;
	timeline->stretch = 0;
	timeline->stretch_bits = FIRST_STRETCH_BITS;
	timeline->stretch_end_ticks = (uint64_t) 1 << FIRST_STRETCH_BITS;
	timeline->bytes = heap_bytes;
}

bool xprof_timeline_start(xprof_timeline_builder *timeline)
{
	xprof_store *store = &xprof_rec.store;

	if (!xprof_recorder_has(XPROF_FLAG_TIMELINE) || xprof_recorder_has(XPROF_FLAG_SAMPLE)) {
		return true;
	}
	timeline->usual_count =
		(uint32_t) MAX(LEAST_SPANS, MIN(xprof_rec.config.max_bytes / BUDGET_BYTES_PER_SPAN, USUAL_SPANS));
	timeline->is_on = XPROF_STORE_GROW(store, timeline->spans, timeline->capacity, LEAST_SPANS * 2)
		&& XPROF_STORE_GROW(
			store, timeline->stretch_bytes, timeline->stretch_capacity, timeline->usual_count / SPANS_PER_STRETCH);
	xprof_timeline_restart(timeline, 0);
	return timeline->is_on;
}

void xprof_timeline_free(xprof_timeline_builder *timeline)
{
	xprof_store_return(&xprof_rec.store, timeline->spans, timeline->capacity * sizeof(xprof_recorded_span));
	xprof_store_return(&xprof_rec.store, timeline->stretch_bytes, timeline->stretch_capacity * sizeof(uint64_t));
}
