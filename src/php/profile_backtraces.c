/* Xprof\Profile::backtraces(). */

#include "src/php/rows.h"
#include "src/php/views.h"
#include "src/profile/package.h"

/* The items say whose code each place is. As for functions, the first reading of the paths learns the layout. */
static void open_backtraces(xprof_rows *rows)
{
	const xprof_backtraces *all = &rows->profile->backtraces;
	xprof_origin *origins = XPROF_ARENA_ARRAY(&rows->arena, all->place_count, xprof_origin);
	xprof_layout layout = {0};

	for (int reading = 0; origins && reading < 2; reading++) {
		for (uint32_t i = 0; i < all->place_count; i++) {
			origins[i] = xprof_package_of(&layout, xprof_backtraces_text(all, all->places[i].file)).origin;
		}
	}
	rows->items = origins;
	rows->count = all->count;
}

static void make_backtrace(const xprof_rows *rows, uint32_t index, zval *row)
{
	const xprof_backtraces *all = &rows->profile->backtraces;
	const xprof_backtrace *backtrace = &all->rows[index];
	zval frames, frame;

	xprof_add_text(row, "name", rows->profile->functions[backtrace->statement].name);
	add_assoc_long(row, "ct", (zend_long) backtrace->costs.calls);
	add_assoc_long(row, "batched_ct", (zend_long) backtrace->costs.batched_calls);
	add_assoc_long(row, "compared_ct", (zend_long) backtrace->costs.compared_calls);
	add_assoc_long(row, "per_row_ct", (zend_long) backtrace->costs.per_row_calls);
	add_assoc_long(row, "duplicate_ct", (zend_long) backtrace->costs.duplicate_calls);
	xprof_rows_add_time(rows, row, "wt", backtrace->costs.wall_ns);
	xprof_rows_add_time(rows, row, "elapsed", backtrace->costs.elapsed_ns);
	array_init_size(&frames, backtrace->depth);
	add_assoc_zval(row, "frames", &frames);
	for (uint32_t i = 0; i < backtrace->depth; i++) {
		const xprof_call_site *place = &all->places[backtrace->places[i]];
		const xprof_origin origin = ((const xprof_origin *) rows->items)[backtrace->places[i]];

		array_init(&frame);
		add_next_index_zval(&frames, &frame);
		xprof_add_text(&frame, "function", xprof_backtraces_text(all, place->function));
		xprof_add_text(&frame, "file", xprof_backtraces_text(all, place->file));
		add_assoc_long(&frame, "line", place->line);
		add_assoc_bool(&frame, "own", origin == XPROF_ORIGIN_OWN || origin == XPROF_ORIGIN_TEMPLATE);
		add_assoc_bool(&frame, "compiled", origin == XPROF_ORIGIN_TEMPLATE);
	}
}

ZEND_METHOD(Xprof_Profile, backtraces)
{
	static const xprof_rows_kind kind = {open_backtraces, make_backtrace};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}
