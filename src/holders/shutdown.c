#include "src/holders/shutdown.h"

#include "main/php_ticks.h"
#include "src/engine/compat.h"

ZEND_TLS void (*watcher)(bool has_more_to_run);

static void notify(uint32_t own_functions)
{
	const HashTable *functions = BG(user_shutdown_function_names);

	if (watcher && (EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		watcher(functions && zend_hash_num_elements(functions) > own_functions);
	}
}

#if XPROF_TICKS_END_WITH_SCRIPT

/* PHP begins by dropping the tick functions, and that costs nothing on its heap. */

ZEND_TLS llist_dtor_func_t next_drop_tick;

static void on_tick(int count, void *argument)
{
}

static void drop_tick(void *function)
{
	notify(0);
	if (next_drop_tick) {
		next_drop_tick(function);
	}
}

void xprof_shutdown_startup(void)
{
}

void xprof_shutdown_watch(void (*callback)(bool has_more_to_run))
{
	watcher = callback;
	php_add_tick_function(on_tick, NULL);
	next_drop_tick = PG(tick_functions).dtor;
	PG(tick_functions).dtor = drop_tick;
}

void xprof_shutdown_unwatch(void)
{
	if (watcher) {
		watcher = NULL;
		PG(tick_functions).dtor = next_drop_tick;
		php_remove_tick_function(on_tick, NULL);
	}
}

#else

/* A shutdown function. It is a copy of one of xprof's own, for which the engine has set up all that a call needs. */
static zend_function function;

static ZEND_NAMED_FUNCTION(on_shutdown)
{
	notify(1);
}

void xprof_shutdown_startup(void)
{
	const zend_function *model = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("xprof_stop"));

	if (model) {
		function.internal_function = model->internal_function;
		function.internal_function.handler = on_shutdown;
	}
}

void xprof_shutdown_watch(void (*callback)(bool has_more_to_run))
{
	watcher = callback;
	if (function.type && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		register_user_shutdown_function(
			ZEND_STRL("xprof"), &(php_shutdown_function_entry){.fci_cache.function_handler = &function});
	}
}

void xprof_shutdown_unwatch(void)
{
	watcher = NULL;
}

#endif
