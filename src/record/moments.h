/* The recording's clock and function numbers, for a probe that keeps figures of its own outside the tree. */

#ifndef XPROF_RECORD_MOMENTS_H
#define XPROF_RECORD_MOMENTS_H

#include "src/platform/os.h"
#include "src/record/recorder.h"

/*
 * The clock at the latest event. Around a frame's opening and closing, this times it without a reading of its own.
 * A sampled recording has no events: it reads the clock, and a tick is a nanosecond.
 */
static zend_always_inline uint64_t xprof_recorder_last_ticks(void)
{
	return xprof_events.is_tracing ? xprof_events.last_ticks : xprof_os_monotonic_ns();
}

/* Whether memory has run out, so that nothing more is traced or sampled. */
bool xprof_recorder_has_halted(void);

/*
 * Has the timeline's time of this moment written there once the log is folded, unless the recording halts first. It
 * differs from the clock's by the overhead that is taken out. The place must last as long as the recording.
 */
void xprof_recorder_mark_time(uint64_t *timeline_ticks);

double xprof_recorder_ns_per_tick(void);

/* The symbol's function in a profile of this recording, or XPROF_NONE. A sampled profile gains it if need be. */
uint32_t xprof_recorder_function_in(xprof_profile *profile, xprof_symbol symbol);

#endif
