#include "src/format/export/line_stacks.h"

bool xprof_line_stacks_begin(xprof_line_stacks *dealer, const xprof_flame *flame, xprof_arena *arena)
{
	xprof_line_index_build(&dealer->index, flame->profile, arena);
	dealer->next = XPROF_ARENA_ARRAY(arena, dealer->index.count, uint32_t);
	dealer->is_seen = XPROF_ARENA_ARRAY(arena, flame->profile->function_count, bool);
	dealer->lines = XPROF_ARENA_ARRAY(arena, flame->stacks.count, uint32_t);
	dealer->is_charged = XPROF_ARENA_ARRAY(arena, flame->stacks.count, bool);
	return !arena->failed;
}

/* The first line of the range that has time left, or its end. */
static uint32_t first_with_time(xprof_line_stacks *dealer, xprof_line_range range)
{
	uint32_t line = MAX(range.start, dealer->next[range.start]);

	while (line < range.end && !dealer->index.lines[line].wall_ns) {
		line++;
	}
	dealer->next[range.start] = line;
	return line;
}

int64_t xprof_line_stacks_deal(xprof_line_stacks *dealer, const xprof_flame *flame, uint32_t node, int64_t wanted_ns)
{
	const xprof_tree_node *nodes = flame->stacks.nodes;
	uint32_t callee = XPROF_NONE, depth = 0;

	for (uint32_t at = node; at != XPROF_NONE; callee = nodes[at].function, at = nodes[at].parent, depth++) {
		const uint32_t function = nodes[at].function;
		const xprof_line_range range = xprof_line_index_find(&dealer->index, function, callee);
		const bool is_known = range.start < range.end;
		const uint32_t line = is_known ? first_with_time(dealer, range) : range.end;

		/* Only the innermost frame of a recursion was charged. The others get a line that makes the same call. */
		dealer->is_charged[depth] = line < range.end && !dealer->is_seen[function];
		dealer->is_seen[function] = true;
		if (dealer->is_charged[depth]) {
			dealer->lines[depth] = line;
			wanted_ns = MIN(wanted_ns, dealer->index.lines[line].wall_ns);
		} else {
			dealer->lines[depth] = is_known && callee != XPROF_NONE ? range.start : XPROF_NONE;
		}
	}
	depth = 0;
	for (uint32_t at = node; at != XPROF_NONE; at = nodes[at].parent, depth++) {
		dealer->is_seen[nodes[at].function] = false;
		if (dealer->is_charged[depth]) {
			dealer->index.lines[dealer->lines[depth]].wall_ns -= wanted_ns;
		}
	}
	return wanted_ns;
}
