#include "src/engine/observer.h"

#include "Zend/zend_extensions.h"
#include "src/base/compat.h"
#include "src/engine/calls.h"
#include "src/engine/locals.h"
#include "src/engine/watch.h"

/*
 * The engine asks once a request whether to observe a function. Until the first recording the answer is no, which
 * makes idle calls cheaper, and the function goes on this list.
 */
ZEND_TLS struct {
	zend_function **functions;
	size_t count;
	bool is_closed; /* a recording has begun in this request, so functions get their handlers at once */
} unattached;

/* An end also comes for a frame from before the recording, and the recorder passes over that. */

static zend_never_inline void on_begin_any(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_watch.is_on)) {
		xprof_rules_watch_call(call);
	}
	if (!xprof_closure_call_begin(call) && xprof_recorder_is_tracing()) {
		xprof_call_begin(call);
	}
}

static size_t bytes_to_free(zend_execute_data *call, zval *result)
{
	if (!xprof_recorder_has(XPROF_FLAG_MEMORY) || !xprof_locals_may_be_freed(call, result)) {
		return 0;
	}
	xprof_recorder_pause();

	const size_t bytes = xprof_locals_bytes_to_free(call, result);

	xprof_recorder_unpause();
	return bytes;
}

static zend_never_inline void on_end_any(zend_execute_data *call, zval *result)
{
	if (xprof_recorder_is_tracing()) {
		const xprof_call ended = xprof_call_of(call);

		xprof_call_end(&ended, ended.has_frame && !ended.is_builtin ? bytes_to_free(call, result) : 0);
		xprof_locals_after_return();
	}
	if (UNEXPECTED(xprof_watch.is_on)) {
		xprof_rules_watch_return(call, result, true);
	}
}

/* A first-class callable shares the handlers of the function that it names. */
static void on_begin(zend_execute_data *call)
{
	if (EXPECTED(xprof_user_function_lasts(call->func)) && EXPECTED(xprof_user_call_is_plain(call->func))) {
		xprof_recorder_call(call->func, false);
	} else {
		on_begin_any(call);
	}
}

static zend_always_inline void log_return(const zend_function *function)
{
	xprof_recorder_return(EXPECTED(xprof_user_function_lasts(function)) ? function : NULL, false);
}

/* The return is logged first, and so begins the pause. */
static zend_never_inline void on_end_freeing(zend_execute_data *call, zval *result)
{
	log_return(call->func);
	if (xprof_recorder_is_tracing()) {
		xprof_recorder_count_as_freed(xprof_locals_bytes_to_free(call, result));
		if (xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD)) {
			xprof_recorder_unpause();
		}
		xprof_locals_after_return();
	}
}

static void on_end(zend_execute_data *call, zval *result)
{
	if (UNEXPECTED(xprof_rules_may_match_call(call))) {
		on_end_any(call, result);
	} else if (xprof_recorder_has(XPROF_FLAG_MEMORY) && xprof_locals_may_be_freed(call, result)) {
		on_end_freeing(call, result);
	} else {
		log_return(call->func);
	}
}

/* For a function that was first called between two requests, and so may be the callback that serves them. */
static void on_begin_callback(zend_execute_data *call)
{
	if (xprof_watch.wants_all) {
		on_begin_any(call);
	} else {
		on_begin(call);
	}
}

static void on_end_callback(zend_execute_data *call, zval *result)
{
	on_end(call, result);
	xprof_rules_watch_return(call, result, true);
}

static void on_resume(zend_execute_data *call)
{
	if (EXPECTED(xprof_resume_is_plain(call))) {
		xprof_generator_enter(call);
	} else {
		on_begin_any(call);
	}
}

static void on_yield_or_end(zend_execute_data *call, zval *result)
{
	const zend_generator *generator = (const zend_generator *) call->return_value;

	if (EXPECTED(xprof_resume_is_plain(call)) && EXPECTED(result == &generator->value)) {
		xprof_recorder_return(xprof_generator_key(call), false);
		xprof_generator_leave(generator);
	} else {
		on_end_any(call, result);
	}
}

static void on_begin_builtin(zend_execute_data *call)
{
	if (EXPECTED(xprof_builtin_call_is_plain(call->func))) {
		xprof_recorder_call(call->func, true);
	} else {
		on_begin_any(call);
	}
}

static void on_end_builtin(zend_execute_data *call, zval *result)
{
	if (EXPECTED(xprof_builtin_call_is_plain(call->func))) {
		xprof_recorder_return(call->func, true);
	} else if (xprof_closure_call_is_plain(call)) {
		xprof_recorder_close();
	} else {
		on_end_any(call, result);
	}
}

zend_observer_fcall_handlers xprof_observer_handlers_of(const zend_function *function)
{
	if (!ZEND_USER_CODE(function->type)) {
		return (zend_observer_fcall_handlers){on_begin_builtin, on_end_builtin};
	}
	if (function->common.fn_flags & ZEND_ACC_GENERATOR) {
		return (zend_observer_fcall_handlers){on_resume, on_yield_or_end};
	}
	return function->common.function_name ? (zend_observer_fcall_handlers){on_begin, on_end}
										  : (zend_observer_fcall_handlers){on_begin_any, on_end_any};
}

static bool put_off(zend_function *function)
{
	if (!XPROF_OBSERVER_ATTACHES_LATE || unattached.is_closed || !xprof_function_lasts(function)
		|| (xprof_watch.is_on && xprof_rules_name(function))) {
		return false;
	}
	if (!xprof_array_make_room((void *) &unattached.functions, unattached.count, sizeof(zend_function *))) {
		return false;
	}
	unattached.functions[unattached.count++] = function;
	return true;
}

static zend_observer_fcall_handlers on_first_call(zend_execute_data *call)
{
	if (UNEXPECTED(xprof_watch.wants_all) && xprof_observer_handlers_of(call->func).begin == on_begin) {
		return (zend_observer_fcall_handlers){on_begin_callback, on_end_callback};
	}
	return put_off(call->func) ? (zend_observer_fcall_handlers){0} : xprof_observer_handlers_of(call->func);
}

void xprof_observer_startup(void)
{
	zend_observer_fcall_register(on_first_call);
}

static void forget_unattached(void)
{
	free(unattached.functions);
	unattached.functions = NULL;
	unattached.count = 0;
}

static void attach(zend_function *function)
{
#if XPROF_OBSERVER_ATTACHES_LATE
	const zend_observer_fcall_handlers handlers = xprof_observer_handlers_of(function);

	zend_observer_add_begin_handler(function, handlers.begin);
	zend_observer_add_end_handler(function, handlers.end);
#endif
}

void xprof_observer_attach_ruled(void)
{
	size_t left = 0;

	for (size_t i = 0; i < unattached.count; i++) {
		if (xprof_rules_name(unattached.functions[i])) {
			attach(unattached.functions[i]);
		} else {
			unattached.functions[left++] = unattached.functions[i];
		}
	}
	unattached.count = left;
}

void xprof_observer_attach(void)
{
	for (size_t i = 0; i < unattached.count; i++) {
		attach(unattached.functions[i]);
	}
	forget_unattached();
	unattached.is_closed = true;
}

bool xprof_observer_is_alone(size_t cache_slots)
{
#if defined(ZTS) || !XPROF_OBSERVER_ATTACHES_LATE
	return false;
#else
	/* Each observer takes two slots of the run-time cache, and only the JIT takes one after them. */
	return unattached.is_closed && zend_op_array_extension_handles - zend_observer_fcall_op_array_extension < 4
		&& (size_t) zend_op_array_extension_handles <= cache_slots
		&& zend_internal_run_time_cache_reserved_size() <= cache_slots * sizeof(void *);
#endif
}

void xprof_observer_end_request(void)
{
	forget_unattached();
	unattached.is_closed = false;
}
