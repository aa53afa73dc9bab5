#include "src/engine/ending.h"

#include "Zend/zend_observer.h"
#include "main/php_ticks.h"
#include "src/base/compat.h"
#include "src/engine/headroom.h"
#include "src/engine/probe.h"

#define OUR_KEY "xprof"

typedef struct {
	bool watching;
	bool is_shutting_down;
	bool has_ended;
	bool was_fatal;
	bool is_torn_down;
} ending_state;

ZEND_TLS ending_state ending;
ZEND_TLS dtor_func_t next_destroy_global;

/* A shutdown function. It is a copy of one of xprof's own, for which the engine has set up all that a call needs. */
ZEND_TLS zend_function ours;

static void end_script(void)
{
	if (ending.is_torn_down) {
		return;
	}
	ending.has_ended = true;
	xprof_recorder_end_script();
	XPROF_CALL_PROBES(script_ends);
}

static bool has_more_to_run(void)
{
	const php_shutdown_function_entry *entry;

	if (BG(user_shutdown_function_names)) {
		ZEND_HASH_REVERSE_FOREACH_PTR(BG(user_shutdown_function_names), entry)
		{
			return entry->fci_cache.function_handler != &ours;
		}
		ZEND_HASH_FOREACH_END();
	}
	return false;
}

static void queue_ours(bool is_first);

/* At the start of the shutdown, and whenever the shutdown functions that were known the last time have returned. */
static void take_turn(void)
{
	if (!ending.watching || ending.has_ended) {
		return;
	}
	if (!has_more_to_run()) {
		end_script();
		return;
	}
	if (!ending.is_shutting_down) {
		ending.is_shutting_down = true;
		XPROF_CALL_PROBES(script_may_end);
	}
	queue_ours(false);
}

static ZEND_NAMED_FUNCTION(on_shutdown)
{
	take_turn();
}

/* The first has a key, so that it can be taken back. */
static void queue_ours(bool is_first)
{
	const zend_function *model = zend_hash_str_find_ptr(CG(function_table), ZEND_STRL("xprof_stop"));
	php_shutdown_function_entry entry = xprof_shutdown_entry(&ours);

	if (!model || model->type != ZEND_INTERNAL_FUNCTION) {
		return;
	}
	const xprof_headroom headroom = xprof_headroom_begin();

	ours.internal_function = model->internal_function;
	ours.internal_function.handler = on_shutdown;
	if (is_first) {
		register_user_shutdown_function(ZEND_STRL(OUR_KEY), &entry);
	} else {
		append_user_shutdown_function(&entry);
	}
	xprof_headroom_end(headroom);
}

#if XPROF_TICKS_END_WITH_SCRIPT

/* PHP begins the shutdown by dropping the tick functions, and one more of those costs nothing on its heap. */

ZEND_TLS llist_dtor_func_t next_drop_tick;
ZEND_TLS bool has_tick;

static void on_tick(int count, void *argument)
{
}

static void drop_tick(void *function)
{
	if ((EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !ending.is_shutting_down) {
		take_turn();
	}
	if (next_drop_tick) {
		next_drop_tick(function);
	}
}

static void await_shutdown(bool may_use_heap)
{
	has_tick = true;
	php_add_tick_function(on_tick, NULL);
	next_drop_tick = PG(tick_functions).dtor;
	PG(tick_functions).dtor = drop_tick;
}

static void stop_awaiting(void)
{
	if (has_tick) {
		has_tick = false;
		PG(tick_functions).dtor = next_drop_tick;
		php_remove_tick_function(on_tick, NULL);
	}
}

#else

static void await_shutdown(bool may_use_heap)
{
	if (may_use_heap && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		queue_ours(true);
	}
}

static void stop_awaiting(void)
{
	if (!(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		remove_user_shutdown_function(ZEND_STRL(OUR_KEY));
	}
}

#endif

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
	if (ending.watching) {
		ending.was_fatal = true;
		end_script();
		/* There may be no memory left for a call, and that would be a second error. */
		stop_awaiting();
	}
}

/* After the shutdown functions, PHP removes the globals that hold an object, with no PHP code running. */
static void destroy_global(zval *value)
{
	if ((EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !EG(current_execute_data) && ending.watching && !ending.has_ended) {
		end_script();
	}
	next_destroy_global(value);
}

void xprof_ending_startup(void)
{
	zend_observer_error_register(on_error);
}

void xprof_ending_watch(bool may_use_heap)
{
	ending.watching = true;
	next_destroy_global = EG(symbol_table).pDestructor;
	EG(symbol_table).pDestructor = destroy_global;
	await_shutdown(may_use_heap);
}

void xprof_ending_before_teardown(void)
{
	if (ending.watching) {
		ending.is_torn_down = true;
		xprof_recorder_end_script();
	}
}

void xprof_ending_unwatch(void)
{
	if (!ending.watching) {
		return;
	}
	ending = (ending_state){0};
	stop_awaiting();
	if (EG(symbol_table).pDestructor == destroy_global) {
		EG(symbol_table).pDestructor = next_destroy_global;
	}
}

bool xprof_ending_was_fatal(void)
{
	return ending.was_fatal;
}

bool xprof_ending_was_missed(void)
{
	return ending.is_shutting_down && !ending.has_ended && CG(unclean_shutdown);
}
