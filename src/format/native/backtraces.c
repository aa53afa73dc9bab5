/* The native file's `places`, the `backtraces` that are made of them, and their `repeats`. */

#include "src/format/native/member.h"
#include "src/profile/check.h"

static bool has_backtraces(const xprof_profile *profile)
{
	return profile->backtraces.count > 0;
}

static void read_places(xprof_native_reader *in)
{
	xprof_function place;

	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; xprof_native_next_place(in, &place); row++) {
		const uint32_t index = xprof_backtraces_place(&in->profile->backtraces, place.name, place.file, place.line);

		if (index == XPROF_NONE) {
			xprof_fail(in->error, XPROF_NO_MEMORY);
		} else if (index != row) {
			xprof_fail(in->error, "place %u is the same as place %u", row, index);
		}
	}
}

static void write_places(xprof_output *out, const xprof_profile *profile)
{
	const xprof_backtraces *all = &profile->backtraces;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < all->place_count; i++) {
		xprof_native_put_place(out, i,
			&(xprof_function){.name = xprof_backtraces_text(all, all->places[i].function),
				.file = xprof_backtraces_text(all, all->places[i].file),
				.line = all->places[i].line});
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_places = {
	.key = "places", .read = read_places, .write = write_places, .is_in = has_backtraces};

static void read_backtraces(xprof_native_reader *in)
{
	xprof_backtraces *all = &in->profile->backtraces;
	uint32_t places[XPROF_MAX_BACKTRACE_DEPTH];

	for (xprof_json_open(in->json, '['); xprof_native_next_row(in);) {
		xprof_backtrace row = {.places = places};

		row.statement = (uint32_t) xprof_native_number_cell(in, 0, in->profile->function_count - 1);
		row.costs.calls = xprof_native_number_cell(in, 0, XPROF_MAX_TALLY);
		row.costs.batched_calls = xprof_native_number_cell(in, 0, row.costs.calls);
		row.costs.wall_ns = xprof_native_number_cell(in, 0, XPROF_MAX_TALLY);
		row.costs.elapsed_ns = xprof_native_number_cell(in, 0, XPROF_MAX_TALLY);
		while (xprof_json_next_item(in->json)) {
			if (row.depth == XPROF_MAX_BACKTRACE_DEPTH || !all->place_count) {
				xprof_json_expected(in->json, "a shorter row");
			} else {
				places[row.depth++] = (uint32_t) xprof_json_integer(in->json, 0, all->place_count - 1);
			}
		}
		if (!xprof_failed(in->error)) {
			xprof_backtraces_add(all, all, &row, in->error);
		}
	}
}

static void write_backtraces(xprof_output *out, const xprof_profile *profile)
{
	const xprof_backtraces *all = &profile->backtraces;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < all->count; i++) {
		const xprof_backtrace *row = &all->rows[i];
		const int64_t costs[] = {row->costs.calls, row->costs.batched_calls, row->costs.wall_ns, row->costs.elapsed_ns};

		xprof_native_open_row(out, i);
		xprof_put_int(out, row->statement);
		for (size_t cell = 0; cell < XPROF_COUNT_OF(costs) + row->depth; cell++) {
			xprof_put_char(out, ',');
			xprof_put_int(out, cell < XPROF_COUNT_OF(costs) ? costs[cell] : row->places[cell - XPROF_COUNT_OF(costs)]);
		}
		xprof_put_char(out, ']');
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_backtraces = {
	.key = "backtraces", .read = read_backtraces, .write = write_backtraces, .is_in = has_backtraces};

static bool has_repeats(const xprof_profile *profile)
{
	for (uint32_t i = 0; i < profile->backtraces.count; i++) {
		if (profile->backtraces.rows[i].costs.compared_calls) {
			return true;
		}
	}
	return false;
}

static void read_repeats(xprof_native_reader *in)
{
	const xprof_backtraces *all = &in->profile->backtraces;

	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; xprof_native_next_row(in); row++) {
		if (row == all->count) {
			xprof_fail(in->error, "it has more repeats than backtraces");
			return;
		}
		xprof_backtrace_costs *costs = &all->rows[row].costs;

		costs->compared_calls = xprof_native_number_cell(in, 0, costs->calls);
		costs->per_row_calls = xprof_native_number_cell(in, 0, costs->compared_calls);
		costs->duplicate_calls = xprof_native_number_cell(in, 0, costs->compared_calls);
		xprof_native_end_row(in);
	}
}

static void write_repeats(xprof_output *out, const xprof_profile *profile)
{
	const xprof_backtraces *all = &profile->backtraces;

	xprof_put_char(out, '[');
	for (uint32_t i = 0; i < all->count; i++) {
		const xprof_backtrace_costs *costs = &all->rows[i].costs;

		xprof_native_open_row(out, i);
		xprof_put_format(out, "%" PRId64 ",%" PRId64 ",%" PRId64 "]", costs->compared_calls, costs->per_row_calls,
			costs->duplicate_calls);
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_repeats = {
	.key = "repeats", .read = read_repeats, .write = write_repeats, .is_in = has_repeats};
