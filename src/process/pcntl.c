#include "src/process/pcntl.h"

#include "src/engine/builtin.h"
#include "src/platform/timer.h"
#include "src/process/attach.h"
#include "src/process/signals.h"
#include "src/request/automatic.h"
#include "src/request/outcome.h"
#include "src/request/sapi.h"
#include "src/request/session.h"

/* Linux's CLONE_VM, CLONE_SIGHAND, CLONE_THREAD and CLONE_NEWUSER: unshare() refuses them if there are threads. */
#define SINGLE_THREAD_FLAGS (0x100 | 0x800 | 0x10000 | 0x10000000)

static zif_handler next_exec;
static zif_handler next_fork;
static zif_handler next_kill;
static zif_handler next_signal;
static zif_handler next_unshare;
static zif_handler next_setns;

static bool may_succeed(const zend_execute_data *exec)
{
	const zval *path = ZEND_CALL_NUM_ARGS(exec) ? ZEND_CALL_ARG(exec, 1) : NULL;

	return path && (Z_TYPE_P(path) != IS_STRING || VCWD_ACCESS(Z_STRVAL_P(path), X_OK) == 0);
}

/* If exec() fails, the profile goes on, and its file is removed again. */
static ZEND_NAMED_FUNCTION(on_exec)
{
	xprof_buffer path = {0};
	bool saved = false;

	xprof_signals_at_safe_point();
	if ((xprof_session_exists() || xprof_request_current()->is_open) && may_succeed(execute_data)) {
		xprof_outcome_keep_stack(false);
		xprof_attach_process_ends(XPROF_ENDING_EXEC);
		saved = xprof_automatic_save_so_far(XPROF_ENDING_EXEC, &path);
		xprof_outcome_forget_stack();
	}
	xprof_signals_pause();
	next_exec(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (saved) {
		VCWD_UNLINK(path.bytes);
	}
	xprof_buffer_free(&path);
	xprof_signals_at_safe_point();
}

/* For a PHP that cannot be interrupted, where the child would reach no other safe point. */
static ZEND_NAMED_FUNCTION(on_fork)
{
	next_fork(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	xprof_signals_at_safe_point();
}

/* False for an argument that is missing, or that PHP would not take as an integer. */
static bool read_integer(const zend_execute_data *call, uint32_t position, zend_long *number)
{
	const zval *value = position <= ZEND_CALL_NUM_ARGS(call) ? ZEND_CALL_ARG(call, position) : NULL;

	if (value && Z_TYPE_P(value) == IS_LONG) {
		*number = Z_LVAL_P(value);
		return true;
	}
	return value && Z_TYPE_P(value) == IS_STRING && !ZEND_ARG_USES_STRICT_TYPES()
		&& is_numeric_string(Z_STRVAL_P(value), Z_STRLEN_P(value), number, NULL, false) == IS_LONG;
}

static ZEND_NAMED_FUNCTION(on_kill)
{
	zend_long process, signal;

	if (xprof_php_owns_process() && read_integer(execute_data, 1, &process) && read_integer(execute_data, 2, &signal)) {
		xprof_signals_before_kill(process, signal);
	}
	next_kill(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	xprof_signals_at_safe_point();
}

static ZEND_NAMED_FUNCTION(on_signal)
{
	zend_long signal;

	next_signal(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (Z_TYPE_P(return_value) == IS_TRUE && xprof_php_owns_process() && read_integer(execute_data, 1, &signal)) {
		xprof_signals_changed((int) signal);
	}
}

static void call_without_thread(zif_handler handler, INTERNAL_FUNCTION_PARAMETERS)
{
	xprof_timers_suspend();
	xprof_attach_suspend();
	handler(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	xprof_attach_resume();
	xprof_timers_resume();
}

/* Where it can, the thread stays: after CLONE_NEWPID no new one can be made. */
static ZEND_NAMED_FUNCTION(on_unshare)
{
	const zval *flags = ZEND_CALL_ARG(execute_data, 1);

	if (ZEND_NUM_ARGS() == 1 && Z_TYPE_P(flags) == IS_LONG && !(Z_LVAL_P(flags) & SINGLE_THREAD_FLAGS)) {
		next_unshare(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	} else {
		call_without_thread(next_unshare, INTERNAL_FUNCTION_PARAM_PASSTHRU);
	}
}

static ZEND_NAMED_FUNCTION(on_setns)
{
	call_without_thread(next_setns, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

void xprof_pcntl_startup(void)
{
	/* PHP has registered every module's functions before it starts the first module. */
	next_exec = xprof_builtin_replace(CG(function_table), "pcntl_exec", on_exec);
	next_fork = xprof_builtin_replace(CG(function_table), "pcntl_fork", on_fork);
	next_kill = xprof_builtin_replace(CG(function_table), "posix_kill", on_kill);
	next_signal = xprof_builtin_replace(CG(function_table), "pcntl_signal", on_signal);
	next_unshare = xprof_builtin_replace(CG(function_table), "pcntl_unshare", on_unshare);
	next_setns = xprof_builtin_replace(CG(function_table), "pcntl_setns", on_setns);
}
