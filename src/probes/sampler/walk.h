/* Reads the VM's stack into a sample, with the frames and names that tracing would give. */

#ifndef XPROF_PROBES_SAMPLER_WALK_H
#define XPROF_PROBES_SAMPLER_WALK_H

#include "src/engine/code.h"
#include "src/probes/sampler/position.h"

/* Enough to tell a frame from a later one at its address. None of it is followed. */
typedef struct {
	const zend_execute_data *frame;
	const zend_function *function;
	const zend_op *call_site;
} xprof_frame_mark;

typedef struct {
	xprof_code code;
	xprof_position position;
	bool is_main; /* it was running at the start, and gets no frame of its own */
} xprof_walk_step;

typedef struct {
	xprof_frame_mark *earlier; /* the frames open at the start, outermost first: they belong to main() */
	size_t earlier_count;      /* of which this many may still be open */

	const zend_execute_data **frames; /* scratch space; borrowed from the recorder's store */
	uint32_t capacity;

	xprof_walk_step *kept; /* the stack for xprof_walk_repeat(), outermost first; borrowed likewise */
	uint32_t kept_count;
	uint32_t kept_capacity;
	bool keeps; /* the walk under way is filling it */

	bool collecting; /* {gc} is then the callee of this frame, or of main() if it is NULL */
	const zend_execute_data *collector_caller;
} xprof_walk;

/* False if memory ran out. */
bool xprof_walk_start(xprof_walk *walk);
void xprof_walk_stop(xprof_walk *walk);

/* Looks at no more than that many frames. */
bool xprof_walk_is_deeper_than(size_t frames);

/*
 * Between xprof_sample_begin() and xprof_sample_end(). `tick` is what was running when the timer fired, or all
 * NULL: the VM may have entered or left a function before it answered.
 */
void xprof_walk_stack(xprof_walk *walk, const xprof_tick_place *tick, bool keep);

/* In place of xprof_walk_stack(): gives the sample the last stack that was read with `keep`. */
void xprof_walk_repeat(const xprof_walk *walk);

#endif
