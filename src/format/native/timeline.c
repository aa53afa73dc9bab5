/* The native file's `timeline`: the spans and the memory curve. */

#include "src/format/native/member.h"
#include "src/profile/check.h"

/* The array with room for item number `count`. It is as it was if the profile has failed. */
static void *grow(xprof_profile *profile, void *items, uint32_t count, size_t item_bytes)
{
	void *grown = xprof_array_grow(items, count, item_bytes);

	profile->failed |= !grown;
	return grown ? grown : items;
}

static void read_spans(xprof_native_reader *in, xprof_timeline *timeline)
{
	const xprof_native_range ranges[] = {{-1, (int64_t) in->profile->function_count - 1}, {0, XPROF_MAX_TALLY},
		{0, XPROF_MAX_TALLY}, {0, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_NATIVE_MAX_INDEX}, {0, UINT32_MAX}};
	int64_t cells[6] = {0};

	for (xprof_json_open(in->json, '['); xprof_native_next_row(in) && xprof_native_cells(in, ranges, 6, 0, cells);) {
		timeline->spans = grow(in->profile, timeline->spans, timeline->span_count, sizeof(xprof_span));
		if (!in->profile->failed) {
			timeline->spans[timeline->span_count++] = (xprof_span){.function = (uint32_t) cells[0],
				.at_ns = cells[1],
				.wall_ns = cells[2],
				.depth = (uint32_t) cells[3],
				.lane = (uint32_t) cells[4],
				.calls = (uint32_t) cells[5]};
		}
	}
}

static void read_memory(xprof_native_reader *in, xprof_timeline *timeline)
{
	static const xprof_native_range ranges[] = {{0, XPROF_MAX_TALLY}, {0, XPROF_MAX_TALLY}};
	int64_t cells[2] = {0};

	for (xprof_json_open(in->json, '['); xprof_native_next_row(in) && xprof_native_cells(in, ranges, 2, 0, cells);) {
		timeline->memory = grow(in->profile, timeline->memory, timeline->memory_count, sizeof(xprof_memory_point));
		if (!in->profile->failed) {
			timeline->memory[timeline->memory_count++] = (xprof_memory_point){cells[0], cells[1]};
		}
	}
}

static void read_timeline(xprof_native_reader *in)
{
	xprof_timeline *timeline = &in->profile->timeline;
	xprof_text key;

	for (xprof_json_open(in->json, '{'); xprof_json_next_member(in->json, &key);) {
		if (xprof_native_is(key, "complete_from")) {
			timeline->complete_from_ns = xprof_json_integer(in->json, 0, INT64_MAX);
		} else if (xprof_native_is(key, "spans")) {
			read_spans(in, timeline);
		} else if (xprof_native_is(key, "memory")) {
			read_memory(in, timeline);
		} else {
			xprof_json_skip(in->json);
		}
	}
	if (!xprof_failed(in->error)) {
		xprof_check_timeline(in->profile, in->error);
	}
}

static void write_timeline(xprof_output *out, const xprof_profile *profile)
{
	const xprof_timeline *timeline = &profile->timeline;
	char *at;

	xprof_put_format(out, "{\"complete_from\":%lld,\n\"spans\":[", (long long) timeline->complete_from_ns);
	for (uint32_t i = 0; i < timeline->span_count && (at = xprof_native_begin_numbers(out, i, 6)); i++) {
		const xprof_span *span = &timeline->spans[i];

		at = xprof_native_add_index(at, span->function);
		at = xprof_native_add_number(at, span->at_ns);
		at = xprof_native_add_number(at, span->wall_ns);
		at = xprof_native_add_index(at, span->depth);
		at = xprof_native_add_index(at, span->lane);
		xprof_native_finish_numbers(out, xprof_native_add_number(at, span->calls));
	}
	xprof_put_string(out, "],\n\"memory\":[");
	for (uint32_t i = 0; i < timeline->memory_count && (at = xprof_native_begin_numbers(out, i, 2)); i++) {
		at = xprof_native_add_number(at, timeline->memory[i].at_ns);
		xprof_native_finish_numbers(out, xprof_native_add_number(at, timeline->memory[i].bytes));
	}
	xprof_put_string(out, "]}");
}

static bool has_timeline(const xprof_profile *profile)
{
	return profile->timeline.span_count > 0;
}

const xprof_native_member xprof_native_timeline = {
	.key = "timeline", .read = read_timeline, .write = write_timeline, .is_in = has_timeline};
