/* The native file's `sources` and `lines`. */

#include "src/format/native/table.h"
#include "src/profile/check.h"
#include "src/profile/lines.h"

static bool has_lines(const xprof_profile *profile)
{
	return profile->lines != NULL;
}

static void read_sources(xprof_native_reader *in)
{
	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; xprof_native_next_row(in); row++) {
		xprof_source source = {0};

		source.function = (uint32_t) xprof_native_number_cell(in, 0, in->profile->function_count - 1);
		source.file = xprof_native_text_cell(in, &in->first);
		source.first_line = (uint32_t) xprof_native_number_cell(in, 1, UINT32_MAX);
		source.last_line = (uint32_t) xprof_native_number_cell(in, source.first_line, UINT32_MAX);
		if (!xprof_native_end_row(in)) {
			return;
		}
		source.file = source.file.length ? source.file : in->profile->functions[source.function].file;
		if (!source.file.length) {
			xprof_fail(in->error, "source %u has no file", row);
		} else if (xprof_profile_source(in->profile, &source) != row && !in->profile->failed) {
			xprof_fail(in->error, "source %u repeats an earlier one", row);
		}
	}
}

static void write_sources(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < profile->lines->source_count; i++) {
		const xprof_source *source = &profile->lines->sources[i];
		const bool is_implied = xprof_text_equals(source->file, profile->functions[source->function].file);

		xprof_native_open_row(out, i);
		xprof_put_int(out, source->function);
		xprof_put_char(out, ',');
		xprof_native_put_text(out, is_implied ? (xprof_text){0} : source->file);
		xprof_put_format(out, ",%u,%u]", source->first_line, source->last_line);
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_sources = {
	.key = "sources", .read = read_sources, .write = write_sources, .is_in = has_lines};

static void read_lines(xprof_native_reader *in)
{
	const xprof_lines *lines = in->profile->lines;
	const xprof_native_range ranges[] = {{0, XPROF_NATIVE_MAX_INDEX}, {1, UINT32_MAX},
		{-1, (int64_t) in->profile->function_count - 1}, {0, XPROF_MAX_TALLY}, {0, XPROF_MAX_TALLY},
		{0, XPROF_MAX_TALLY}};
	xprof_table_reader table;
	const int64_t *cells = table.cells;

	xprof_table_reader_begin(&table, in, ranges, XPROF_COUNT_OF(ranges), 0);
	for (uint32_t row = 0; xprof_table_reader_next(&table); row++) {
		const xprof_line line = {
			(uint32_t) cells[0], (uint32_t) cells[1], (uint32_t) cells[2], {cells[3], cells[4], cells[5]}};
		const xprof_source *source = lines && line.source < lines->source_count ? &lines->sources[line.source] : NULL;

		if (!source || line.number < source->first_line || line.number > source->last_line) {
			xprof_fail(in->error, "row %u of the lines is not within a source", row);
		} else if (MAX(line.cost.ticks, line.cost.cpu_ns) > line.cost.wall_ns) {
			xprof_fail(in->error, "row %u of the lines has too little wall time", row);
		} else if (xprof_profile_add_line(in->profile, &line) != row && !in->profile->failed) {
			xprof_fail(in->error, "row %u of the lines repeats an earlier one", row);
		}
	}
}

static void write_lines(xprof_output *out, const xprof_profile *profile)
{
	xprof_table_writer table;

	if (xprof_table_writer_begin(&table, out, "^^^1^<")) {
		for (uint32_t i = 0; i < profile->lines->count; i++) {
			const xprof_line *line = &profile->lines->rows[i];

			XPROF_TABLE_PUT(&table, line->source, line->number, xprof_native_index(line->callee), line->cost.ticks,
				line->cost.wall_ns, xprof_profile_has(profile, XPROF_CPU) ? line->cost.cpu_ns : 0);
		}
		xprof_table_writer_end(&table);
	}
}

const xprof_native_member xprof_native_lines = {
	.key = "lines", .read = read_lines, .write = write_lines, .is_in = has_lines};
