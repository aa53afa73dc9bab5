#include "src/process/killed.h"

#include "SAPI.h"
#include "src/base/compat.h"
#include "src/engine/vm_stack.h"
#include "src/platform/signals.h"
#include "src/process/attach.h"
#include "src/request/automatic.h"
#include "src/request/outcome.h"
#include "src/request/sapi.h"
#include "src/request/session.h"

/* A script's profile can be large. A server's worker must make way for its replacement. */
#define SCRIPT_DEADLINE_MS 20000
#define REQUEST_DEADLINE_MS 3000

/* A handler may run on a thread that knows nothing of PHP. */
static zend_executor_globals *executor;

bool xprof_php_owns_process(void)
{
	static const char *const programs[] = {"cli", "cli-server", "phpdbg", "cgi-fcgi", "fpm-fcgi", "litespeed"};

#ifdef ZTS
	if (!tsrm_is_main_thread()) {
		return false;
	}
#endif
	for (size_t i = 0; i < XPROF_COUNT_OF(programs); i++) {
		if (strcmp(sapi_module.name, programs[i]) == 0) {
			return true;
		}
	}
	return false;
}

static void ask_for_safe_point(void)
{
	xprof_vm_interrupt_raise(&executor->vm_interrupt);
}

/* Without xprof the process would be gone, so a builtin that the signal interrupts must not complain of it. */
static void silence(void)
{
	executor->error_reporting = 0;
}

static bool has_timed_out(void)
{
	return xprof_vm_interrupt_is_raised(&executor->timed_out);
}

static void note_arrival(bool is_waiting)
{
	if (xprof_php_owns_process()) {
		xprof_vm_stack_note_signal(is_waiting);
	}
}

static bool is_busy(void)
{
	return !xprof_php_owns_process() || xprof_session_is_busy() || xprof_attach_is_answering();
}

static bool is_saving(void)
{
	return xprof_php_owns_process() && xprof_automatic_is_saving();
}

static void save(int signal)
{
	const xprof_ending ending = signal == XPROF_HARD_TIMEOUT ? XPROF_ENDING_TIMEOUT : XPROF_ENDING_SIGNAL;

	xprof_outcome_keep_stack(true)->signal = MAX(signal, 0);
	xprof_attach_process_ends(ending);
	xprof_automatic_save_as(ending);
}

void xprof_killed_watch(void)
{
	static xprof_signal_actions actions = {
		note_arrival, ask_for_safe_point, silence, has_timed_out, is_busy, is_saving, save, 0};

	if (xprof_php_owns_process()) {
		executor = ZEND_MODULE_GLOBALS_BULK(executor);
		actions.save_deadline_ms = xprof_sapi_is_command() ? SCRIPT_DEADLINE_MS : REQUEST_DEADLINE_MS;
		xprof_signals_hold(&actions);
	}
}

void xprof_killed_unwatch(void)
{
	if (xprof_php_owns_process()) {
		xprof_signals_let_pass();
	}
}

static bool may_succeed(const zend_execute_data *exec)
{
	const zval *path = ZEND_CALL_NUM_ARGS(exec) ? ZEND_CALL_ARG(exec, 1) : NULL;

	return path && (Z_TYPE_P(path) != IS_STRING || VCWD_ACCESS(Z_STRVAL_P(path), X_OK) == 0);
}

void xprof_killed_exec(zif_handler exec, INTERNAL_FUNCTION_PARAMETERS)
{
	xprof_buffer path = {0};
	bool saved = false;

	xprof_signals_deliver();
	if (xprof_session_exists() && may_succeed(execute_data)) {
		xprof_outcome_keep_stack(false);
		xprof_attach_process_ends(XPROF_ENDING_EXEC);
		saved = xprof_automatic_save_so_far(XPROF_ENDING_EXEC, &path);
		xprof_outcome_forget_stack();
	}
	xprof_signals_pass_until_safe_point();
	exec(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (saved) {
		VCWD_UNLINK(path.bytes);
	}
	xprof_buffer_free(&path);
}
