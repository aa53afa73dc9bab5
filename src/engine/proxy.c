#include "src/engine/proxy.h"

#include "src/engine/bailout.h"
#include "src/engine/calls.h"
#include "src/engine/context.h"
#include "src/engine/pin.h"
#include "src/engine/side_stack.h"
#include "src/platform/stack.h"

/* The engine's pointers belong to the process, and so do these. A threaded build sets them only at start-up. */
static bool swaps;
static bool code_is_hooked;
static bool builtins_are_hooked;
static void (*next_execute)(zend_execute_data *call);
static xprof_builtin_runner next_builtin;

static zend_never_inline void close_out_of_order(const zend_execute_data *call)
{
	/* Most often the frame is simply gone: it was opened by an earlier recording. */
	int32_t room = xprof_rec.room;

	xprof_recorder_close_through(call);
	if (xprof_rec.room != room && !CG(unclean_shutdown)) {
		xprof_rec.doubts |= XPROF_DOUBT_OUT_OF_ORDER;
	}
}

static zend_always_inline void close_frame(const zend_execute_data *call)
{
	if (UNEXPECTED(!xprof_recorder_pop(call))) {
		close_out_of_order(call);
	}
}

/* Runs a call with the hooks off, so that its callees take no C stack, however deep they go. */
static zend_never_inline void run_muted(zend_execute_data *call)
{
	xprof_context *context = xprof_context_now;
	const bool was_compiling = context->compiling;
	volatile bool bailed_out;

	context->muted = true;
	context->compiling = false;
	xprof_proxy_sync();
	XPROF_CATCH_BAILOUT(bailed_out, next_execute(call));
	context->muted = false;
	context->compiling = was_compiling;
	xprof_proxy_sync();
	if (bailed_out) {
		zend_bailout();
	}
}

/*
 * A hooked call of a generator method has its caller release $this, so the engine gives the generator a reference of
 * its own. It does that only if it still sees the hook by then, and an argument's default value can stop the recording.
 */
static zend_never_inline void create_generator(zend_execute_data *call)
{
	const uint32_t info = ZEND_CALL_INFO(call);
	const bool caller_releases_this = (info & ZEND_CALL_RELEASE_THIS) && call->return_value;
	zend_object *object = Z_OBJ(call->This);

	next_execute(call);
	if (caller_releases_this && zend_execute_ex == execute_ex && !EG(exception)) {
		GC_ADDREF(object);
	}
}

static void execute_code(zend_execute_data *call);

static zend_never_inline void execute_without_stack(zend_execute_data *call)
{
	if (!xprof_side_stack_run(execute_code, call)) {
		xprof_recorder_mark_no_stack();
		run_muted(call);
	}
}

static zend_always_inline void execute_unexpected(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_call_creates_generator(call))) {
		create_generator(call);
		return;
	}
	if (UNEXPECTED(xprof_stack_position() < xprof_stack_floor) && xprof_rec.recording) {
		execute_without_stack(call);
		return;
	}
	bool opened = xprof_call_open(call);

	if (UNEXPECTED(xprof_rec.room < 0 || !xprof_rec.recording)) {
		run_muted(call);
	} else {
		next_execute(call);
	}
	if (opened) {
		close_frame(call);
	}
}

static void execute_code(zend_execute_data *call)
{
	xprof_node *node;

	if (UNEXPECTED(!xprof_call_is_expected(call, &node)) || UNEXPECTED(xprof_stack_position() < xprof_stack_floor)) {
		execute_unexpected(call);
		return;
	}
	xprof_recorder_push(node, call);
	next_execute(call);
	close_frame(call);
}

static zend_always_inline void run_builtin(zend_execute_data *call, zval *result)
{
	if (UNEXPECTED(xprof_pin_is_held)) {
		xprof_pin_guard(call, result, next_builtin ? next_builtin : execute_internal);
	} else if (UNEXPECTED(next_builtin)) {
		next_builtin(call, result);
	} else {
		call->func->internal_function.handler(call, result);
	}
}

/* The JIT may have this address in its machine code, so it works at any time. */
static void execute_builtin(zend_execute_data *call, zval *result)
{
	xprof_node *node;

	if (EXPECTED(xprof_call_is_expected(call, &node))) {
		xprof_recorder_push(node, call);
	} else if (!xprof_rec.recording || !xprof_call_open(call)) {
		run_builtin(call, result);
		return;
	}
	run_builtin(call, result);
	close_frame(call);
}

static void guard_builtin(zend_execute_data *call, zval *result)
{
	run_builtin(call, result);
}

/* If another extension has hooked on top of a proxy, the proxy stays in its chain and passes calls on. */

static void hook_code(bool wanted)
{
	if (wanted && !code_is_hooked) {
		next_execute = zend_execute_ex;
		zend_execute_ex = execute_code;
		code_is_hooked = true;
	} else if (!wanted && zend_execute_ex == execute_code) {
		zend_execute_ex = next_execute;
		code_is_hooked = false;
	}
}

static void hook_builtins(xprof_builtin_runner wanted)
{
	if (wanted && !builtins_are_hooked) {
		next_builtin = zend_execute_internal;
		zend_execute_internal = wanted;
		builtins_are_hooked = true;
	} else if (!wanted && (zend_execute_internal == execute_builtin || zend_execute_internal == guard_builtin)) {
		zend_execute_internal = next_builtin;
		builtins_are_hooked = false;
	}
}

void xprof_proxy_sync(void)
{
	if (!swaps) {
		return;
	}
	const xprof_context *context = xprof_context_now;
	bool tracing = xprof_rec.recording && !context->muted;
	bool tracing_builtins = tracing && !(xprof_rec.config.flags & XPROF_FLAG_NO_BUILTINS);

	hook_code(tracing || context->compiling);
	hook_builtins(tracing_builtins || context->compiling || xprof_pin_is_wanted() ? execute_builtin : NULL);
}

void xprof_proxy_startup(void)
{
	swaps = true;
}

void xprof_proxy_keep_builtins(bool record)
{
	hook_builtins(record ? execute_builtin : guard_builtin);
}

void xprof_proxy_shutdown(void)
{
	hook_code(false);
	hook_builtins(NULL);
	swaps = code_is_hooked = builtins_are_hooked = false;
}
