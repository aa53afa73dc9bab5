/* The module's entry and its life cycle. */

#include "php_xprof.h"

#include "Zend/zend_interfaces.h"
#include "ext/spl/spl_exceptions.h"
#include "php_main.h"
#include "src/engine/engine.h"
#include "src/engine/headroom.h"
#include "src/engine/interrupt.h"
#include "src/php/edges.h"
#include "src/php/functions.h"
#include "src/php/info.h"
#include "src/php/profile_class.h"
#include "src/php/rows.h"
#include "src/php/settings.h"
#include "src/php/xprof_arginfo.h"
#include "src/platform/os.h"
#include "src/platform/timer.h"
#include "src/probes/sampler/probe.h"
#include "src/process/attach.h"
#include "src/process/follow.h"
#include "src/process/pcntl.h"
#include "src/process/signals.h"
#include "src/request/automatic.h"
#include "src/request/recent_routes.h"
#include "src/request/clock.h"
#include "src/request/job_peak.h"
#include "src/request/outcome.h"
#include "src/request/overlap.h"
#include "src/request/sapi.h"
#include "src/request/session.h"
#include "src/request/source.h"
#include "src/spool/prune.h"
#include "src/xhprof/module.h"

zend_class_entry *xprof_exception_ce;

static const xprof_process_hooks process_hooks = {
	xprof_signals_hold, xprof_signals_release, xprof_follow_is_followed, xprof_follow_name_file, xprof_follow_is_over};

static void on_fork(void)
{
	xprof_timers_forked();
	xprof_session_forked();
	xprof_automatic_forked();
	xprof_signals_pause();
	xprof_attach_forked();
}

static void on_interrupt(void)
{
	xprof_sampler_on_interrupt();
	xprof_signals_at_safe_point();
	xprof_attach_on_interrupt();
	xprof_headroom_on_interrupt();
}

static PHP_GINIT_FUNCTION(xprof)
{
#if defined(ZTS) && defined(COMPILE_DL_XPROF)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	*xprof_globals = (zend_xprof_globals){0};
	xprof_engine_begin_thread();
}

static PHP_GSHUTDOWN_FUNCTION(xprof)
{
	xprof_engine_end_thread();
	xprof_prune_end_thread();
}

static PHP_MINIT_FUNCTION(xprof)
{
	bool loaded_late = type == MODULE_TEMPORARY || php_get_module_initialized();

	xprof_settings_register(type, module_number);
	register_xprof_symbols(module_number);
	xprof_exception_ce = register_class_Xprof_Exception(spl_ce_RuntimeException);
	xprof_profile_class_startup(register_class_Xprof_Profile());
	xprof_rows_startup(register_class_Xprof_Rows(zend_ce_aggregate, zend_ce_countable));
	xprof_edges_startup();
	xprof_clock_startup();
	if (XPROF_SETTING(xhprof_compat) && !loaded_late) {
		xprof_xhprof_register();
	}
	xprof_engine_startup((xprof_hook_kind) XPROF_SETTING(hook), xprof_clock_choose().pin, loaded_late);
	if (!loaded_late) {
		xprof_interrupt_startup(on_interrupt);
		xprof_os_at_fork(on_fork, !xprof_php_owns_process());
		xprof_pcntl_startup();
		xprof_follow_startup();
		xprof_outcome_startup();
		xprof_sapi_startup();
		xprof_job_peak_startup();
		xprof_overlap_startup();
		xprof_automatic_startup(&process_hooks);
	}
	return SUCCESS;
}

static PHP_MSHUTDOWN_FUNCTION(xprof)
{
	xprof_attach_suspend();
	xprof_signals_shutdown();
	xprof_follow_shutdown();
	xprof_timers_suspend();
	xprof_interrupt_shutdown();
	xprof_engine_shutdown();
	xprof_profile_shutdown();
	xprof_recent_routes_shutdown();
	xprof_settings_unregister(type, module_number);
	return SUCCESS;
}

static PHP_RINIT_FUNCTION(xprof)
{
#if defined(ZTS) && defined(COMPILE_DL_XPROF)
	ZEND_TSRMLS_CACHE_UPDATE();
#endif
	xprof_engine_begin_request();
	xprof_follow_begin_request();
	xprof_source_begin_script();
	xprof_attach_begin_request();
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(xprof)
{
	xprof_attach_end_request();
	if (xprof_program_is_profiling()) {
		xprof_session_stop();
	}
	xprof_automatic_before_teardown();
	xprof_session_close_request();
	return SUCCESS;
}

/* Other modules' shutdown, and the closing of streams, can still run PHP code; by now none does. */
static ZEND_MODULE_POST_ZEND_DEACTIVATE_D(xprof)
{
	xprof_automatic_end_request();
	xprof_source_end_script();
	xprof_engine_end_request();
	xprof_session_end_request();
	xprof_headroom_end_request();
	return SUCCESS;
}

static PHP_MINFO_FUNCTION(xprof)
{
	xprof_info_print(zend_module);
}

/* pcntl must start first, so that xprof answers an interrupt before it does. */
static const zend_module_dep dependencies[] = {
	ZEND_MOD_REQUIRED("json") ZEND_MOD_REQUIRED("spl") ZEND_MOD_OPTIONAL("pcntl") ZEND_MOD_END};

zend_module_entry xprof_module_entry = {
	STANDARD_MODULE_HEADER_EX,
	NULL,
	dependencies,
	"xprof",
	ext_functions,
	PHP_MINIT(xprof),
	PHP_MSHUTDOWN(xprof),
	PHP_RINIT(xprof),
	PHP_RSHUTDOWN(xprof),
	PHP_MINFO(xprof),
	PHP_XPROF_VERSION,
	PHP_MODULE_GLOBALS(xprof),
	PHP_GINIT(xprof),
	PHP_GSHUTDOWN(xprof),
	ZEND_MODULE_POST_ZEND_DEACTIVATE_N(xprof),
	STANDARD_MODULE_PROPERTIES_EX,
};

#ifdef COMPILE_DL_XPROF
#ifdef ZTS
ZEND_TSRMLS_CACHE_DEFINE()
#endif

/*
 * `xprof run` cannot know whether a PHP that the script starts has xprof in its php.ini, so it may be loaded again. PHP
 * would warn of that, and is given an empty module instead.
 */
ZEND_DLEXPORT zend_module_entry *get_module(void)
{
	static zend_module_entry repeats[] = {
		{STANDARD_MODULE_HEADER, "xprof_2", NULL, NULL, NULL, NULL, NULL, NULL, NULL, STANDARD_MODULE_PROPERTIES},
		{STANDARD_MODULE_HEADER, "xprof_3", NULL, NULL, NULL, NULL, NULL, NULL, NULL, STANDARD_MODULE_PROPERTIES},
	};

	if (!xprof_follow_is_on() || !zend_hash_str_exists(&module_registry, ZEND_STRL("xprof"))) {
		return &xprof_module_entry;
	}
	return &repeats[zend_hash_str_exists(&module_registry, ZEND_STRL("xprof_2"))];
}
#endif
