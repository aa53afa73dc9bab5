#include "src/profile/lanes.h"

#include "src/profile/spans.h"

static bool choose_lanes(xprof_span *spans, uint32_t count, uint32_t first_lane)
{
	int64_t *ends_ns = calloc((size_t) count + 1, sizeof(int64_t));

	if (!ends_ns) {
		return false;
	}
	for (uint32_t i = 0; i < count; i++) {
		uint32_t lane = 0;

		while (ends_ns[lane] > spans[i].at_ns) {
			lane++;
		}
		ends_ns[lane] = xprof_span_end_ns(&spans[i]);
		spans[i].lane = first_lane + lane;
	}
	free(ends_ns);
	return true;
}

bool xprof_lanes_add(xprof_timeline *timeline, xprof_span *spans, uint32_t count)
{
	uint32_t old = timeline->span_count, first_lane = 1;
	xprof_span *all = realloc(timeline->spans, ((size_t) old + count) * sizeof(xprof_span));

	if (!all) {
		return false;
	}
	timeline->spans = all;
	for (uint32_t i = 0; i < old; i++) {
		first_lane = MAX(first_lane, all[i].lane + 1);
	}
	if (!choose_lanes(spans, count, first_lane)) {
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
