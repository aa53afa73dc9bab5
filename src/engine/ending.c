#include "src/engine/ending.h"

#include "Zend/zend_observer.h"
#include "src/probes/probe.h"

ZEND_TLS bool watching;
ZEND_TLS dtor_func_t next_destroy_global;
ZEND_TLS const zval *removed_global;

static void freeze(void)
{
	xprof_recorder_end_script();
	XPROF_CALL_PROBES(script_ends);
}

static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	bool may_be_handled = (type & (E_USER_ERROR | E_RECOVERABLE_ERROR)) && !Z_ISUNDEF(EG(user_error_handler));

	XPROF_CALL_PROBES(on_error);
	if (!(type & E_FATAL_ERRORS) || may_be_handled) {
		return;
	}
	/* No open frame will return, and none is to be charged for the clean-up. */
	if (!(type & E_DONT_BAIL)) {
		xprof_recorder_unwind();
	}
	if (watching) {
		freeze();
	}
}

/* After the shutdown functions, PHP removes the globals that hold an object, with no PHP code running. */
static void destroy_global(zval *value)
{
	if ((EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !EG(current_execute_data)) {
		removed_global = value;
		freeze();
		removed_global = NULL;
	}
	next_destroy_global(value);
}

const zval *xprof_ending_removed_global(void)
{
	return removed_global;
}

void xprof_ending_startup(void)
{
	zend_observer_error_register(on_error);
}

void xprof_ending_watch(void)
{
	watching = true;
	next_destroy_global = EG(symbol_table).pDestructor;
	EG(symbol_table).pDestructor = destroy_global;
}

void xprof_ending_unwatch(void)
{
	watching = false;
	if (EG(symbol_table).pDestructor == destroy_global) {
		EG(symbol_table).pDestructor = next_destroy_global;
	}
}
