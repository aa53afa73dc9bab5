/* Xprof\Profile::digest() */

#include "src/php/profile_class.h"
#include "src/php/views.h"
#include "src/profile/totals.h"

/* The same in every profile that has this backtrace. */
static uint64_t hash_of_backtrace(const xprof_backtraces *all, const xprof_backtrace *row)
{
	uint64_t hash = 0;

	for (uint32_t i = 0; i < row->depth; i++) {
		const xprof_call_site *place = &all->places[row->places[i]];

		hash = xprof_table_mix(hash + place->line, xprof_text_hash(xprof_backtraces_text(all, place->file)));
	}
	return hash;
}

static void add_repeats(
	const xprof_profile *profile, const xprof_totals *totals, const uint64_t *origins, zend_long least, zval *repeats)
{
	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_function *function = &profile->functions[i];
		const xprof_costs *costs = &totals[i].all;
		zval row;

		if (xprof_kind_is_statement(function->kind) && (origins[i] || costs->of[XPROF_CT] >= least)) {
			array_init(&row);
			xprof_add_text(&row, "name", function->name);
			add_assoc_long(&row, "wt", (zend_long) xprof_metric_public_value(XPROF_WT, costs->of[XPROF_WT]));
			add_assoc_long(&row, "origin", (zend_long) origins[i]);
			add_next_index_zval(repeats, &row);
		}
	}
}

static bool digest_to_array(const xprof_profile *profile, zend_long least, zval *array)
{
	xprof_arena arena = {0};
	const xprof_totals *totals = xprof_function_totals(profile, &arena);
	uint64_t *origins = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint64_t);
	int64_t loading_ns = 0;
	bool is_compared = false;
	zval repeats;

	if (!origins) {
		return xprof_arena_free(&arena);
	}
	for (uint32_t i = 0; i < profile->backtraces.count; i++) {
		const xprof_backtrace *row = &profile->backtraces.rows[i];
		const bool is_repeated = row->costs.compared_calls ? row->costs.per_row_calls || row->costs.duplicate_calls
														   : row->costs.calls >= least;

		if (is_repeated) {
			origins[row->statement] += hash_of_backtrace(&profile->backtraces, row) + (row->costs.per_row_calls > 0);
		}
		is_compared |= row->costs.compared_calls > 0;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		loading_ns += profile->functions[i].kind == XPROF_KIND_LOAD ? totals[i].self.of[XPROF_WT] : 0;
	}
	array_init(array);
	add_assoc_long(array, "wt", (zend_long) xprof_metric_public_value(XPROF_WT, totals[XPROF_MAIN].all.of[XPROF_WT]));
	add_assoc_long(array, "loading", (zend_long) xprof_metric_public_value(XPROF_WT, loading_ns));
	array_init(&repeats);
	add_repeats(profile, totals, origins, is_compared ? ZEND_LONG_MAX : least, &repeats);
	add_assoc_zval(array, "repeats", &repeats);
	return xprof_arena_free(&arena);
}

ZEND_METHOD(Xprof_Profile, digest)
{
	zend_long least;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "l", &least) == FAILURE) {
		RETURN_THROWS();
	}
	XPROF_RETURN_VIEW(digest_to_array, least, return_value);
}
