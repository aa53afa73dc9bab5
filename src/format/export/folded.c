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

/*
 * What rounding takes from a line goes to its function's next line, and from the last of those to the next function
 * that ends. So a function's lines add up to its self cost, and all lines to the whole, however short the stacks are.
 */
static void put_lines(xprof_output *out, const xprof_flame *flame, const xprof_column *column, int64_t unit)
{
	struct {
		uint32_t last_node;
		int64_t remainder;
	} *functions = xprof_arena_allocate(&out->arena, flame->profile->function_count, sizeof(*functions));
	int64_t left_over = 0;

	for (uint32_t i = 0; functions && i < flame->stacks.count; i++) {
		functions[flame->stacks.nodes[i].function].last_node = i;
	}
	for (uint32_t i = 0; functions && !out->failed && i < flame->stacks.count; i++) {
		const uint32_t function = flame->stacks.nodes[i].function;
		const bool is_last = i == functions[function].last_node;
		const int64_t value =
			xprof_column_value(column, &flame->self[i]) + functions[function].remainder + (is_last ? left_over : 0);

		if (value >= unit) {
			put_line(out, flame, i, value / unit);
		}
		*(is_last ? &left_over : &functions[function].remainder) = value % unit;
	}
}

void xprof_write_folded(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	int64_t unit = xprof_metrics[options->metric].unit == XPROF_UNIT_NANOSECONDS ? options->unit_ns : 1;
	xprof_flame flame;

	/* Spaces are escaped, or flamegraph.pl would read a name that ends in a number as a differential line. */
	if (xprof_flame_prepare(&flame, profile, "; ", &out->arena)) {
		put_lines(out, &flame, flame.columns.of[xprof_columns_find(&flame.columns, options->metric)], unit);
	}
}
