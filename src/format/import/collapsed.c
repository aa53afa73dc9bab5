/*
 * Collapsed stacks, as Excimer and phpspy's stackcollapse script write them: `root;caller;callee 12`.
 * The number counts samples. The file does not say how long one is, so the profile has no wall time.
 */

#include "src/format/import/reader.h"
#include "src/format/import/tree.h"
#include "src/format/number.h"

static bool is_comment(xprof_text line)
{
	return !line.length || line.bytes[0] == '#';
}

/* Cuts the count off the line's end. */
static bool take_count(xprof_text *line, int64_t *count)
{
	const xprof_text digits = xprof_take_last_digits(line);
	const size_t start = line->length;

	*line = xprof_trim_end(*line);
	return line->length && line->length < start && xprof_number_parse(digits, 1, count);
}

bool xprof_is_collapsed(xprof_text text)
{
	xprof_text line = {0};
	int64_t count;

	while (text.length && is_comment(line)) {
		line = xprof_take_line(&text);
	}
	return !is_comment(line) && take_count(&line, &count) && !xprof_text_has(line, '\0');
}

/* Empty frames are passed over: some versions of Excimer start each line but the first with a semicolon. */
static uint32_t node_of(xprof_tree_import *tree, xprof_text stack)
{
	uint32_t node = XPROF_MAIN;

	while (stack.length && !xprof_failed(tree->error)) {
		xprof_function function = {.name = xprof_take_until(&stack, ';')};

		if (function.name.length) {
			node = xprof_tree_import_child(tree, node, xprof_tree_import_function(tree, &function));
		}
	}
	return node;
}

xprof_profile *xprof_read_collapsed(xprof_text text, bool edges_only, xprof_error *error)
{
	xprof_tree_import tree;

	if (!xprof_tree_import_begin(&tree, XPROF_FLAG_SAMPLE, XPROF_METRIC_BIT(XPROF_CT), error)) {
		return NULL;
	}
	for (size_t number = 1; text.length && !xprof_failed(error); number++) {
		xprof_text line = xprof_take_line(&text);
		xprof_costs self = {0};

		if (is_comment(line)) {
			continue;
		}
		if (xprof_text_has(line, '\r')) {
			xprof_fail(error, "its lines end in CR alone; convert them to LF");
		} else if (!take_count(&line, &self.of[XPROF_CT])) {
			xprof_fail(error, "line %zu is not a collapsed stack and a whole number, as in \"a;b 3\"%s", number,
				text.length ? "" : "; the file may be cut off");
		}
		xprof_tree_import_add(&tree, node_of(&tree, line), &self);
	}
	xprof_profile_note(
		tree.profile, "no_times", "Collapsed stacks have neither times nor calls. Their numbers are shown as samples.");
	return xprof_tree_import_finish(&tree);
}
