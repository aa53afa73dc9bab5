#include "src/engine/engine.h"

#include "Zend/zend_extensions.h"
#include "Zend/zend_system_id.h"
#include "php_main.h"
#include "src/engine/calibration.h"
#include "src/engine/code.h"
#include "src/engine/compile.h"
#include "src/engine/context.h"
#include "src/engine/coroutines.h"
#include "src/engine/delegation.h"
#include "src/engine/earlier_frames.h"
#include "src/engine/ending.h"
#include "src/engine/jit_builtins.h"
#include "src/engine/locals.h"
#include "src/engine/observer.h"
#include "src/engine/pin.h"
#include "src/engine/probe.h"
#include "src/engine/proxy.h"
#include "src/engine/side_stack.h"
#include "src/engine/tasks.h"
#include "src/engine/watch.h"

static xprof_hook_choice hook;
static bool can_guard_pin; /* every builtin goes through zend_execute_internal */
static bool wraps_builtins;
static bool functions_can_vanish; /* an extension lets the program remove them */
static bool was_loaded_late;
static bool saw_first_request;
#ifdef ZTS
static MUTEX_T first_request_lock;
#endif

XPROF_SHARED_TLS xprof_watch_state xprof_watch;

ZEND_TLS bool pin_failed;

static void install_hook(bool may_pin)
{
	/* Opcache keeps a file cache apart by this id, so code compiled for another hook, or for none, is not reused. */
	const char *name = xprof_hook_names[hook.kind];

	zend_add_system_entropy("xprof", "hook", name, strlen(name));
	xprof_pin_startup();
	xprof_calibration_startup();
	if (hook.kind == XPROF_HOOK_PROXY) {
		xprof_proxy_startup();
		can_guard_pin = true;
		return;
	}
	xprof_observer_startup();
	can_guard_pin = may_pin || !XPROF_OBSERVER_SEES_BUILTINS;
	if (can_guard_pin) {
		xprof_proxy_keep_builtins(XPROF_OBSERVER_SEES_BUILTINS ? XPROF_BUILTINS_GUARD
				: wraps_builtins                               ? XPROF_BUILTINS_RECORD_UNWRAPPED
															   : XPROF_BUILTINS_RECORD);
	}
}

void xprof_engine_startup(xprof_hook_kind wanted, bool may_pin, bool loaded_late)
{
	was_loaded_late = loaded_late;
	saw_first_request = false;
#ifdef ZTS
	first_request_lock = tsrm_mutex_alloc();
#endif
	if (loaded_late) {
		hook = (xprof_hook_choice){XPROF_HOOK_OFF,
			"xprof was loaded after PHP had started, as by dl(); load it with extension=xprof in php.ini"};
		return;
	}
	xprof_ending_startup();
	hook = xprof_hook_choose(wanted);
	wraps_builtins = hook.kind == XPROF_HOOK_OBSERVER && !XPROF_OBSERVER_SEES_BUILTINS && xprof_jit_can_run();
	/* Sampling needs no hook, but it too tells requests apart by their fibers. */
	if (!((!wraps_builtins || xprof_jit_builtins_startup()) && xprof_contexts_startup())
		&& hook.kind != XPROF_HOOK_OFF) {
		hook = (xprof_hook_choice){XPROF_HOOK_OFF, "other extensions have taken all of PHP's reserved slots"};
		zend_error(E_CORE_WARNING, "xprof cannot trace calls, because %s", hook.reason);
	}
	if (hook.kind != XPROF_HOOK_OFF) {
		install_hook(may_pin);
	}
}

void xprof_engine_shutdown(void)
{
	for (const xprof_probe *const *row = xprof_probes; *row; row++) {
		if ((*row)->uninstall) {
			(*row)->uninstall();
		}
	}
	xprof_compile_shutdown();
	if (hook.kind != XPROF_HOOK_OFF) {
		xprof_proxy_shutdown();
	}
#ifdef ZTS
	tsrm_mutex_free(first_request_lock);
#endif
}

static void install_for_first_request(void)
{
	functions_can_vanish = zend_hash_str_exists(&module_registry, ZEND_STRL("uopz"))
		|| zend_hash_str_exists(&module_registry, ZEND_STRL("runkit7"));
	for (const xprof_probe *const *row = xprof_probes; *row; row++) {
		if ((*row)->install && (hook.kind != XPROF_HOOK_OFF || !(*row)->needs_hook)) {
			(*row)->install();
		}
	}
	xprof_compile_count_lines();
	if (hook.kind != XPROF_HOOK_OFF) {
		xprof_compile_install();
		xprof_coroutines_install();
	}
	if (hook.kind != XPROF_HOOK_OFF && wraps_builtins) {
		xprof_jit_builtins_wrap();
	}
}

/* What has to come after the start-up of every other extension. */
static void finish_startup(void)
{
#ifdef ZTS
	tsrm_mutex_lock(first_request_lock);
#endif
	if (!saw_first_request) {
		saw_first_request = true;
		install_for_first_request();
	}
#ifdef ZTS
	tsrm_mutex_unlock(first_request_lock);
#endif
}

void xprof_engine_begin_thread(void)
{
	xprof_contexts_begin_thread();
}

void xprof_engine_end_thread(void)
{
	xprof_recorder_end_thread();
}

void xprof_engine_begin_request(void)
{
	xprof_contexts_begin_request();
	if (!was_loaded_late) {
		finish_startup();
	}
	if (hook.kind != XPROF_HOOK_OFF) {
		xprof_coroutines_announce();
	}
	/* The only request that runs during start-up is opcache's, for preloading. */
	xprof_proxy_set_preloading(php_during_module_startup());
}

void xprof_engine_end_request(void)
{
	xprof_observer_end_request();
	xprof_side_stacks_end_request();
	xprof_contexts_end_request();
	xprof_proxy_set_preloading(false);
}

const xprof_hook_choice *xprof_engine_hook(void)
{
	return &hook;
}

const char *xprof_engine_refusal(uint32_t flags)
{
	for (const xprof_probe *const *row = xprof_probes; *row; row++) {
		if ((flags & (*row)->flags) && (*row)->refusal && (*row)->refusal()) {
			return (*row)->refusal();
		}
	}
	return was_loaded_late || (hook.kind == XPROF_HOOK_OFF && !(flags & XPROF_FLAG_SAMPLE)) ? hook.reason : NULL;
}

void xprof_watch_switch(bool on)
{
	if (xprof_watch.is_on == on || hook.kind == XPROF_HOOK_OFF) {
		return;
	}
	xprof_watch.is_on = on;
	if (on && hook.kind == XPROF_HOOK_OBSERVER) {
		xprof_observer_attach_ruled();
	} else if (on) {
		xprof_contexts_find_floor();
	}
	xprof_proxy_sync();
}

static bool start_recorder(const xprof_engine_config *config)
{
	xprof_recorder_config recorder = config->recorder;

	recorder.symbol_of = xprof_code_symbol;
	recorder.calibration = &xprof_calibration;
	recorder.names_at_once = functions_can_vanish;
	if (!(recorder.flags & XPROF_FLAG_SAMPLE)) {
		if (hook.kind == XPROF_HOOK_OBSERVER) {
			xprof_observer_attach();
		}
		recorder.fiber = xprof_contexts_start();
		pin_failed = config->pin && !(can_guard_pin && xprof_pin_start());
	}
	xprof_code_start(&config->naming);
	return xprof_recorder_start(&recorder)
		&& (!config->shows_earlier_frames || !xprof_recorder_is_tracing()
			|| xprof_earlier_frames_open(recorder.max_depth));
}

bool xprof_engine_start(const xprof_engine_config *config)
{
	bool started = start_recorder(config);

	if (config->follows_task) {
		xprof_tasks_follow();
	}
	for (const xprof_probe *const *row = xprof_probes; started && *row; row++) {
		started = !(*row)->start || !xprof_recorder_has((*row)->flags) || (*row)->start(config);
	}
	if (!started) {
		xprof_engine_stop();
		return false;
	}
	if (xprof_recorder_has(XPROF_FLAG_MEMORY | XPROF_FLAG_GC | XPROF_FLAG_HEAP | XPROF_FLAG_HOLDERS)) {
		xprof_ending_watch(config->lasts_to_the_end || xprof_recorder_has(XPROF_FLAG_HOLDERS));
	}
	xprof_proxy_sync();
	return true;
}

void xprof_engine_open_builtin(xprof_text name)
{
	if (xprof_recorder_is_tracing() && !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS)) {
		xprof_recorder_open(xprof_code_of_name(true, &(xprof_function){.name = name, .kind = XPROF_KIND_BUILTIN}));
	}
}

void xprof_engine_before_teardown(void)
{
	xprof_ending_before_teardown();
	XPROF_CALL_PROBES(before_teardown);
}

xprof_profile *xprof_engine_profile(void)
{
	bool sampled = xprof_recorder_has(XPROF_FLAG_SAMPLE);

	XPROF_CALL_PROBES(catch_up);
	xprof_profile *profile = xprof_recorder_profile();
	if (!profile) {
		return NULL;
	}
	xprof_profile_set_text(
		profile, &profile->meta.hook, xprof_text_of(sampled ? "timer" : xprof_hook_names[hook.kind]));
	XPROF_CALL_PROBES(finish, profile);
	if (!sampled && xprof_coroutines_hazard()) {
		xprof_profile_note(
			profile, "out_of_order", "Callers in coroutines may be wrong, because %s.", xprof_coroutines_hazard());
	}
	if (pin_failed) {
		xprof_profile_note(
			profile, "not_pinned", "The thread could not be pinned to a CPU, so times may be off where it moved.");
	}
	return profile;
}

void xprof_engine_stop(void)
{
	XPROF_CALL_PROBES(stop);
	xprof_tasks_unfollow();
	xprof_ending_unwatch();
	pin_failed = false;
	xprof_pin_stop();
	xprof_delegation_forget();
	xprof_locals_forget();
	xprof_earlier_frames_forget();
	xprof_code_stop();
	xprof_recorder_free();
	xprof_proxy_sync();
}

void xprof_engine_forked(void)
{
	xprof_pin_stop();
	xprof_recorder_restart();
	XPROF_CALL_PROBES(forked);
}
