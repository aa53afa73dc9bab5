/*
 * Where in its code each function of a sampled profile was.
 *
 * A sample counts once for each function on its stack, at the line of that function's innermost frame. So a function's
 * lines add up to its total, and those without a callee to its self time. They add up to less where lines are unknown.
 */

#ifndef XPROF_PROFILE_LINES_H
#define XPROF_PROFILE_LINES_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/*
 * A stretch of code that ran as a function. main() has one for each piece of code that was running when the profile
 * began, and after a merge any function may have one for each version of its file.
 */
typedef struct {
	uint32_t function;
	uint32_t first_line;
	uint32_t last_line;
	xprof_text file; /* never empty */
} xprof_source;

typedef struct {
	int64_t ticks;
	int64_t wall_ns;
	int64_t cpu_ns;
} xprof_line_cost;

/* A line with one of its callees. It has no cost if only outer frames of a recursion were seen there. */
typedef struct {
	uint32_t source;
	uint32_t number;
	uint32_t callee; /* XPROF_NONE for the function's own work */
	xprof_line_cost cost;
} xprof_line;

typedef struct xprof_lines {
	xprof_source *sources; /* each owns its file */
	xprof_line *rows;
	uint32_t source_count;
	uint32_t count;
	xprof_table source_index;
	xprof_table row_index;
} xprof_lines;

static inline void xprof_line_cost_add(xprof_line_cost *sum, xprof_line_cost cost)
{
	*sum = (xprof_line_cost){sum->ticks + cost.ticks, sum->wall_ns + cost.wall_ns, sum->cpu_ns + cost.cpu_ns};
}

/* Each returns the index of what it is given, which is added if it is new. A known line gains the cost. */
uint32_t xprof_profile_source(xprof_profile *profile, const xprof_source *source);
uint32_t xprof_profile_add_line(xprof_profile *profile, const xprof_line *line);

/* `functions` has the sum's index for each of the profile's. Each line counts `factor` times. */
void xprof_lines_merge(xprof_profile *sum, const xprof_profile *profile, const uint32_t *functions, int64_t factor);

/* That no function's lines have more time than it has. The edges must have been checked. */
bool xprof_lines_check(const xprof_profile *profile, xprof_error *error);

/* A line with all its callees. */
typedef struct {
	uint32_t source;
	uint32_t number;
	xprof_line_cost self;
	xprof_line_cost all;
} xprof_line_totals;

/* Those that have a cost, by source and number. */
xprof_line_totals *xprof_lines_totals(const xprof_profile *profile, uint32_t *count, xprof_arena *arena);

void xprof_lines_free(xprof_lines *lines);

#endif
