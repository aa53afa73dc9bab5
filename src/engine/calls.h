/* What both hooks do when the VM starts and ends a frame. The common kinds of call have short cuts, which are inlined.
 */

#ifndef XPROF_ENGINE_CALLS_H
#define XPROF_ENGINE_CALLS_H

#include "src/engine/code.h"
#include "src/engine/delegation.h"
#include "src/engine/earlier_frames.h"
#include "src/engine/rules.h"

#include "Zend/zend_generators.h"

/* What it takes to end a call. By then its frame and its function may be gone. All zero for a call without a frame. */
typedef struct {
	const void *key; /* for xprof_recorder_return() */
	const zend_generator *generator;
	bool has_frame;
	bool has_named_frame; /* beneath its own, from a rule */
	bool is_builtin;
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

/* Whether it takes no more than to open and close one frame. */
static zend_always_inline bool xprof_user_call_is_plain(const zend_function *function)
{
	return !xprof_frames_may_be_stale() && !xprof_rules_may_match(function);
}

/* The same for a closure or a first-class callable, also of a builtin. False for any other function. */
static zend_always_inline bool xprof_closure_call_is_plain(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	const uint32_t kind = ZEND_ACC_CLOSURE | ZEND_ACC_GENERATOR | ZEND_ACC_CALL_VIA_TRAMPOLINE;

	if ((function->common.fn_flags & kind) != ZEND_ACC_CLOSURE || xprof_frames_may_be_stale()
		|| !xprof_recorder_is_tracing()) {
		return false;
	}
	return ZEND_USER_CODE(function->type) ? !xprof_rules_may_match_call(frame)
										  : !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS);
}

/* Opens the frame of such a call, which xprof_recorder_close() ends. False for any other. */
static zend_always_inline bool xprof_closure_call_begin(const zend_execute_data *frame)
{
	return xprof_closure_call_is_plain(frame) && xprof_recorder_open(xprof_code_of_closure(frame->func));
}

/* Whether the frame is of a generator that resumes, and the following three are all that it takes. */
static zend_always_inline bool xprof_resume_is_plain(const zend_execute_data *frame)
{
	return (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) && xprof_recorder_is_tracing()
		&& xprof_user_call_is_plain(frame->func);
}

/* Opens its frame, beneath those of the generators that wait for it in a `yield from`. */
static zend_always_inline void xprof_generator_enter(const zend_execute_data *frame)
{
	if (xprof_delegation_start(frame->prev_execute_data)) {
		xprof_delegation_open(frame);
	} else if (xprof_user_function_lasts(frame->func)) {
		xprof_recorder_call(frame->func, false);
	} else {
		xprof_recorder_open(xprof_code_of_function(frame->func));
	}
}

/* What xprof_recorder_return() takes to close those frames. */
static zend_always_inline const void *xprof_generator_key(const zend_execute_data *frame)
{
	if (xprof_delegation_start(frame->prev_execute_data)) {
		return XPROF_CHAIN;
	}
	return xprof_user_function_lasts(frame->func) ? frame->func : NULL;
}

/* After they have closed. */
static zend_always_inline void xprof_generator_leave(const zend_generator *generator)
{
	if (UNEXPECTED(generator->node.parent)) {
		xprof_delegation_begins(generator);
	}
}

/* Describes a frame that is ending, as xprof_call_begin() did at its start. */
xprof_call xprof_call_of(const zend_execute_data *frame);

/* Opens the frame of any call, if it is to have one. Only while tracing. */
xprof_call xprof_call_begin(const zend_execute_data *frame);

/* `freed_bytes` is what the call is still to free, as it leaves. */
void xprof_call_end(const xprof_call *call, size_t freed_bytes);

/* After a bailout, closes the frames that it jumped out of. `caller` is the frame that is about to open another. */
void xprof_calls_close_abandoned(const zend_execute_data *caller);

#endif
