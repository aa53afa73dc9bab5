#include "src/format/export/line_index.h"

static uint64_t group_of(uint32_t function, uint32_t callee)
{
	return (uint64_t) function << 32 | callee;
}

static int compare_lines(const void *left, const void *right)
{
	const xprof_indexed_line *a = left, *b = right;
	const uint64_t of_a = group_of(a->function, a->callee), of_b = group_of(b->function, b->callee);

	return of_a != of_b ? XPROF_COMPARE(of_a, of_b) : XPROF_COMPARE(a->number, b->number);
}

bool xprof_line_index_build(xprof_line_index *index, const xprof_profile *profile, xprof_arena *arena)
{
	const uint32_t count = profile->lines ? profile->lines->count : 0;

	*index = (xprof_line_index){.lines = XPROF_ARENA_ARRAY(arena, count, xprof_indexed_line)};
	index->files = XPROF_ARENA_ARRAY(arena, profile->function_count, xprof_text);
	if (!index->files) {
		return false;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		index->files[i] = profile->functions[i].file;
	}
	for (uint32_t i = 0; i < count; i++) {
		const xprof_line *line = &profile->lines->rows[i];
		const xprof_source *source = &profile->lines->sources[line->source];
		xprof_text *file = &index->files[source->function];

		*file = file->length ? *file : source->file;
		if (xprof_text_equals(*file, source->file)) {
			index->lines[index->count++] =
				(xprof_indexed_line){source->function, line->callee, line->number, line->cost.wall_ns};
		}
	}
	qsort(index->lines, index->count, sizeof(xprof_indexed_line), compare_lines);
	return true;
}

/* The first position whose group is past this one, or also at it. */
static uint32_t bound_of(const xprof_line_index *index, uint64_t group, bool stops_at_it)
{
	uint32_t low = 0, high = index->count;

	while (low < high) {
		const uint32_t middle = low + (high - low) / 2;
		const uint64_t found = group_of(index->lines[middle].function, index->lines[middle].callee);

		if (found > group || (stops_at_it && found == group)) {
			high = middle;
		} else {
			low = middle + 1;
		}
	}
	return low;
}

xprof_line_range xprof_line_index_find(const xprof_line_index *index, uint32_t function, uint32_t callee)
{
	const uint64_t group = group_of(function, callee);

	return (xprof_line_range){bound_of(index, group, true), bound_of(index, group, false)};
}

static int64_t up_to(int64_t cost, int64_t point, int64_t whole)
{
	if (point >= whole) {
		return cost;
	}
	return cost == whole ? point : MIN(cost, (int64_t) ((double) cost * (double) point / (double) whole + 0.5));
}

xprof_costs xprof_costs_part(const xprof_costs *costs, int64_t from, int64_t to, int64_t whole)
{
	xprof_costs part;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		part.of[metric] = up_to(costs->of[metric], to, whole) - (from ? up_to(costs->of[metric], from, whole) : 0);
	}
	return part;
}
