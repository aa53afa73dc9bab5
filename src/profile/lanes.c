#include "src/profile/lanes.h"

#include "src/profile/spans.h"

uint32_t xprof_lanes_count(const xprof_timeline *timeline)
{
	uint32_t count = 1;

	for (uint32_t i = 0; i < timeline->span_count; i++) {
		count = MAX(count, timeline->spans[i].lane + 1);
	}
	return count;
}

static bool choose_lanes(xprof_span *spans, uint32_t count, uint32_t first_lane)
{
	xprof_arena arena = {0};
	int64_t *ends_ns = XPROF_ARENA_ARRAY(&arena, count, int64_t);

	for (uint32_t i = 0; ends_ns && i < count; i++) {
		uint32_t lane = 0;

		while (lane < i && ends_ns[lane] > spans[i].at_ns) {
			lane++;
		}
		ends_ns[lane] = xprof_span_end_ns(&spans[i]);
		spans[i].lane = first_lane + lane;
	}
	return xprof_arena_free(&arena);
}

bool xprof_lanes_add(xprof_timeline *timeline, xprof_span *spans, uint32_t count)
{
	uint32_t old = timeline->span_count;
	xprof_span *all = realloc(timeline->spans, ((size_t) old + count) * sizeof(xprof_span));

	if (!all) {
		return false;
	}
	timeline->spans = all;
	if (!choose_lanes(spans, count, xprof_lanes_count(timeline))) {
		return false;
	}
	timeline->span_count += count;
	for (uint32_t to = old + count; count;) {
		const int64_t at_ns = spans[count - 1].at_ns;
		const bool is_later =
			old && (all[old - 1].at_ns > at_ns || (all[old - 1].at_ns == at_ns && all[old - 1].depth));

		all[--to] = is_later ? all[--old] : spans[--count];
	}
	return true;
}
