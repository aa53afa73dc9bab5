#include "src/session/pcntl.h"

#include "src/platform/signals.h"
#include "src/platform/timer.h"

/* Linux's CLONE_VM, CLONE_SIGHAND, CLONE_THREAD and CLONE_NEWUSER: unshare() refuses them if there are threads. */
#define SINGLE_THREAD_FLAGS (0x100 | 0x800 | 0x10000 | 0x10000000)

static zif_handler next_exec;
static zif_handler next_unshare;
static zif_handler next_setns;

static ZEND_NAMED_FUNCTION(on_exec)
{
	xprof_signals_pass_until_safe_point();
	next_exec(INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

static void call_without_thread(zif_handler handler, INTERNAL_FUNCTION_PARAMETERS)
{
	xprof_timers_suspend();
	handler(INTERNAL_FUNCTION_PARAM_PASSTHRU);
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

static void wrap(const char *name, zif_handler wrapper, zif_handler *next)
{
	zend_internal_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));

	if (function) {
		*next = function->handler;
		function->handler = wrapper;
	}
}

void xprof_pcntl_startup(void)
{
	/* PHP has registered every module's functions before it starts the first module. */
	wrap("pcntl_exec", on_exec, &next_exec);
	wrap("pcntl_unshare", on_unshare, &next_unshare);
	wrap("pcntl_setns", on_setns, &next_setns);
}
