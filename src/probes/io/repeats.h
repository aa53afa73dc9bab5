/*
 * Counts the executions that a better program would not need. That is decided here, within one request, job or test,
 * so the counts stay true when profiles are added up, and need no trace.
 *
 * - An N+1: one backtrace runs its statement with XPROF_IO_LEAST_REPEATS different keys on one connection.
 * - Duplicates: a statement is read that often for answers it has had, with nothing written to its subjects meanwhile.
 */

#ifndef XPROF_PROBES_IO_REPEATS_H
#define XPROF_PROBES_IO_REPEATS_H

#include "src/probes/io/call.h"

#define XPROF_IO_LEAST_REPEATS 10

/* What a function on the stack means for the statements beneath it. The innermost one that means anything decides. */
typedef enum {
	XPROF_IO_ANY_CODE,
	XPROF_IO_ONE_JOB, /* each call is a job or a test of its own */
	XPROF_IO_HARNESS, /* it polls for jobs, or prepares tests, and has to repeat itself */
} xprof_io_role;

xprof_io_role xprof_io_role_of(xprof_text function);

/* A statement is about to run beneath this frame, which is NULL with XPROF_IO_ANY_CODE. */
void xprof_io_repeats_enter(xprof_io_role role, const zend_execute_data *frame);

/* After an execution that has succeeded, and was not part of a pipeline. */
void xprof_io_repeats_count(const xprof_io_work *work);

/* Any answer may have changed. */
void xprof_io_repeats_invalidate(void);

/* Nothing from now on repeats anything earlier. */
void xprof_io_repeats_forget(void);

xprof_io_runner xprof_io_sleep;           /* who sleeps and asks again is polling */
xprof_io_runner xprof_io_switch_database; /* as `USE` does */

#endif
