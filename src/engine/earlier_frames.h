/*
 * For a trace that begins from outside, in the middle of a run: gives frames to the calls that were under way then.
 *
 * The hooks do not hear of their returns. So while any is open, each call takes the hooks' slow path, and its caller
 * shows which of them have returned. A trace that begins inside a fiber has no such frames.
 */

#ifndef XPROF_ENGINE_EARLIER_FRAMES_H
#define XPROF_ENGINE_EARLIER_FRAMES_H

#include "php_xprof.h"

extern XPROF_SHARED_TLS bool xprof_has_earlier_frames;

/* Right after the recorder has started. False if memory ran out. */
bool xprof_earlier_frames_open(int32_t max_depth);

/* Closes those that have returned, given that this frame runs now, or is about to call another. */
void xprof_earlier_frames_update(const zend_execute_data *frame);

void xprof_earlier_frames_forget(void);

#endif
