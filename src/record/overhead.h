/*
 * What one event costs the program, for XPROF_FLAG_NO_OVERHEAD.
 *
 * To calibrate, dummy calls are timed with the hook and without it. That is done while the log is folded, so it
 * counts for no function, and again every so many events, since the speed of a shared machine drifts.
 */

#ifndef XPROF_RECORD_OVERHEAD_H
#define XPROF_RECORD_OVERHEAD_H

#include "src/record/recorder.h"

typedef struct {
	uint32_t ticks[XPROF_EVENT_AMOUNT]; /* by xprof_event_type */
} xprof_event_costs;

/* For a fold of this many slots. All 0, with a warning for the profile, if they could not be measured yet. */
xprof_event_costs xprof_overhead_costs(size_t slots);

/* A recording begins by measuring. */
void xprof_overhead_start(void);

#endif
