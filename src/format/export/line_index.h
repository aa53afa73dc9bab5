/* A profile's lines by function and callee, for the formats in which a function has one file. */

#ifndef XPROF_FORMAT_EXPORT_LINE_INDEX_H
#define XPROF_FORMAT_EXPORT_LINE_INDEX_H

#include "src/profile/lines.h"

typedef struct {
	uint32_t function;
	uint32_t callee; /* XPROF_NONE for the function's own work */
	uint32_t number;
	int64_t wall_ns;
} xprof_indexed_line;

typedef struct {
	xprof_indexed_line *lines; /* by function, callee and number */
	uint32_t count;
	xprof_text *files; /* by function: its own, or else that of its first source. Lines in any other are left out */
} xprof_line_index;

bool xprof_line_index_build(xprof_line_index *index, const xprof_profile *profile, xprof_arena *arena);

/* Positions in `lines`. */
typedef struct {
	uint32_t start;
	uint32_t end;
} xprof_line_range;

xprof_line_range xprof_line_index_find(const xprof_line_index *index, uint32_t function, uint32_t callee);

/* The part of the costs that goes with the stretch `from` to `to` of `whole`. Adjoining parts add up exactly. */
xprof_costs xprof_costs_part(const xprof_costs *costs, int64_t from, int64_t to, int64_t whole);

#endif
