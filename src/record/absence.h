/*
 * While code runs that is not the recorded request's, the recorder is away: it traces and samples nothing. That time
 * counts as waiting, in one frame beneath the top one, and what the heap gains or loses meanwhile counts for nobody.
 */

#ifndef XPROF_RECORD_ABSENCE_H
#define XPROF_RECORD_ABSENCE_H

#include "src/record/recorder.h"

/* Both take the frame's symbol. */
void xprof_recorder_go_away(xprof_code wait);
void xprof_recorder_come_back(xprof_code wait);

static zend_always_inline bool xprof_recorder_is_away(void)
{
	return xprof_events.is_away;
}

/* xprof_recorder_resume() that counts no call. */
void xprof_recorder_reenter(const void *fiber);

#endif
