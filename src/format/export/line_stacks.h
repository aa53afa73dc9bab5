/*
 * Gives lines to the frames of whole stacks.
 *
 * A profile knows how long each line of a function ran or called a callee, but not under which stack. So each line's
 * time is dealt out to the stacks in turn, and a stack is split where a line's is used up. Then the figures of every
 * function, stack and line are as recorded, and there are no more pieces than stacks and lines together.
 */

#ifndef XPROF_FORMAT_EXPORT_LINE_STACKS_H
#define XPROF_FORMAT_EXPORT_LINE_STACKS_H

#include "src/format/export/flame.h"
#include "src/format/export/line_index.h"

typedef struct {
	xprof_line_index index; /* its times are what is left to deal out */
	uint32_t *next;         /* by the start of a range: its first line with time left */
	bool *is_seen;          /* by function */
	uint32_t *lines;        /* of the latest piece, innermost frame first: positions in the index, or XPROF_NONE */
	bool *is_charged;       /* likewise */
} xprof_line_stacks;

bool xprof_line_stacks_begin(xprof_line_stacks *dealer, const xprof_flame *flame, xprof_arena *arena);

/* Fills `lines` for the next piece of the node's self time, and returns the piece's length: up to `wanted_ns`. */
int64_t xprof_line_stacks_deal(xprof_line_stacks *dealer, const xprof_flame *flame, uint32_t node, int64_t wanted_ns);

#endif
