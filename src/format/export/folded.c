/* Folded stacks, for flamegraph.pl and its kin: `main();a;b 12`. */

#include "src/format/export/flame.h"
#include "src/format/format.h"

static void put_line(xprof_output *out, const xprof_flame *flame, uint32_t node, int64_t value)
{
	uint32_t depth = xprof_flame_trace(flame, node);

	for (uint32_t i = 0; i < depth; i++) {
		xprof_put(out, flame->names[flame->stacks.nodes[flame->path[i]].function]);
		xprof_put_char(out, i + 1 < depth ? ';' : ' ');
	}
	xprof_put_int(out, value);
	xprof_put_char(out, '\n');
}

void xprof_write_folded(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	int64_t unit = xprof_metrics[options->metric].unit == XPROF_UNIT_NANOSECONDS ? options->unit_ns : 1;
	int64_t remainder = 0;
	xprof_flame flame;

	/* Spaces are escaped, or flamegraph.pl would read a name that ends in a number as a differential line. */
	out->failed |= !xprof_flame_prepare(&flame, profile, "; ");
	const xprof_column *column = flame.columns.of[xprof_columns_find(&flame.columns, options->metric)];
	for (uint32_t i = 0; !out->failed && i < flame.stacks.count; i++) {
		/* What rounding takes from one line goes to the next, or many short stacks would add up to nothing. */
		remainder += xprof_column_value(column, &flame.self[i]);
		if (remainder >= unit) {
			put_line(out, &flame, i, remainder / unit);
			remainder %= unit;
		}
	}
	xprof_flame_free(&flame);
}
