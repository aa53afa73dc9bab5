/* The lines of a sampled recording, as src/profile/lines.h describes them. */

#ifndef XPROF_RECORD_SAMPLE_LINES_H
#define XPROF_RECORD_SAMPLE_LINES_H

#include "src/profile/lines.h"
#include "src/record/position.h"

typedef struct {
	xprof_symbol symbol;
	xprof_symbol code; /* has the file. It is `symbol`, except for main() */
	xprof_position position;
} xprof_located_frame;

typedef struct {
	xprof_located_frame frame;
	xprof_symbol callee; /* XPROF_NO_FRAME for the frame's own work */
	xprof_line_cost cost;
} xprof_recorded_line;

/* The arrays are borrowed from the store. */
typedef struct {
	xprof_recorded_line *rows;
	xprof_located_frame *stack; /* of the sample that is being taken, main() first */
	bool *is_counted;           /* by symbol; all false between samples */
	uint32_t count;
	uint32_t capacity;
	uint32_t depth;
	uint32_t stack_capacity;
	uint32_t symbol_capacity;
	xprof_table index;
} xprof_sample_lines;

/* These halt the recording if memory runs out. The first push of a sample is that of main(). */
void xprof_sample_lines_push(xprof_symbol symbol);
void xprof_sample_lines_count(const xprof_sample_weight *weight);

/* `function_of_symbol` has the profile's index plus one. */
void xprof_sample_lines_finish(xprof_profile *profile, const uint32_t *function_of_symbol);

/* Forgets them all. */
void xprof_sample_lines_clear(void);

#endif
