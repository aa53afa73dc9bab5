#include "src/process/killed.h"

#include "SAPI.h"
#include "src/process/attach.h"
#include "src/process/signals.h"
#include "src/request/automatic.h"
#include "src/request/outcome.h"
#include "src/request/session.h"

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

void xprof_killed_watch(void)
{
	if (xprof_php_owns_process()) {
		xprof_signals_hold();
	}
}

void xprof_killed_unwatch(void)
{
	if (xprof_php_owns_process()) {
		xprof_signals_release(false);
	}
}

void xprof_killed_save(int signal)
{
	const xprof_ending ending = signal ? XPROF_ENDING_SIGNAL : XPROF_ENDING_TIMEOUT;

	xprof_outcome_keep_stack(true)->signal = signal;
	xprof_attach_process_ends(ending);
	xprof_automatic_save_as(ending);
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

	xprof_signals_at_safe_point();
	if (xprof_session_exists() && may_succeed(execute_data)) {
		xprof_outcome_keep_stack(false);
		xprof_attach_process_ends(XPROF_ENDING_EXEC);
		saved = xprof_automatic_save_so_far(XPROF_ENDING_EXEC, &path);
		xprof_outcome_forget_stack();
	}
	xprof_signals_release(true);
	exec(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (saved) {
		VCWD_UNLINK(path.bytes);
	}
	xprof_buffer_free(&path);
	xprof_signals_at_safe_point();
}
