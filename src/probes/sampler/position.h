/*
 * Which line a frame was at when the timer fired.
 *
 * The VM answers at its next safe point, which may be several lines on. But it stores its place in the frame before any
 * operation that can be slow, so the timer's thread copies that place (the opline), and the sample uses it if it leads
 * to the safe point.
 */

#ifndef XPROF_PROBES_SAMPLER_POSITION_H
#define XPROF_PROBES_SAMPLER_POSITION_H

#include "src/platform/safe_reader.h"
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

/* What the timer's thread needs to look at PHP's. */
typedef struct {
	zend_execute_data *const volatile *running_frame;
	xprof_stack_page page;
	xprof_safe_reader memory; /* for frames that are elsewhere */
} xprof_place_reader;

/* On PHP's thread. False if the system refuses; it must be closed either way. */
bool xprof_place_reader_open(xprof_place_reader *reader);
void xprof_place_reader_close(xprof_place_reader *reader);

/* On the timer's thread. */
xprof_tick_place xprof_tick_place_read(const xprof_place_reader *reader);

/* For a frame that is open. */
xprof_position xprof_position_of_frame(const zend_execute_data *frame, const xprof_tick_place *tick);

/* For the function that ran at the tick, and has returned since. */
xprof_position xprof_position_of_returned(const zend_function *function, const xprof_tick_place *tick);

#endif
