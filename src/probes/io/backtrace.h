/* The backtraces of the statements of one recording. Each has a number from 1; with 0 these functions do nothing. */

#ifndef XPROF_PROBES_IO_BACKTRACE_H
#define XPROF_PROBES_IO_BACKTRACE_H

#include "src/record/recorder.h"

/* Counts one execution of the statement from this frame. Returns the backtrace's number. */
uint32_t xprof_io_backtrace_count(xprof_symbol statement, const zend_execute_data *frame);

/* Only for a number other than 0, and until the next is counted. */
xprof_backtrace_costs *xprof_io_backtrace_costs(uint32_t number);

/* One of the executions that were counted is part of a batch. */
void xprof_io_backtrace_count_batched(uint32_t number);

void xprof_io_backtrace_add_ticks(uint32_t number, uint64_t ticks);

/* For a request that the program does not simply wait for. */
void xprof_io_backtrace_add_duration(uint32_t number, int64_t duration_ns);

void xprof_io_backtraces_forked(void);
void xprof_io_backtraces_finish(xprof_profile *profile);

#endif
