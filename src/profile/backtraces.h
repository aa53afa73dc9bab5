/* Where the statements were run from, for XPROF_FLAG_IO: each distinct PHP stack, with the line of each frame. */

#ifndef XPROF_PROFILE_BACKTRACES_H
#define XPROF_PROFILE_BACKTRACES_H

#include "src/base/error.h"
#include "src/base/map.h"

/* Past this many, a statement's new backtraces count as one without frames. */
#define XPROF_MAX_BACKTRACES 10000
#define XPROF_MAX_BACKTRACE_DEPTH 128

/* A line that made a call. */
typedef struct {
	uint32_t function; /* these two are entries of `texts`, as the function may have no frame in the profile */
	uint32_t file;
	uint32_t line;
} xprof_call_site;

typedef struct {
	int64_t calls;
	int64_t batched_calls; /* those that were part of a batch: concurrent requests, or Redis commands sent together */
	int64_t wall_ns;       /* its part of the statement's wall time, with preparing and fetching */
	int64_t elapsed_ns;    /* the same, but for curl_multi: there, the requests' own durations, which may overlap */

	int64_t compared_calls;  /* those whose values were compared: all, except in files of xprof 0.1 */
	int64_t per_row_calls;   /* of those, the calls of an N+1 loop after its first */
	int64_t duplicate_calls; /* of those, the calls that repeat an earlier one's values */
} xprof_backtrace_costs;

typedef struct {
	uint32_t statement; /* a function of the profile */
	uint32_t depth;
	uint32_t *places; /* innermost first */
	xprof_backtrace_costs costs;
} xprof_backtrace;

/* All zero is empty. No text, place or backtrace is in it twice. */
typedef struct {
	xprof_map texts;
	xprof_call_site *places;
	xprof_backtrace *rows;
	uint32_t place_count;
	uint32_t count;
	xprof_table place_index;
	xprof_table row_index;
	int64_t tally; /* the sum of all figures that xprof_backtraces_add() was given */
	bool is_cut;   /* the limit was reached */
} xprof_backtraces;

/* These two return an index, which is of a new item if need be; UINT32_MAX if memory ran out. */
uint32_t xprof_backtraces_place(xprof_backtraces *all, xprof_text function, xprof_text file, uint32_t line);
uint32_t xprof_backtraces_row(xprof_backtraces *all, uint32_t statement, const uint32_t *places, uint32_t depth);

/* Adds the costs of a row whose places are those of `from`. Fails if memory runs out, or a sum would be too large. */
bool xprof_backtraces_add(
	xprof_backtraces *all, const xprof_backtraces *from, const xprof_backtrace *row, xprof_error *error);

void xprof_backtraces_free(xprof_backtraces *all);

static inline xprof_text xprof_backtraces_text(const xprof_backtraces *all, uint32_t index)
{
	return all->texts.entries[index].key;
}

#define XPROF_BACKTRACES_NOTE \
	"Only the first " ZEND_TOSTR(XPROF_MAX_BACKTRACES) " distinct backtraces of statements were kept, so some " \
													   "statements lack their file and line."

#endif
