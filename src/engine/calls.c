#include "src/engine/calls.h"

void xprof_calls_close_abandoned(const zend_execute_data *caller)
{
	if (EXPECTED(!CG(unclean_shutdown))) {
		return;
	}
	/* A bailout leaves the VM's stack empty, so the first call that is traced after one has no other beneath it. */
	for (; caller; caller = caller->prev_execute_data) {
		if (caller->func && (ZEND_USER_CODE(caller->func->type) || !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS))) {
			return;
		}
	}
	xprof_recorder_unwind();
}

/* A trampoline is not what runs: the __call() or the closure behind it comes next. */
static zend_always_inline bool has_frame(const zend_execute_data *frame)
{
	return !(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) && !xprof_call_creates_generator(frame)
		&& (ZEND_USER_CODE(frame->func->type) || !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS));
}

static zend_always_inline xprof_call describe(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	const bool resumes = (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) != 0;
	const zend_function *lasting = xprof_function_lasts(function) ? function : NULL;

	return (xprof_call){
		.key = resumes ? xprof_generator_key(frame) : lasting,
		.generator = resumes ? (const zend_generator *) frame->return_value : NULL,
		.has_frame = true,
		.is_builtin = !ZEND_USER_CODE(function->type),
	};
}

xprof_call xprof_call_of(const zend_execute_data *frame)
{
	if (!has_frame(frame)) {
		return (xprof_call){0};
	}
	xprof_call call = describe(frame);

	call.has_named_frame = xprof_rules_apply_to(frame) && xprof_rules_have_frame(frame);
	return call;
}

xprof_call xprof_call_begin(const zend_execute_data *frame)
{
	if (!has_frame(frame)) {
		return (xprof_call){0};
	}
	xprof_call call = describe(frame);

	xprof_calls_close_abandoned(frame->prev_execute_data);
	/* The calibration's frames are not the VM's. */
	if (UNEXPECTED(xprof_has_earlier_frames) && frame == EG(current_execute_data)) {
		xprof_earlier_frames_update(frame->prev_execute_data);
	}
	if (call.generator) {
		xprof_generator_enter(frame);
	} else if (call.key) {
		xprof_recorder_call(call.key, call.is_builtin);
	} else if (UNEXPECTED(frame->func->type == ZEND_EVAL_CODE)) {
		/* It was counted when it was compiled. */
		xprof_recorder_reopen(xprof_code_of_function(frame->func));
	} else {
		xprof_recorder_open(xprof_code_of_function(frame->func));
	}
	call.has_named_frame = xprof_rules_apply_to(frame) && xprof_rules_open(frame);
	return call;
}

void xprof_call_end(const xprof_call *call, size_t freed_bytes)
{
	if (!call->has_frame) {
		return;
	}
	if (UNEXPECTED(call->has_named_frame)) {
		xprof_recorder_close();
		xprof_recorder_count_as_freed(freed_bytes);
	}
	xprof_recorder_return(call->key, call->key && call->is_builtin);
	xprof_recorder_count_as_freed(freed_bytes);
	if (call->generator) {
		xprof_generator_leave(call->generator);
	}
}
