#include "src/engine/engine.h"

#include "Zend/zend_extensions.h"
#include "Zend/zend_system_id.h"
#include "src/probes/heap.h"
#include "src/probes/collector.h"
#include "src/engine/compile.h"
#include "src/engine/context.h"
#include "src/engine/ending.h"
#include "src/frames/io.h"
#include "src/engine/jit_builtins.h"
#include "src/engine/observer.h"
#include "src/engine/pin.h"
#include "src/engine/proxy.h"
#include "src/probes/sampler.h"
#include "src/engine/side_stack.h"
#include "src/engine/symbols.h"
#include "src/frames/named_frames.h"

static xprof_hook_choice hook;
static bool can_guard_pin; /* every builtin goes through zend_execute_internal */
static bool wraps_builtins;
static bool was_loaded_late;
static bool saw_first_request;
#ifdef ZTS
static MUTEX_T first_request_lock;
#endif

ZEND_TLS bool pin_failed;

static void install_hook(bool may_pin)
{
	/* Opcache keeps a file cache apart by this id, so code compiled for another hook, or for none, is not reused. */
	const char *name = xprof_hook_names[hook.kind];

	zend_add_system_entropy("xprof", "hook", name, strlen(name));
	xprof_pin_startup();
	if (hook.kind == XPROF_HOOK_PROXY) {
		xprof_proxy_startup();
		can_guard_pin = !hook.misses_calls;
		return;
	}
	xprof_observer_startup();
	can_guard_pin = may_pin || !XPROF_OBSERVER_SEES_BUILTINS;
	if (can_guard_pin) {
		xprof_proxy_keep_builtins(!XPROF_OBSERVER_SEES_BUILTINS);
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
			"xprof was loaded after PHP had started, as by dl(); load it with extension=xprof in php.ini", false};
		return;
	}
	xprof_collector_startup();
	xprof_ending_startup();
	hook = xprof_hook_choose(wanted);
	wraps_builtins = hook.kind == XPROF_HOOK_OBSERVER && !XPROF_OBSERVER_SEES_BUILTINS && xprof_jit_can_run();
	if (hook.kind != XPROF_HOOK_OFF
		&& !((!wraps_builtins || xprof_jit_builtins_startup()) && xprof_contexts_startup())) {
		hook = (xprof_hook_choice){XPROF_HOOK_OFF, "other extensions have taken all of PHP's reserved slots", false};
		zend_error(E_CORE_WARNING, "xprof cannot trace calls, because %s", hook.reason);
	}
	if (hook.kind != XPROF_HOOK_OFF) {
		install_hook(may_pin);
	}
}

void xprof_engine_shutdown(void)
{
	xprof_collector_shutdown();
	xprof_store_shutdown();
	if (hook.kind != XPROF_HOOK_OFF) {
		xprof_compile_shutdown();
		xprof_proxy_shutdown();
	}
#ifdef ZTS
	tsrm_mutex_free(first_request_lock);
#endif
}

/* What has to come after the start-up of every other extension. */
static void finish_startup(void)
{
#ifdef ZTS
	tsrm_mutex_lock(first_request_lock);
#endif
	if (!saw_first_request) {
		saw_first_request = true;
		xprof_compile_install();
		xprof_allocator_install();
		xprof_io_install();
		if (wraps_builtins) {
			xprof_jit_builtins_wrap();
		}
	}
#ifdef ZTS
	tsrm_mutex_unlock(first_request_lock);
#endif
}

void xprof_engine_begin_thread(void)
{
	xprof_recorder_init();
	xprof_contexts_begin_thread();
}

void xprof_engine_begin_request(void)
{
	xprof_contexts_begin_request();
	if (hook.kind != XPROF_HOOK_OFF) {
		finish_startup();
	}
}

void xprof_engine_end_request(void)
{
	xprof_observer_end_request();
	xprof_side_stacks_end_request();
	xprof_contexts_end_request();
}

const xprof_hook_choice *xprof_engine_hook(void)
{
	return &hook;
}

const char *xprof_engine_refusal(uint32_t flags)
{
	return was_loaded_late || (hook.kind == XPROF_HOOK_OFF && !(flags & XPROF_FLAG_SAMPLE)) ? hook.reason : NULL;
}

static bool start_tracing(const xprof_engine_config *config)
{
	if (hook.kind == XPROF_HOOK_OBSERVER) {
		xprof_observer_attach();
	}
	xprof_contexts_start();
	pin_failed = config->pin && !(can_guard_pin && xprof_pin_start());
	if (!xprof_recorder_start(&config->recorder)) {
		return false;
	}
	xprof_allocator_start();
	xprof_io_start();
	xprof_proxy_sync();
	return true;
}

static bool start_sampling(const xprof_engine_config *config)
{
	return xprof_recorder_start(&config->recorder) && xprof_sampler_start(config->interval_ns, config->first_tick_ns);
}

bool xprof_engine_start(const xprof_engine_config *config)
{
	uint32_t flags = config->recorder.flags;

	xprof_symbols_start(&config->naming);
	xprof_collector_reset((flags & XPROF_FLAG_GC) != 0);
	if (flags & (XPROF_FLAG_MEMORY | XPROF_FLAG_GC | XPROF_FLAG_HEAP)) {
		xprof_ending_watch();
	}
	if (!(flags & XPROF_FLAG_SAMPLE ? start_sampling(config) : start_tracing(config))) {
		xprof_engine_stop();
		return false;
	}
	return true;
}

void xprof_engine_open_builtin(xprof_text name, const void *frame)
{
	if (xprof_rec.recording && !(xprof_rec.config.flags & XPROF_FLAG_NO_BUILTINS)) {
		xprof_recorder_open(
			xprof_symbol_of_name(true, &(xprof_function){.name = name, .kind = XPROF_KIND_BUILTIN}), NULL, frame, 1);
	}
}

static bool xdebug_is_active(void)
{
	const char *mode = getenv("XDEBUG_MODE");

	if (!mode || !*mode) {
		mode = zend_ini_string(ZEND_STRL("xdebug.mode"), 0);
	}
	return zend_get_extension("Xdebug") && mode && *mode && strcmp(mode, "off") != 0;
}

xprof_profile *xprof_engine_profile(void)
{
	bool sampled = (xprof_rec.config.flags & XPROF_FLAG_SAMPLE) != 0;

	xprof_sampler_catch_up();
	xprof_profile *profile = xprof_recorder_profile();
	if (!profile) {
		return NULL;
	}
	xprof_profile_set_text(
		profile, &profile->meta.hook, xprof_text_of(sampled ? "timer" : xprof_hook_names[hook.kind]));
	xprof_collector_describe(profile);
	xprof_allocator_add_notes(profile);
	xprof_details_add_notes(profile);
	xprof_sampler_add_notes(profile);
	if (hook.kind == XPROF_HOOK_OBSERVER) {
		xprof_observer_add_notes(profile);
	}
	if (hook.misses_calls && !sampled) {
		xprof_profile_note(
			profile, "missed_calls", "xprof.hook=proxy misses calls in preloaded code. Use xprof.hook=auto.");
	}
	if (pin_failed) {
		xprof_profile_note(
			profile, "not_pinned", "The thread could not be pinned to a CPU, so times may be off where it moved.");
	}
	if (xdebug_is_active()) {
		xprof_profile_note(
			profile, "xdebug", "Xdebug was on, and its work is in every call's time. Set XDEBUG_MODE=off.");
	}
	return profile;
}

void xprof_engine_stop(void)
{
	xprof_sampler_stop();
	xprof_allocator_stop();
	xprof_ending_unwatch();
	xprof_collector_reset(false);
	pin_failed = false;
	xprof_pin_stop();
	xprof_contexts_stop();
	xprof_io_stop();
	xprof_symbols_stop();
	xprof_recorder_free();
	xprof_proxy_sync();
}

void xprof_engine_forked(void)
{
	xprof_pin_stop();
	xprof_recorder_restart();
	xprof_allocator_forked();
	xprof_collector_reset((xprof_rec.config.flags & XPROF_FLAG_GC) != 0);
	xprof_sampler_forked();
}
