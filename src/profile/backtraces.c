#include "src/profile/backtraces.h"

#include "src/profile/check.h"

static uint32_t text_index(xprof_backtraces *all, xprof_text text)
{
	const xprof_entry *entry = xprof_map_entry(&all->texts, text);

	return entry ? (uint32_t) (entry - all->texts.entries) : XPROF_NONE;
}

uint32_t xprof_backtraces_place(xprof_backtraces *all, xprof_text function, xprof_text file, uint32_t line)
{
	xprof_call_site place = {.function = text_index(all, function), .line = line};

	place.file = text_index(all, file);
	if (place.function == XPROF_NONE || place.file == XPROF_NONE) {
		return XPROF_NONE;
	}
	const uint64_t hash = xprof_table_mix((uint64_t) place.function << 32 | place.file, line);

	XPROF_TABLE_FOREACH(&all->place_index, hash, slot) {
		if (memcmp(&all->places[slot->value - 1], &place, sizeof(place)) == 0) {
			return (uint32_t) slot->value - 1;
		}
	}
	if (!XPROF_ARRAY_GROW(all->places, all->place_count)
		|| !xprof_table_add(&all->place_index, hash, all->place_count + 1ULL)) {
		return XPROF_NONE;
	}
	all->places[all->place_count] = place;
	return all->place_count++;
}

static uint32_t append_row(xprof_backtraces *all, uint64_t hash, uint32_t statement, xprof_text places)
{
	uint32_t *copy = malloc(places.length + 1);

	if (!copy || !XPROF_ARRAY_GROW(all->rows, all->count)
		|| !xprof_table_add(&all->row_index, hash, all->count + 1ULL)) {
		free(copy);
		return XPROF_NONE;
	}
	all->rows[all->count] = (xprof_backtrace){
		.statement = statement,
		.depth = (uint32_t) (places.length / sizeof(uint32_t)),
		.places = memcpy(copy, places.bytes, places.length),
	};
	return all->count++;
}

static xprof_text bytes_of(const uint32_t *places, uint32_t depth)
{
	return (xprof_text){(const char *) places, depth * sizeof(uint32_t)};
}

static uint32_t find_row(const xprof_backtraces *all, uint32_t statement, xprof_text places, uint64_t *hash)
{
	*hash = xprof_table_mix(xprof_text_hash(places), statement);
	XPROF_TABLE_FOREACH(&all->row_index, *hash, slot) {
		const xprof_backtrace *row = &all->rows[slot->value - 1];

		if (row->statement == statement && xprof_text_equals(bytes_of(row->places, row->depth), places)) {
			return (uint32_t) slot->value - 1;
		}
	}
	return XPROF_NONE;
}

uint32_t xprof_backtraces_row(xprof_backtraces *all, uint32_t statement, const uint32_t *places, uint32_t depth)
{
	xprof_text bytes = bytes_of(places, depth);
	uint64_t hash;
	uint32_t index = find_row(all, statement, bytes, &hash);

	if (index == XPROF_NONE && depth && all->count >= XPROF_MAX_BACKTRACES) {
		all->is_cut = true;
		bytes.length = 0;
		index = find_row(all, statement, bytes, &hash);
	}
	return index == XPROF_NONE ? append_row(all, hash, statement, bytes) : index;
}

static bool add_figure(xprof_backtraces *all, int64_t *sum, int64_t figure)
{
	if (figure > XPROF_MAX_TALLY - all->tally) {
		return false;
	}
	all->tally += figure;
	*sum += figure;
	return true;
}

bool xprof_backtraces_add(
	xprof_backtraces *all, const xprof_backtraces *from, const xprof_backtrace *row, xprof_error *error)
{
	uint32_t places[XPROF_MAX_BACKTRACE_DEPTH] = {0};

	for (uint32_t i = 0; i < row->depth; i++) {
		const xprof_call_site *place = &from->places[row->places[i]];

		places[i] = xprof_backtraces_place(
			all, xprof_backtraces_text(from, place->function), xprof_backtraces_text(from, place->file), place->line);
		if (places[i] == XPROF_NONE) {
			return xprof_fail(error, XPROF_NO_MEMORY);
		}
	}
	const uint32_t index = xprof_backtraces_row(all, row->statement, places, row->depth);

	if (index == XPROF_NONE) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	xprof_backtrace_costs *sum = &all->rows[index].costs;

	return (add_figure(all, &sum->calls, row->costs.calls)
			   && add_figure(all, &sum->batched_calls, row->costs.batched_calls)
			   && add_figure(all, &sum->compared_calls, row->costs.compared_calls)
			   && add_figure(all, &sum->per_row_calls, row->costs.per_row_calls)
			   && add_figure(all, &sum->duplicate_calls, row->costs.duplicate_calls)
			   && add_figure(all, &sum->wall_ns, row->costs.wall_ns)
			   && add_figure(all, &sum->elapsed_ns, row->costs.elapsed_ns))
		|| xprof_fail(error, "the figures of the backtraces are too large");
}

void xprof_backtraces_free(xprof_backtraces *all)
{
	for (uint32_t i = 0; i < all->count; i++) {
		free(all->rows[i].places);
	}
	free(all->rows);
	free(all->places);
	xprof_map_free(&all->texts);
	xprof_table_free(&all->place_index);
	xprof_table_free(&all->row_index);
	*all = (xprof_backtraces){0};
}
