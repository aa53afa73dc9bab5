/*
 * Which line a frame was at when the timer fired.
 *
 * The VM answers at its next safe point, which may be several lines on. But it stores its place in the frame before any
 * operation that can be slow, so the timer's thread copies that place, and the sample uses it if it leads to the safe
 * point.
 */

#ifndef XPROF_PROBES_SAMPLER_POSITION_H
#define XPROF_PROBES_SAMPLER_POSITION_H

#include "src/record/position.h"

/* What ran at a tick. Any of it may be NULL, gone, or of two different moments, so it is only compared. */
typedef struct {
	const void *frame;
	const void *opline;
	const void *caller;
	const void *caller_opline;
} xprof_tick_place;

/* Memory that holds frames, and that another thread may read until the request ends. */
typedef struct {
	uintptr_t start;
	uintptr_t end;
} xprof_stack_page;

/* The first page of the main program's VM stack. Empty within a fiber, whose stack can be freed at any time. */
xprof_stack_page xprof_lasting_stack_page(void);

/* For the timer's thread. */
xprof_tick_place xprof_tick_place_read(zend_execute_data *const volatile *running_frame, xprof_stack_page page);

/* For a frame that is open. */
xprof_position xprof_position_of_frame(const zend_execute_data *frame, const xprof_tick_place *tick);

/* For the function that ran at the tick, and has returned since. */
xprof_position xprof_position_of_returned(const zend_function *function, const xprof_tick_place *tick);

#endif
