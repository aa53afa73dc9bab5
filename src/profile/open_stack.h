/* The calls that were under way when a program was killed, replaced or looked at. */

#ifndef XPROF_PROFILE_OPEN_STACK_H
#define XPROF_PROFILE_OPEN_STACK_H

#include "src/base/text.h"

#define XPROF_MAX_OPEN_FRAMES 200

typedef struct {
	xprof_text name;
	xprof_text file; /* empty for a builtin */
	uint32_t line;   /* that it had reached */
} xprof_open_frame;

/* Owns its frames and their texts. All zero is none. */
typedef struct {
	xprof_open_frame *frames; /* innermost first */
	uint32_t count;
	int64_t omitted; /* the outer frames past XPROF_MAX_OPEN_FRAMES */
	int32_t signal;  /* that ended the program; or 0 */
	bool is_waiting; /* in a system call */
} xprof_open_stack;

/* Adds a copy of the next frame outwards, or counts it as omitted. False if memory ran out. */
bool xprof_open_stack_add(xprof_open_stack *stack, xprof_open_frame frame);

/* The same for all frames of another stack, whose other facts it takes too. */
bool xprof_open_stack_append(xprof_open_stack *stack, const xprof_open_stack *outer);

void xprof_open_stack_free(xprof_open_stack *stack);

#endif
