#include "src/request/automatic.h"

#include "src/base/settings.h"
#include "src/engine/coroutines.h"
#include "src/engine/tasks.h"
#include "src/platform/os.h"
#include "src/probes/io/totals.h"
#include "src/probes/rules/route.h"
#include "src/probes/rules/worker.h"
#include "src/record/absence.h"
#include "src/request/count.h"
#include "src/request/job_peak.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/overlap.h"
#include "src/request/recent_routes.h"
#include "src/request/response.h"
#include "src/request/sapi.h"
#include "src/request/session.h"
#include "src/spool/spool.h"

typedef struct {
	xprof_automatic_state state;
	xprof_request request;
	struct xprof_route_state *route;
	int status;
	uint64_t cpu_ns; /* when it was parked */
} parked_request;

/* What lasts from one automatic profile to the next. */
typedef struct {
	bool is_forked;
	xprof_buffer place; /* of the spool, with a NUL: kept, as a job may change the working directory */
	size_t parked_count;
	int64_t missed; /* requests that were drawn while another was recorded, since the last recording began */
	volatile bool is_saving;
} script_state;

XPROF_SHARED_TLS xprof_automatic_state xprof_automatic;
ZEND_TLS script_state script;

/* A note that says why a profile ends before its script does. */
typedef struct {
	const char *code;
	const char *text;
} early_end;

static const early_end cut_short = {
	"cut_short", "This profile was cut short, because the program started one of its own."};
static const early_end saved_early = {"saved_early",
	"The script called xprof_auto_save(), so this profile ends there. Later ones go to xprof.output_dir."};

static void stop_recording(void)
{
	if (xprof_automatic.running) {
		/* So that a signal from here on finds nothing to save. */
		xprof_automatic.running = false;
		xprof_session_stop();
	}
}

/* For a request that is to go on without a recording. */
static void watch_route(void)
{
	if (xprof_automatic.is_to_be_counted && (xprof_automatic.flags & XPROF_FLAG_FRAMEWORK)
		&& !xprof_request_current()->route.length) {
		xprof_route_watch(xprof_automatic.running ? xprof_route_of_recording() : (xprof_text){0});
	}
}

void xprof_automatic_cancel(void)
{
	if (xprof_request_current()->is_open) {
		xprof_request_current()->is_open = false;
		stop_recording();
		xprof_route_unwatch();
		xprof_request_free(xprof_request_current());
		xprof_buffer_free(&xprof_automatic.to.file);
		xprof_automatic = (xprof_automatic_state){0};
		if (!script.parked_count) {
			xprof_process->unwatch();
		}
	}
}

void *xprof_automatic_park(void)
{
	xprof_request *request = xprof_request_current();
	parked_request *parked = request->is_open ? malloc(sizeof(parked_request)) : NULL;

	if (!parked) {
		xprof_automatic_cancel();
		return NULL;
	}
	*parked =
		(parked_request){xprof_automatic, *request, xprof_route_park(), xprof_sapi_swap_status(0), xprof_os_cpu_ns()};
	*request = (xprof_request){0};
	xprof_automatic = (xprof_automatic_state){0};
	script.parked_count++;
	return parked;
}

void xprof_automatic_unpark(void *data)
{
	parked_request *parked = data;

	parked->request.started_cpu_ns += xprof_os_cpu_ns() - parked->cpu_ns;
	/* Who has left what on the heap cannot be told any more. */
	parked->request.started_bytes = 0;
	*xprof_request_current() = parked->request;
	xprof_automatic = parked->state;
	xprof_route_unpark(parked->route);
	xprof_sapi_swap_status(parked->status);
	script.parked_count--;
	free(parked);
}

bool xprof_automatic_drop_recording(void)
{
	const bool was_running = xprof_automatic.running;

	script.is_saving = true;
	if (was_running) {
		watch_route();
	}
	stop_recording();
	script.is_saving = false;
	return was_running;
}

/* FPM's status and ping pages, and a request for a script that is not there, get no further than their start-up. */
static bool ran_no_script(void)
{
	return !xprof_sapi_is_command() && PG(during_request_startup);
}

static const xprof_request *complete(xprof_ending ending)
{
	xprof_request *request = xprof_request_current();

	request->has_statements = xprof_automatic.running && xprof_recorder_has(XPROF_FLAG_IO);
	if (request->has_statements) {
		const xprof_query_totals totals = xprof_io_query_totals();

		request->statements = totals.count;
		request->statement_ns = totals.wall_ns;
	}
	return xprof_request_complete(request, ending,
		xprof_automatic.running ? xprof_session_elapsed_ns()
								: (int64_t) (xprof_os_monotonic_ns() - request->started_ns));
}

static void count(const xprof_request *request)
{
	if (xprof_automatic.is_to_be_counted && XPROF_SETTING(counters_days) && !ran_no_script()) {
		xprof_automatic.is_to_be_counted = false;
		xprof_count(request, xprof_automatic.running ? xprof_route_of_recording() : xprof_route_watched(),
			xprof_automatic.to.place);
	}
}

static xprof_verdict judge(const xprof_request *request)
{
	return !xprof_automatic.running || xprof_automatic.is_parents
			|| (ran_no_script() && !xprof_automatic.choice.is_asked_for)
		? (xprof_verdict){0}
		: xprof_policy_judge(request, xprof_route_of_recording(), xprof_automatic.choice);
}

/* Frees the profile, which is NULL if memory ran out. Returns whether it wrote a file, and where unless `path` is NULL.
 */
static bool write_kept(xprof_profile *profile, xprof_verdict verdict, const early_end *early, xprof_buffer *path)
{
	if (!profile) {
		xprof_log("xprof: cannot save the profile: " XPROF_NO_MEMORY);
		return false;
	}
	xprof_policy_describe(xprof_automatic.choice, verdict.weight, &profile->meta);
	xprof_outcome_add_note(profile);
	if (early) {
		xprof_profile_note(profile, early->code, "%s", early->text);
	}
	xprof_buffer unwanted = {0};
	const bool saved = xprof_destination_write(&xprof_automatic.to, profile, verdict.worth, path ? path : &unwanted);

	xprof_buffer_free(&unwanted);
	xprof_profile_free(profile);
	return saved;
}

/* Stops the recording, and saves it if the policy keeps it. `is_last` says that PHP's own request ends too. */
static bool save_recording(const xprof_request *request, const early_end *early, bool is_last, xprof_buffer *path)
{
	const xprof_verdict verdict = judge(request);
	xprof_profile *profile = NULL;

	/*
	 * The response to the trigger names the file, so that has to be there first. A missing folder is the usual mistake,
	 * and its message should be logged with this request.
	 */
	if (verdict.weight && is_last && !xprof_automatic.choice.is_asked_for && xprof_response_can_end()
		&& VCWD_ACCESS(script.place.bytes, W_OK) == 0) {
		profile = xprof_session_profile_after(request->ending, xprof_response_end);
	} else if (verdict.weight) {
		profile = xprof_session_profile(request->ending);
	}
	stop_recording();
	return verdict.weight && write_kept(profile, verdict, early, path);
}

/* Every request ends here. */
static bool end(xprof_ending ending, const early_end *early, bool is_last, xprof_buffer *path)
{
	if (!xprof_request_current()->is_open) {
		return false;
	}
	xprof_overlap_before_end();
	script.is_saving = true;

	const xprof_request *request = complete(ending);

	count(request);
	const bool saved = save_recording(request, early, is_last, path);

	if (is_last && xprof_count_needs_folding() && xprof_response_can_end()) {
		xprof_response_end();
	}
	xprof_count_finish(xprof_automatic.to.has_logged_failure);
	xprof_automatic_cancel();
	script.is_saving = false;
	return saved;
}

void xprof_automatic_end(xprof_ending ending)
{
	end(ending, NULL, false, NULL);
}

bool xprof_automatic_end_early(xprof_ending ending, xprof_buffer *path)
{
	/* Whoever named the file expects the whole script in it, and a worker saves after its first job. */
	return end(ending, xprof_automatic.to.file.length && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN) ? &saved_early : NULL,
		false, path);
}

static void end_with_script(void *unused)
{
	end(xprof_outcome_ending(), NULL, true, NULL);
}

/* See response.h. */
static void at_true_end(void)
{
	if (xprof_session_is_closed()) {
		xprof_overlap_each(end_with_script, NULL);
	} else {
		/* The request's start-up failed, so the probes were not told that its objects would go. */
		xprof_overlap_cancel_all();
	}
}

static void record(xprof_options *options, bool is_asked_for)
{
	options->is_automatic = true;
	if (xprof_output_file_is_free()) {
		xprof_destination_take_output_file(&xprof_automatic.to);
		is_asked_for = true;
	}
	options->failed |= script.place.failed || xprof_automatic.to.file.failed;

	const char *refusal = xprof_session_start(options);
	if (refusal) {
		xprof_log("xprof: cannot start an automatic profile, because %s", refusal);
	}
	xprof_automatic.running = !refusal;
	xprof_automatic.choice = (xprof_choice){is_asked_for, XPROF_SETTING(request_rate)};
	/* Not the one that was in their way: that would favour slow requests. */
	if (xprof_automatic.running && !is_asked_for) {
		xprof_automatic.choice.rate *= 1 + script.missed;
		script.missed = 0;
	}
}

static void make_way(void *unused)
{
	if (!xprof_automatic.choice.is_asked_for) {
		xprof_automatic_drop_recording();
	}
}

void xprof_automatic_forget_place(void)
{
	/* Parked requests point to it. */
	script.place.length = script.parked_count ? script.place.length : 0;
}

bool xprof_automatic_begin(xprof_request_type type, xprof_text route, uint32_t flags, bool is_asked_for)
{
	xprof_request *request = xprof_request_current();
	xprof_options options = xprof_options_of_settings(flags);

	xprof_automatic_cancel();
	if (xprof_recorder_is_away() && is_asked_for) {
		xprof_overlap_each(make_way, NULL);
	} else if (xprof_recorder_is_away()) {
		script.missed += xprof_policy_records();
	}
	if (EG(current_execute_data) && !xprof_session_is_running() && !script.parked_count) {
		xprof_job_peak_reset();
	}
	xprof_request_begin(request);
	request->type = type == XPROF_TYPE_UNKNOWN ? request->type : type;
	if (route.length) {
		xprof_request_set_route(request, route);
	}
	for (uint32_t i = 0; i < options.labels.count; i++) {
		xprof_request_label(request, options.labels.entries[i].key, options.labels.entries[i].text);
	}
	if (!script.place.length) {
		xprof_spool_place(&script.place);
		xprof_buffer_append_char(&script.place, '\0');
	}
	xprof_automatic.to.place = xprof_text_of(script.place.failed ? NULL : script.place.bytes);
	if (!xprof_session_is_running() && (is_asked_for || xprof_policy_records())) {
		record(&options, is_asked_for);
	}
	xprof_options_free(&options);
	xprof_automatic.flags = flags;
	xprof_automatic.is_to_be_counted =
		XPROF_SETTING(counters_days) && !xprof_output_file_is_set() && !script.place.failed;
	if (!xprof_automatic.running) {
		watch_route();
	}
	request->is_open = true;
	xprof_process->watch();
	return xprof_automatic.running;
}

/* It only waits for the workers, inside the server's start(). */
static bool is_swoole_manager(void)
{
	const zend_execute_data *frame = EG(current_execute_data);

	return frame
		&& xprof_rule_read_path("$this->manager_pid", &(xprof_rule_scope){.this = &frame->This}).number
		== xprof_os_pid();
}

/* Swoole's workers are forks that leave through exit(), without PHP's shutdown. */
static void at_exit(void)
{
	if (script.is_forked && !script.is_saving && (xprof_request_current()->is_open || script.parked_count)
		&& !is_swoole_manager()) {
		xprof_automatic_save_as(xprof_outcome_ending());
	}
}

void xprof_automatic_startup(const xprof_process_hooks *hooks)
{
	if (xprof_sapi_is_cli() && xprof_coroutines_are_loaded()) {
		atexit(at_exit);
	}
	xprof_process = hooks;
	xprof_recent_routes_startup();
	xprof_response_startup(at_true_end);
}

void xprof_automatic_before_teardown(void)
{
	xprof_worker_look();
	if (xprof_request_current()->is_open) {
		xprof_log_before_teardown();
	}
	xprof_route_watched();
}

void xprof_automatic_end_request(void)
{
	/* Another Zend extension's fatal error has kept PHP from calling at_true_end(). */
	xprof_overlap_cancel_all();
	xprof_buffer_free(&script.place);
	script.missed = 0;
}

bool xprof_automatic_is_running(void)
{
	return xprof_automatic.running || xprof_recorder_is_away();
}

static void give_way(void *unused)
{
	const xprof_ending ending = xprof_outcome_ending();

	if (xprof_automatic.running) {
		script.is_saving = true;
		watch_route();
		save_recording(
			complete(ending == XPROF_ENDING_NORMAL ? XPROF_ENDING_RUNNING : ending), &cut_short, false, NULL);
		script.is_saving = false;
	}
}

void xprof_automatic_give_way(void)
{
	xprof_overlap_each(give_way, NULL);
}

static void leave_to_parent(void *unused)
{
	const xprof_request *request = xprof_request_current();

	xprof_automatic.is_parents = xprof_automatic.is_by_rule || (request->route.length && !request->is_route_a_label);
	xprof_automatic.is_to_be_counted = false;
	xprof_automatic.to.format = NULL;
	xprof_automatic.to.file.length = 0;
}

void xprof_automatic_forked(void)
{
	xprof_overlap_each(leave_to_parent, NULL);
	xprof_output_file_forgo();
	script.is_forked = true;
}

void xprof_automatic_follow(void)
{
	if (xprof_automatic.running) {
		xprof_automatic.is_parents = false;
		xprof_destination_take_output_file(&xprof_automatic.to);
		xprof_automatic.to.file.length = xprof_automatic.to.file.failed ? 0 : xprof_automatic.to.file.length;
		xprof_automatic.to.format = xprof_format_named(XPROF_TEXT("xprof"));
	}
}

static void save_as(void *ending)
{
	xprof_automatic_end(*(xprof_ending *) ending);
}

void xprof_automatic_save_as(xprof_ending ending)
{
	xprof_worker_look();
	xprof_overlap_each(save_as, &ending);
}

bool xprof_automatic_save_so_far(xprof_ending ending, xprof_buffer *path)
{
	if (!xprof_request_current()->is_open) {
		return false;
	}
	script.is_saving = true;

	const xprof_request *request = complete(ending);

	count(request);
	const xprof_verdict verdict = judge(request);
	const bool saved = verdict.weight && write_kept(xprof_session_profile(ending), verdict, NULL, path);

	xprof_count_finish(xprof_automatic.to.has_logged_failure);
	script.is_saving = false;
	return saved;
}

bool xprof_automatic_is_saving(void)
{
	return script.is_saving;
}
