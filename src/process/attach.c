#include "src/process/attach.h"

#include "php_main.h"
#include "src/base/settings.h"
#include "src/engine/earlier_frames.h"
#include "src/platform/listener.h"
#include "src/platform/os.h"
#include "src/probes/holders/probe.h"
#include "src/process/attach_server.h"
#include "src/process/killed.h"
#include "src/record/recorder.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/session.h"
#include "src/spool/save.h"

/* With this much unsent, the client is not keeping up with the requests. */
#define MAX_BACKLOG_BYTES ((size_t) 64 << 20)

#define NOTABLE_DELAY_NS 100000000
#define LAST_MESSAGE_WAIT_MS 500

/* These are only ever set on PHP's main thread. */
ZEND_TLS bool was_started;
ZEND_TLS bool starts_at_safe_point;
ZEND_TLS bool is_suspended;

ZEND_TLS xprof_visit served; /* the latest that PHP's thread has heard of */
ZEND_TLS uint64_t delay_ns;  /* from its beginning until then */

static bool is_wanted(void)
{
	return served && served == xprof_attach.visit && served != xprof_attach.finished;
}

static xprof_buffer encode(const char *kind, xprof_profile *profile)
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
	return message;
}

static xprof_profile *take_profile(xprof_ending ending)
{
	xprof_profile *profile = xprof_session_profile(ending);

	if (!profile) {
		return NULL;
	}
	xprof_outcome_add_note(profile);
	/* By the end of a request, its variables are gone. */
	if ((xprof_attach.visit & XPROF_FLAG_HOLDERS) && !xprof_recorder_has(XPROF_FLAG_HOLDERS)
		&& ending == XPROF_ENDING_RUNNING) {
		xprof_holders_add_now(profile);
	}
	if (xprof_session_is_running()) {
		xprof_profile_note(profile, "already_profiled",
			"The process was being profiled already, so this profile has the flags and the start of that one.");
	} else if (served != xprof_attach.visit) {
		xprof_profile_note(profile, "blocked",
			"The process stayed blocked for all the %.1f s, so no calls were recorded.", (double) delay_ns / 1e9);
	} else if (delay_ns >= NOTABLE_DELAY_NS) {
		xprof_profile_note(profile, "attached_late",
			"This profile leaves out the first %.1f s, in which the process was blocked in a builtin.",
			(double) delay_ns / 1e9);
	}
	delay_ns = 0;
	return profile;
}

static void refuse(const char *cause)
{
	xprof_buffer message = xprof_attach_message("refused", xprof_text_of(cause));

	xprof_listener_post(&message);
	xprof_attach.finished = served;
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
	xprof_buffer message = encode("profile", take_profile(ending));
	xprof_listener_post(&message);
	xprof_attach.is_answering = was_answering;
}

static void on_session_stop(void)
{
	post_profile(XPROF_ENDING_RUNNING);
}

static void stop_guest(void)
{
	xprof_session_before_stop(NULL);
	if (xprof_session_is_attached()) {
		xprof_session_stop();
		xprof_killed_unwatch();
	}
}

static const char *start_guest(uint32_t flags)
{
	xprof_options options = xprof_options_of_settings(flags);

	options.is_attached = true;
	return xprof_session_start(&options);
}

static void answer(bool was_idle)
{
	const xprof_visit visit = xprof_attach.visit;

	if (visit != served) {
		stop_guest();
		served = visit;
		delay_ns = was_idle ? 0 : xprof_os_monotonic_ns() - xprof_attach.began_ns;
	}
	if (!is_wanted()) {
		return;
	}
	if (!xprof_session_exists()) {
		const char *refusal = start_guest(visit & XPROF_VISIT_FLAGS);

		if (refusal) {
			refuse(refusal);
			return;
		}
		xprof_killed_watch();
	}
	xprof_session_before_stop(on_session_stop);
	xprof_earlier_frames_update(EG(current_execute_data));
	if (xprof_attach.time_is_up == visit) {
		post_profile(XPROF_ENDING_RUNNING);
		xprof_attach.finished = visit;
		stop_guest();
	}
}

static void answer_if_asked(bool was_idle)
{
	if (UNEXPECTED(xprof_attach.visit || served) && xprof_attach.is_in_request) {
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
	if (!was_started && XPROF_SETTING(attach) && xprof_php_owns_process() && !php_during_module_startup()
		&& !EG(current_execute_data)) {
		was_started = xprof_attach.is_in_request = true;
		xprof_attach.interrupt = xprof_interrupt_of_thread();
		if (!xprof_listener_start(xprof_attach_serve)) {
			xprof_log("xprof: xprof.attach has no effect; it needs Linux, a free descriptor and a thread");
		}
	}
	if (was_started) {
		xprof_attach.is_in_request = true;
		answer_if_asked(true);
	}
}

void xprof_attach_end_request(void)
{
	if (was_started) {
		post_profile(xprof_outcome_ending());
		stop_guest();
		xprof_attach.is_in_request = false;
	}
}

void xprof_attach_on_interrupt(void)
{
	if (EXPECTED(!was_started)) {
		return;
	}
	if (starts_at_safe_point) {
		starts_at_safe_point = false;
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
	xprof_listener_await_idle(LAST_MESSAGE_WAIT_MS);
}

void xprof_attach_process_ends(xprof_ending ending)
{
	if (!is_wanted() || !xprof_attach.is_in_request) {
		return;
	}
	post_profile(ending);
	xprof_attach.finished = served;
	xprof_listener_await_idle(LAST_MESSAGE_WAIT_MS);
}

void xprof_attach_forked(void)
{
	if (xprof_listener_forked() || starts_at_safe_point) {
		xprof_attach.visit = 0;
		starts_at_safe_point = true;
		xprof_interrupt_raise(xprof_attach.interrupt);
	}
}

void xprof_attach_suspend(void)
{
	is_suspended = was_started && xprof_listener_stop();
}

void xprof_attach_resume(void)
{
	if (is_suspended) {
		xprof_listener_start(xprof_attach_serve);
	}
	is_suspended = false;
}

/* ---- In a copy of the process ---- */

/* Makes sure of a recording, which the names and the facts come from. False if PHP's thread had woken. */
static bool enter_copy(uint32_t flags, bool is_waiting)
{
	if (xprof_attach.is_answering || !xprof_attach.is_in_request || xprof_listener_backlog()
		|| xprof_attach.finished == xprof_attach.visit || xprof_session_is_busy()) {
		return false;
	}
	xprof_session_before_stop(NULL);
	if (served != xprof_attach.visit) {
		stop_guest();
		delay_ns = xprof_os_monotonic_ns() - xprof_attach.began_ns;
	}
	const char *refusal = xprof_session_exists() ? NULL : start_guest(flags);
	if (refusal) {
		xprof_buffer message = xprof_attach_message("refused", xprof_text_of(refusal));

		xprof_client_send(xprof_buffer_text(&message));
		xprof_buffer_free(&message);
	}
	xprof_outcome_keep_stack(false)->is_waiting = is_waiting;
	return !refusal;
}

static bool send_profile(const char *kind, xprof_profile *profile)
{
	xprof_buffer message = encode(kind, profile);
	const bool sent = !message.failed && xprof_client_send(xprof_buffer_text(&message));

	xprof_buffer_free(&message);
	return sent;
}

bool xprof_attach_send_blocked(bool is_waiting)
{
	return enter_copy(xprof_attach.visit & XPROF_FLAG_SAMPLE, is_waiting)
		&& send_profile("blocked", xprof_session_empty_profile());
}

bool xprof_attach_send_last(bool is_waiting)
{
	return enter_copy(xprof_attach.visit & XPROF_VISIT_FLAGS, is_waiting)
		&& send_profile("profile", take_profile(XPROF_ENDING_RUNNING));
}
