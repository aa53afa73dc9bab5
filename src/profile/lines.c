#include "src/profile/lines.h"

#include "src/profile/check.h"
#include "src/profile/totals.h"

static xprof_lines *lines_of(xprof_profile *profile)
{
	if (!profile->lines && !profile->failed) {
		profile->lines = calloc(1, sizeof(xprof_lines));
		profile->failed = !profile->lines;
	}
	return profile->failed ? NULL : profile->lines;
}

static uint64_t key_of(uint32_t first, uint32_t second, uint64_t third)
{
	return xprof_table_mix((uint64_t) first << 32 | second, third);
}

uint32_t xprof_profile_source(xprof_profile *profile, const xprof_source *source)
{
	xprof_lines *lines = lines_of(profile);
	const uint64_t key =
		key_of(source->function, source->first_line, xprof_text_hash(source->file) + source->last_line);

	if (!lines) {
		return XPROF_NONE;
	}
	XPROF_TABLE_FOREACH(&lines->source_index, key, slot) {
		const xprof_source *known = &lines->sources[slot->value - 1];

		if (known->function == source->function && known->first_line == source->first_line
			&& known->last_line == source->last_line && xprof_text_equals(known->file, source->file)) {
			return (uint32_t) slot->value - 1;
		}
	}
	if (!XPROF_ARRAY_GROW(lines->sources, lines->source_count)) {
		profile->failed = true;
		return XPROF_NONE;
	}

	xprof_source *added = &lines->sources[lines->source_count++];
	*added = (xprof_source){source->function, source->first_line, source->last_line, {0}};
	profile->failed =
		!xprof_text_set(&added->file, source->file) || !xprof_table_add(&lines->source_index, key, lines->source_count);
	return lines->source_count - 1;
}

uint32_t xprof_profile_add_line(xprof_profile *profile, const xprof_line *line)
{
	xprof_lines *lines = lines_of(profile);
	const uint64_t key = key_of(line->source, line->number, line->callee);

	if (!lines) {
		return XPROF_NONE;
	}
	XPROF_TABLE_FOREACH(&lines->row_index, key, slot) {
		xprof_line *known = &lines->rows[slot->value - 1];

		if (known->source == line->source && known->number == line->number && known->callee == line->callee) {
			xprof_line_cost_add(&known->cost, line->cost);
			return (uint32_t) slot->value - 1;
		}
	}
	if (!XPROF_ARRAY_GROW(lines->rows, lines->count)) {
		profile->failed = true;
		return XPROF_NONE;
	}
	lines->rows[lines->count++] = *line;
	profile->failed = !xprof_table_add(&lines->row_index, key, lines->count);
	return lines->count - 1;
}

void xprof_lines_merge(xprof_profile *sum, const xprof_profile *profile, const uint32_t *functions, int64_t factor)
{
	for (uint32_t i = 0; profile->lines && i < profile->lines->count; i++) {
		xprof_line line = profile->lines->rows[i];
		xprof_source source = profile->lines->sources[line.source];

		source.function = functions[source.function];
		line.source = xprof_profile_source(sum, &source);
		line.callee = line.callee == XPROF_NONE ? XPROF_NONE : functions[line.callee];
		line.cost.ticks = xprof_tally_times(line.cost.ticks, factor);
		line.cost.wall_ns = xprof_tally_times(line.cost.wall_ns, factor);
		line.cost.cpu_ns = xprof_tally_times(line.cost.cpu_ns, factor);
		xprof_profile_add_line(sum, &line);
	}
}

bool xprof_lines_check(const xprof_profile *profile, xprof_error *error)
{
	const xprof_lines *lines = profile->lines;

	if (!lines) {
		return true;
	}
	if (!xprof_profile_is_sampled(profile)) {
		return xprof_fail(error, "it has lines, but its flags say that it was traced");
	}
	xprof_arena arena = {0};
	xprof_totals *left = xprof_function_totals(profile, &arena);
	for (uint32_t i = 0; left && i < lines->count && !xprof_failed(error); i++) {
		const xprof_line *line = &lines->rows[i];
		const uint32_t function = lines->sources[line->source].function;

		left[function].all.of[XPROF_WT] -= line->cost.wall_ns;
		left[function].self.of[XPROF_WT] -= line->callee == XPROF_NONE ? line->cost.wall_ns : 0;
		if (left[function].all.of[XPROF_WT] < 0 || left[function].self.of[XPROF_WT] < 0) {
			xprof_fail(error, "the lines of \"%s\" have more time than it has",
				XPROF_QUOTE(profile->functions[function].name));
		}
	}
	return xprof_check_memory(xprof_arena_free(&arena), error);
}

static int compare_totals(const void *left, const void *right)
{
	const xprof_line_totals *a = left, *b = right;

	return a->source != b->source ? XPROF_COMPARE(a->source, b->source) : XPROF_COMPARE(a->number, b->number);
}

xprof_line_totals *xprof_lines_totals(const xprof_profile *profile, uint32_t *count, xprof_arena *arena)
{
	const uint32_t row_count = profile->lines ? profile->lines->count : 0;
	xprof_line_totals *totals = XPROF_ARENA_ARRAY(arena, row_count, xprof_line_totals);

	*count = 0;
	if (!totals) {
		return NULL;
	}
	for (uint32_t i = 0; i < row_count; i++) {
		const xprof_line *line = &profile->lines->rows[i];

		totals[i] = (xprof_line_totals){.source = line->source, .number = line->number, .all = line->cost};
		totals[i].self = line->callee == XPROF_NONE ? line->cost : (xprof_line_cost){0};
	}
	qsort(totals, row_count, sizeof(xprof_line_totals), compare_totals);
	for (uint32_t i = 0; i < row_count; i++) {
		if (*count && !compare_totals(&totals[*count - 1], &totals[i])) {
			xprof_line_cost_add(&totals[*count - 1].self, totals[i].self);
			xprof_line_cost_add(&totals[*count - 1].all, totals[i].all);
		} else if (totals[i].all.wall_ns) {
			totals[(*count)++] = totals[i];
		}
	}
	return totals;
}

void xprof_lines_free(xprof_lines *lines)
{
	if (!lines) {
		return;
	}
	for (uint32_t i = 0; i < lines->source_count; i++) {
		xprof_text_free(&lines->sources[i].file);
	}
	free(lines->sources);
	free(lines->rows);
	xprof_table_free(&lines->source_index);
	xprof_table_free(&lines->row_index);
	free(lines);
}
