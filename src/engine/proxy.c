#include "src/engine/proxy.h"

#include "src/engine/bailout.h"
#include "src/engine/calls.h"
#include "src/engine/context.h"
#include "src/engine/delegation.h"
#include "src/engine/jit_builtins.h"
#include "src/engine/pin.h"
#include "src/engine/side_stack.h"
#include "src/engine/watch.h"
#include "src/platform/stack.h"

/* The engine's pointers belong to the process, and so do these. A threaded build sets them only at start-up. */
static bool swaps;
static bool preloads;
static bool builtins_are_hooked;
static void (*next_execute)(zend_execute_data *call);
static void (*our_execute)(zend_execute_data *call);
static xprof_builtin_runner next_builtin;
static xprof_builtin_runner our_builtin;
static zend_object *(*next_create_generator)(zend_class_entry *class);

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
	xprof_delegation_forget();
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

/*
 * The opposite case: the VM enters a `get` hook by itself, once it has run there unhooked. Then the generator's own
 * reference is one too many, since no caller releases the other.
 */
static zend_object *create_generator_object(zend_class_entry *class)
{
	const zend_execute_data *call = EG(current_execute_data);
	zend_object *generator = next_create_generator(class);

	if (zend_execute_ex != execute_ex && call && call->func && ZEND_USER_CODE(call->func->type)
		&& call->opline->opcode == ZEND_GENERATOR_CREATE
		&& (ZEND_CALL_INFO(call) & (ZEND_CALL_TOP | ZEND_CALL_RELEASE_THIS)) == ZEND_CALL_RELEASE_THIS) {
		GC_DELREF(Z_OBJ(call->This));
	}
	return generator;
}

static void execute_code(zend_execute_data *call);

static zend_never_inline void execute_without_stack(zend_execute_data *call)
{
	/* Asking is slow, so the first side stack is taken without. */
	if (xprof_context_now->side_stacks && xprof_recorder_is_too_deep()) {
		run_muted(call);
	} else if (!xprof_side_stack_run(execute_code, call)) {
		xprof_recorder_mark_no_stack();
		run_muted(call);
	}
}

static zend_never_inline void execute_watched(zend_execute_data *call)
{
	zval *result = call->return_value;

	if (xprof_rules_watch_call(call) && !xprof_recorder_is_tracing()) {
		run_muted(call);
		return;
	}
	const xprof_call begun = xprof_recorder_is_tracing() ? xprof_call_begin(call) : (xprof_call){0};

	next_execute(call);
	xprof_call_end(&begun, 0);
	xprof_rules_watch_return(call, result, false);
}

static zend_never_inline void execute_unusual(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_call_creates_generator(call))) {
		create_generator(call);
	} else if (UNEXPECTED(xprof_watch.is_on) && xprof_stack_position() >= xprof_stack_floor) {
		execute_watched(call);
	} else if (UNEXPECTED(!xprof_recorder_is_tracing())) {
		run_muted(call);
	} else if (UNEXPECTED(xprof_stack_position() < xprof_stack_floor)) {
		execute_without_stack(call);
	} else {
		const xprof_call begun = xprof_call_begin(call);

		next_execute(call);
		xprof_call_end(&begun, 0);
	}
}

static zend_never_inline void execute_generator(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_stack_position() < xprof_stack_floor) || UNEXPECTED(!xprof_resume_is_plain(call))) {
		execute_unusual(call);
		return;
	}
	const zend_generator *generator = (const zend_generator *) call->return_value;
	const void *key = xprof_generator_key(call);

	xprof_generator_enter(call);
	next_execute(call);
	xprof_recorder_return(key, false);
	xprof_generator_leave(generator);
}

static zend_never_inline void execute_closure(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_stack_position() < xprof_stack_floor) || UNEXPECTED(!xprof_closure_call_begin(call))) {
		execute_unusual(call);
		return;
	}
	next_execute(call);
	xprof_recorder_close();
}

static void execute_code(zend_execute_data *call)
{
	const zend_function *function = call->func;

	if (UNEXPECTED(function->common.fn_flags & ZEND_ACC_GENERATOR)) {
		execute_generator(call);
	} else if (UNEXPECTED(!xprof_user_function_lasts(function))) {
		execute_closure(call);
	} else if (UNEXPECTED(xprof_frames_may_be_stale()) || UNEXPECTED(xprof_stack_position() < xprof_stack_floor)
		|| UNEXPECTED(xprof_rules_may_match(function)) || UNEXPECTED(!xprof_recorder_call(function, false))) {
		execute_unusual(call);
	} else {
		next_execute(call);
		xprof_recorder_return(function, false);
	}
}

/* In place of execute_code(), while watching without tracing. */
static void execute_untraced(zend_execute_data *call)
{
	if (UNEXPECTED(call->func->common.fn_flags & ZEND_ACC_GENERATOR) || UNEXPECTED(xprof_rules_may_match_call(call))
		|| UNEXPECTED(xprof_watch.wants_all | xprof_recorder_is_tracing())
		|| UNEXPECTED(xprof_stack_position() < xprof_stack_floor)) {
		execute_unusual(call);
	} else {
		next_execute(call);
	}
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

static zend_never_inline void execute_unusual_builtin(zend_execute_data *call, zval *result)
{
	if (xprof_closure_call_begin(call)) {
		run_builtin(call, result);
		xprof_recorder_close();
		return;
	}
	const xprof_call begun = xprof_recorder_is_tracing() ? xprof_call_begin(call) : (xprof_call){0};

	run_builtin(call, result);
	xprof_call_end(&begun, 0);
}

/* The JIT may have this address in its machine code, so it works at any time. */
static void execute_builtin(zend_execute_data *call, zval *result)
{
	const zend_function *function = call->func;

	if (UNEXPECTED(!xprof_builtin_call_is_plain(function)) || UNEXPECTED(!xprof_recorder_call(function, true))) {
		execute_unusual_builtin(call, result);
		return;
	}
	run_builtin(call, result);
	xprof_recorder_return(function, true);
}

static void execute_unwrapped_builtin(zend_execute_data *call, zval *result)
{
	if (xprof_jit_builtin_is_wrapped(call->func)) {
		run_builtin(call, result);
	} else {
		execute_builtin(call, result);
	}
}

static void guard_builtin(zend_execute_data *call, zval *result)
{
	run_builtin(call, result);
}

/* If another extension has hooked on top of a proxy, the proxy stays in its chain and passes calls on. */

static void hook_code(void (*wanted)(zend_execute_data *call))
{
	if (!our_execute) {
		next_execute = zend_execute_ex;
	} else if (zend_execute_ex != our_execute) {
		return;
	}
	zend_execute_ex = wanted ? wanted : next_execute;
	our_execute = wanted;
}

static void hook_builtins(xprof_builtin_runner wanted)
{
	if (wanted && !builtins_are_hooked) {
		next_builtin = zend_execute_internal;
		zend_execute_internal = our_builtin = wanted;
		builtins_are_hooked = true;
	} else if (!wanted && builtins_are_hooked && zend_execute_internal == our_builtin) {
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
	const bool compiling = context->compiling || preloads;
	const bool tracing = xprof_recorder_is_tracing() && !context->muted;
	const bool tracing_builtins = tracing && !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS);

	if (xprof_watch.is_on && !tracing && !context->muted) {
		hook_code(execute_untraced);
	} else {
		hook_code(tracing || compiling ? execute_code : NULL);
	}
	hook_builtins(tracing_builtins || compiling || xprof_pin_is_wanted() ? execute_builtin : NULL);
}

void xprof_proxy_set_preloading(bool preloading)
{
	if (swaps && preloads != preloading) {
		preloads = preloading;
		xprof_proxy_sync();
	}
}

bool xprof_proxy_runs_builtins_alone(void)
{
	return !zend_execute_internal || (zend_execute_internal == our_builtin && !next_builtin);
}

bool xprof_proxy_is_alone(void)
{
	return zend_execute_ex == execute_code && next_execute == execute_ex && xprof_proxy_runs_builtins_alone();
}

void xprof_proxy_startup(void)
{
	swaps = true;
	next_create_generator = zend_ce_generator->create_object;
	zend_ce_generator->create_object = create_generator_object;
}

void xprof_proxy_keep_builtins(xprof_builtin_mode mode)
{
	static const xprof_builtin_runner runners[] = {
		[XPROF_BUILTINS_GUARD] = guard_builtin,
		[XPROF_BUILTINS_RECORD] = execute_builtin,
		[XPROF_BUILTINS_RECORD_UNWRAPPED] = execute_unwrapped_builtin,
	};

	hook_builtins(runners[mode]);
}

void xprof_proxy_shutdown(void)
{
	hook_code(NULL);
	hook_builtins(NULL);
	if (swaps && zend_ce_generator->create_object == create_generator_object) {
		zend_ce_generator->create_object = next_create_generator;
	}
	swaps = builtins_are_hooked = false;
	our_execute = NULL;
}
