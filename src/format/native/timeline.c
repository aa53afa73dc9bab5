/* The native file's `timeline`: the spans and the memory curve. */

#include "src/format/native/table.h"
#include "src/profile/check.h"

static void read_spans(xprof_native_reader *in, xprof_timeline *timeline)
{
	const xprof_native_range ranges[] = {{-1, (int64_t) in->profile->function_count - 1}, {0, XPROF_MAX_TALLY},
		{0, XPROF_MAX_TALLY}, {0, XPROF_NATIVE_MAX_INDEX}, {0, XPROF_NATIVE_MAX_INDEX}, {0, UINT32_MAX}};
	xprof_table_reader table;
	const int64_t *cells = table.cells;

	for (xprof_table_reader_begin(&table, in, ranges, 6, 0); xprof_table_reader_next(&table);) {
		in->profile->failed |= !XPROF_ARRAY_GROW(timeline->spans, timeline->span_count);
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
	xprof_table_reader table;
	const int64_t *cells = table.cells;

	for (xprof_table_reader_begin(&table, in, ranges, 2, 0); xprof_table_reader_next(&table);) {
		in->profile->failed |= !XPROF_ARRAY_GROW(timeline->memory, timeline->memory_count);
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
		if (xprof_text_is(key, "complete_from")) {
			timeline->complete_from_ns = xprof_json_integer(in->json, 0, INT64_MAX);
		} else if (xprof_text_is(key, "spans")) {
			read_spans(in, timeline);
		} else if (xprof_text_is(key, "memory")) {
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
	xprof_table_writer table;

	xprof_put_format(out, "{\"complete_from\":%lld,\n\"spans\":", (long long) timeline->complete_from_ns);
	if (xprof_table_writer_begin(&table, out, "^^0^01")) {
		for (uint32_t i = 0; i < timeline->span_count; i++) {
			const xprof_span *span = &timeline->spans[i];

			XPROF_TABLE_PUT(&table, xprof_native_index(span->function), span->at_ns, span->wall_ns, span->depth,
				span->lane, span->calls);
		}
		xprof_table_writer_end(&table);
	}
	xprof_put_string(out, ",\n\"memory\":");
	if (xprof_table_writer_begin(&table, out, "^^")) {
		for (uint32_t i = 0; i < timeline->memory_count; i++) {
			XPROF_TABLE_PUT(&table, timeline->memory[i].at_ns, timeline->memory[i].bytes);
		}
		xprof_table_writer_end(&table);
	}
	xprof_put_char(out, '}');
}

static bool has_timeline(const xprof_profile *profile)
{
	return profile->timeline.span_count > 0;
}

const xprof_native_member xprof_native_timeline = {
	.key = "timeline", .read = read_timeline, .write = write_timeline, .is_in = has_timeline};
