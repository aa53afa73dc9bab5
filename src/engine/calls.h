/* What both hooks do when the VM starts and ends a frame. Each has its own short cut for a plain call. */

#ifndef XPROF_ENGINE_CALLS_H
#define XPROF_ENGINE_CALLS_H

#include "src/engine/code.h"
#include "src/engine/earlier_frames.h"
#include "src/engine/rules.h"

#include "Zend/zend_generators.h"

/* What it takes to end a call. By then its frame and its function may be gone. All zero for a call without a frame. */
typedef struct {
	const zend_function *lasting; /* or NULL */
	const zend_generator *generator;
	bool has_frame;
	bool has_named_frame; /* beneath its own, from a rule */
	bool is_builtin;
	bool is_delegated; /* other generators wait for this one in a `yield from` */
} xprof_call;

/* Whether some open frames may have ended unseen, so that a call has to go through xprof_call_begin(). */
static zend_always_inline bool xprof_frames_may_be_stale(void)
{
	return CG(unclean_shutdown) | xprof_has_earlier_frames;
}

/* Whether xprof_recorder_call() and xprof_recorder_return() are all that it takes. */
static zend_always_inline bool xprof_builtin_call_is_plain(const zend_function *builtin)
{
	return xprof_builtin_lasts(builtin) && !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS) && !xprof_frames_may_be_stale();
}

/* Whether the call only makes a generator object. The function's body runs, and counts, when that is resumed. */
static zend_always_inline bool xprof_call_creates_generator(const zend_execute_data *call)
{
	return (call->func->common.fn_flags & ZEND_ACC_GENERATOR) && !(ZEND_CALL_INFO(call) & ZEND_CALL_GENERATOR);
}

/* Opens the frame of a closure's plain call, which xprof_recorder_close() ends. False for any other call. */
static zend_always_inline bool xprof_closure_call_begin(const zend_function *function)
{
	return xprof_closure_code_lasts(function) && !(function->common.fn_flags & ZEND_ACC_GENERATOR)
		&& !(function->common.scope && xprof_rules_may_match(function)) && !xprof_frames_may_be_stale()
		&& xprof_recorder_open(xprof_code_of_closure(function));
}

/* Gives the same at a frame's end as at its start. */
xprof_call xprof_call_of(const zend_execute_data *frame);

/* Opens the frame of any call, if it is to have one. Only while tracing. */
xprof_call xprof_call_begin(const zend_execute_data *frame);
void xprof_call_end(xprof_call call);

/* After a bailout, closes the frames that it jumped out of. `caller` is the frame that is about to open another. */
void xprof_calls_close_abandoned(const zend_execute_data *caller);

#endif
