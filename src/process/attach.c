#include "src/process/attach.h"

#include "php_main.h"
#include "src/base/settings.h"
#include "src/engine/earlier_frames.h"
#include "src/platform/listener.h"
#include "src/platform/os.h"
#include "src/probes/holders/probe.h"
#include "src/process/attach_server.h"
#include "src/process/signals.h"
#include "src/record/recorder.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/sapi.h"
#include "src/request/session.h"
#include "src/spool/save.h"

#define NO_EFFECT "xprof: xprof.attach has no effect; it needs Linux, a free descriptor and a thread"

#ifdef __linux__

/* With this much unsent, the client is not keeping up with the requests. */
#define MAX_BACKLOG_BYTES ((size_t) 64 << 20)

/* If profiles end more often than this on average, only some are sent, so that the client keeps up. */
#define NS_PER_STOP 1000000

#define NOTABLE_DELAY_NS 100000000
#define LAST_MESSAGE_WAIT_MS 500

/* Only ever set on PHP's main thread. */
ZEND_TLS struct {
	bool was_started;
	bool starts_at_safe_point;
	bool is_suspended;
	xprof_attach_request served; /* the latest that this thread has heard of */
	uint64_t delay_ns;           /* from its beginning until then */
	uint64_t stops;              /* of profiles, since then */
} state;

static bool is_wanted(void)
{
	return state.served && state.served == xprof_attach.request && state.served != xprof_attach.finished;
}

/* Frees the profile, which is NULL if memory ran out. */
static bool post(const char *kind, xprof_profile *profile)
{
	xprof_buffer bytes = {0};

	if (profile) {
		xprof_save_to_memory(profile, &bytes);
	}
	xprof_buffer message = !profile || profile->failed || bytes.failed
		? xprof_attach_message("refused", XPROF_TEXT(XPROF_NO_MEMORY))
		: xprof_attach_message(kind, xprof_buffer_text(&bytes));

	xprof_buffer_free(&bytes);
	xprof_profile_free(profile);
	return xprof_listener_post(&message);
}

static const char *kind_of_profile(void)
{
	return xprof_session_is_running() ? "own" : "profile";
}

static xprof_profile *take_profile(xprof_ending ending)
{
	xprof_profile *profile = xprof_session_profile(ending);

	if (!profile) {
		return NULL;
	}
	xprof_outcome_add_note(profile);
	/* By the end of a request, its variables are gone. */
	if ((xprof_attach.flags & XPROF_FLAG_HOLDERS) && !xprof_recorder_has(XPROF_FLAG_HOLDERS)
		&& ending == XPROF_ENDING_RUNNING) {
		xprof_holders_add_now(profile);
	}
	if (xprof_session_is_running()) {
		xprof_profile_note(profile, "already_profiled",
			"The process was being profiled already, so this profile has the flags and the start of that one.");
	} else if (state.served != xprof_attach.request) {
		profile->meta.blocked = 1;
		xprof_profile_note(profile, "blocked",
			"The process stayed blocked for all the %.1f s, so no calls were recorded.", (double) state.delay_ns / 1e9);
	} else if (state.delay_ns >= NOTABLE_DELAY_NS) {
		xprof_profile_note(profile, "attached_late",
			"This profile leaves out the first %.1f s, in which the process was blocked in a builtin.",
			(double) state.delay_ns / 1e9);
	}
	state.delay_ns = 0;
	return profile;
}

static void refuse(const char *cause)
{
	xprof_buffer message = xprof_attach_message("refused", xprof_text_of(cause));

	xprof_listener_post(&message);
	xprof_attach.finished = state.served;
}

static void post_profile(xprof_ending ending)
{
	if (!is_wanted() || !xprof_session_exists()) {
		return;
	}
	if (xprof_listener_backlog() > MAX_BACKLOG_BYTES) {
		refuse("it made profiles faster than they could be read");
		return;
	}
	const bool was_answering = xprof_attach.is_answering;

	xprof_attach.is_answering = true;
	post(kind_of_profile(), take_profile(ending));
	xprof_attach.is_answering = was_answering;
}

static void on_session_stop(void)
{
	post_profile(XPROF_ENDING_RUNNING);
	/* The next job may be over before the listener's next interrupt. */
	if (++state.stops < (xprof_os_monotonic_ns() - xprof_attach.began_ns) / NS_PER_STOP) {
		xprof_interrupt_raise(xprof_attach.interrupt);
	}
}

static void stop_attached(void)
{
	xprof_session_before_stop(NULL);
	if (xprof_session_is_attached()) {
		xprof_session_stop();
		xprof_signals_release();
	}
}

static bool start_attached(uint32_t flags)
{
	xprof_options options = xprof_options_of_settings(flags);

	options.is_attached = true;

	const char *refusal = xprof_session_start(&options);
	if (refusal) {
		refuse(refusal);
	}
	return !refusal;
}

static void answer(bool was_idle)
{
	const xprof_attach_request request = __atomic_load_n(&xprof_attach.request, __ATOMIC_ACQUIRE);

	if (request != state.served) {
		stop_attached();
		state.served = request;
		state.stops = 0;
		state.delay_ns = was_idle ? 0 : xprof_os_monotonic_ns() - xprof_attach.began_ns;
	}
	if (!is_wanted()) {
		return;
	}
	if (!xprof_session_exists()) {
		if (!start_attached(xprof_attach.flags)) {
			return;
		}
		xprof_signals_hold();
	}
	xprof_session_before_stop(on_session_stop);
	xprof_earlier_frames_update(EG(current_execute_data));
	if (xprof_attach.time_is_up == request) {
		post_profile(XPROF_ENDING_RUNNING);
		xprof_attach.finished = request;
		stop_attached();
	}
}

static void answer_if_asked(bool was_idle)
{
	if (UNEXPECTED(xprof_attach.request || state.served) && xprof_attach.runs_script) {
		const int saved_errno = errno;

		xprof_attach.is_answering = true;
		answer(was_idle);
		xprof_attach.answers++;
		xprof_attach.is_answering = false;
		errno = saved_errno;
	}
}

void xprof_attach_begin_request(void)
{
	/* Preloading runs in FPM's master, and dl() begins a request for the module in the middle of a script. */
	if (!state.was_started && XPROF_SETTING(attach) && xprof_php_owns_process() && !php_during_module_startup()
		&& !EG(current_execute_data)) {
		state.was_started = xprof_attach.runs_script = true;
		xprof_attach.interrupt = xprof_interrupt_of_thread();
		if (!xprof_listener_start(xprof_attach_serve)) {
			xprof_log(NO_EFFECT);
		}
	}
	if (state.was_started) {
		xprof_attach.runs_script = true;
		answer_if_asked(true);
	}
}

void xprof_attach_end_request(void)
{
	if (state.was_started) {
		post_profile(xprof_outcome_ending());
		stop_attached();
		xprof_attach.runs_script = false;
	}
}

void xprof_attach_on_interrupt(void)
{
	if (EXPECTED(!state.was_started)) {
		return;
	}
	if (state.starts_at_safe_point) {
		state.starts_at_safe_point = false;
		xprof_listener_start(xprof_attach_serve);
	}
	answer_if_asked(false);
}

bool xprof_attach_is_answering(void)
{
	return xprof_attach.is_answering;
}

void xprof_attach_yield_socket(void)
{
	xprof_attach.is_answering = true;
	if (!xprof_listener_await_idle(LAST_MESSAGE_WAIT_MS)) {
		xprof_attach.finished = state.served;
	}
}

void xprof_attach_process_ends(xprof_ending ending)
{
	if (!is_wanted() || !xprof_attach.runs_script) {
		return;
	}
	post_profile(ending);
	xprof_attach.finished = state.served;
	xprof_listener_await_idle(LAST_MESSAGE_WAIT_MS);
}

void xprof_attach_forked(void)
{
	if (xprof_listener_forked() || state.starts_at_safe_point) {
		xprof_attach.request = 0;
		state.starts_at_safe_point = true;
		xprof_interrupt_raise(xprof_attach.interrupt);
	}
}

void xprof_attach_suspend(void)
{
	state.is_suspended = state.was_started && xprof_listener_stop();
}

void xprof_attach_resume(void)
{
	if (state.is_suspended) {
		xprof_listener_start(xprof_attach_serve);
	}
	state.is_suspended = false;
}

bool xprof_attach_answer_in_copy(bool is_waiting)
{
	const bool is_last = xprof_attach.time_is_up == xprof_attach.request;

	/* PHP's thread had woken. */
	if (xprof_attach.is_answering || !xprof_attach.runs_script || xprof_listener_backlog()
		|| xprof_attach.finished == xprof_attach.request || xprof_session_is_busy()) {
		return false;
	}
	xprof_session_before_stop(NULL);
	if (state.served != xprof_attach.request) {
		stop_attached();
		state.delay_ns = xprof_os_monotonic_ns() - xprof_attach.began_ns;
	}
	/* Even a bare stack takes its names from a recording. */
	if (!xprof_session_exists() && !start_attached(xprof_attach.flags & (is_last ? UINT32_MAX : XPROF_FLAG_SAMPLE))) {
		return false;
	}
	xprof_outcome_keep_stack(false)->is_waiting = is_waiting;
	return is_last ? post(kind_of_profile(), take_profile(XPROF_ENDING_RUNNING))
				   : post("blocked", xprof_session_empty_profile());
}

#else

void xprof_attach_begin_request(void)
{
	static bool has_warned;

	if (XPROF_SETTING(attach) && xprof_php_owns_process() && !has_warned) {
		has_warned = true;
		xprof_log(NO_EFFECT);
	}
}

#endif
