/* Xprof\Profile::lines() */

#include "src/php/rows.h"
#include "src/php/views.h"
#include "src/profile/lines.h"

static void open_lines(xprof_rows *rows)
{
	rows->items = xprof_lines_totals(rows->profile, &rows->count, &rows->arena);
}

static void make_line(const xprof_rows *rows, uint32_t index, zval *row)
{
	const xprof_line_totals *line = (const xprof_line_totals *) rows->items + index;
	const xprof_source *source = &rows->profile->lines->sources[line->source];
	const xprof_text name = rows->profile->functions[source->function].name;

	xprof_add_text(row, "name", name);
	xprof_add_text(row, "file", source->file);
	add_assoc_long(row, "line", line->number);
	xprof_rows_add_time(rows, row, "wt", line->self.wall_ns);
	xprof_rows_add_time(rows, row, "total_wt", line->all.wall_ns);
	add_assoc_long(row, "ct", (zend_long) line->self.ticks);
	add_assoc_long(row, "total_ct", (zend_long) line->all.ticks);
	if (xprof_profile_has(rows->profile, XPROF_CPU)) {
		xprof_rows_add_time(rows, row, "cpu", line->self.cpu_ns);
		xprof_rows_add_time(rows, row, "total_cpu", line->all.cpu_ns);
	}
	add_assoc_long(row, "first_line", source->first_line);
	add_assoc_long(row, "last_line", source->last_line);
}

ZEND_METHOD(Xprof_Profile, lines)
{
	static const xprof_rows_kind kind = {open_lines, make_line};

	xprof_rows_return(INTERNAL_FUNCTION_PARAM_PASSTHRU, &kind);
}
