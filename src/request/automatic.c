#include "src/request/automatic.h"

#include "SAPI.h"
#include "php_ini.h"
#include "php_main.h"
#include "src/base/list.h"
#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/engine/coroutines.h"
#include "src/engine/tasks.h"
#include "src/platform/os.h"
#include "src/probes/io/totals.h"
#include "src/probes/rules/route.h"
#include "src/record/absence.h"
#include "src/request/count.h"
#include "src/request/flags.h"
#include "src/request/job_peak.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/overlap.h"
#include "src/request/policy.h"
#include "src/request/recent_routes.h"
#include "src/request/response.h"
#include "src/request/sapi.h"
#include "src/request/session.h"
#include "src/request/trigger.h"
#include "src/spool/save.h"
#include "src/spool/spool.h"

/* The open request. */
typedef struct {
	bool running;          /* it is being recorded */
	bool is_to_be_counted; /* and has not been yet */
	bool has_logged_failure;
	bool is_by_program; /* xprof_auto_start() began it */
	bool is_by_rule;
	uint32_t flags;
	int64_t passed_over_at_rate; /* the request_rate at which xprof.auto_start skipped it; or 0 */
	xprof_choice choice;
	const xprof_format *format; /* once the file has a name; else NULL */
	xprof_spool_name name;
	xprof_buffer place; /* these two are absolute, as the program may change its working directory */
	xprof_buffer file;  /* xprof.output_file, with a NUL; or empty */
} automatic;

typedef struct {
	automatic state;
	xprof_request request;
	struct xprof_route_state *route;
	int status;
	uint64_t cpu_ns; /* when it was parked */
} parked_request;

/* What lasts from one automatic profile to the next. */
typedef struct {
	xprof_worker_finds finds;
	bool output_file_is_taken;
	bool has_ended_a_job; /* the program marks its jobs */
	bool is_forked;
	size_t parked_count;
	int64_t missed; /* requests that were drawn while another was recorded, since the last recording began */
	volatile bool is_saving;
} script_state;

static const xprof_process_hooks *process;

ZEND_TLS automatic current;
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

static bool is_command_line(void)
{
	return strcmp(sapi_module.name, "cli") == 0;
}

static void stop_recording(void)
{
	if (current.running) {
		/* So that a signal from here on finds nothing to save. */
		current.running = false;
		xprof_session_stop();
	}
}

/* For a request that is to go on without a recording. */
static void watch_route(void)
{
	if (current.is_to_be_counted && (current.flags & XPROF_FLAG_FRAMEWORK) && !xprof_request_current()->route.length) {
		xprof_route_watch(current.running ? xprof_route_of_recording() : (xprof_text){0});
	}
}

void xprof_automatic_cancel(void)
{
	if (xprof_request_current()->is_open) {
		xprof_request_current()->is_open = false;
		stop_recording();
		xprof_route_unwatch();
		xprof_request_free(xprof_request_current());
		xprof_buffer_free(&current.place);
		xprof_buffer_free(&current.file);
		current = (automatic){0};
		if (!script.parked_count) {
			process->unwatch();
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
	*parked = (parked_request){current, *request, xprof_route_park(), xprof_sapi_swap_status(0), xprof_os_cpu_ns()};
	*request = (xprof_request){0};
	current = (automatic){0};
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
	current = parked->state;
	xprof_route_unpark(parked->route);
	xprof_sapi_swap_status(parked->status);
	script.parked_count--;
	free(parked);
}

bool xprof_automatic_drop_recording(void)
{
	const bool was_running = current.running;

	script.is_saving = true;
	if (was_running) {
		watch_route();
	}
	stop_recording();
	script.is_saving = false;
	return was_running;
}

static bool write_file(const xprof_profile *profile, xprof_worth worth, xprof_buffer *path)
{
	const xprof_format *format = current.format ? current.format : &xprof_formats[XPROF_SETTING(output_format)];
	xprof_spool_name name = current.format ? current.name : xprof_spool_new_name(format, worth);
	xprof_export options = XPROF_EXPORT_DEFAULTS;
	xprof_error error = {0};

	options.gzip = XPROF_SETTING(compress) && strcmp(format->name, "xprof") == 0;
	if (current.file.length && process->is_abandoned()) {
		return false;
	}
	if (current.file.length) {
		xprof_buffer_append(path, xprof_buffer_text(&current.file));
		xprof_save(profile, format, &options, current.file.bytes, &error);
	} else {
		xprof_spool_save(profile, format, &options, xprof_buffer_text(&current.place), &name, path, &error);
	}
	if (xprof_failed(&error)) {
		current.has_logged_failure = true;
		xprof_log("xprof: cannot save %s: %s", path->failed ? "the profile" : path->bytes, error.text);
		return false;
	}
	path->length -= path->length > 0;
	return !path->failed;
}

/* FPM's status and ping pages, and a request for a script that is not there, get no further than their start-up. */
static bool ran_no_script(void)
{
	return !xprof_sapi_is_command() && PG(during_request_startup);
}

static const xprof_request *complete(xprof_ending ending)
{
	xprof_request *request = xprof_request_current();

	request->has_statements = current.running && xprof_recorder_has(XPROF_FLAG_IO);
	if (request->has_statements) {
		const xprof_query_totals totals = xprof_io_query_totals();

		request->statements = totals.count;
		request->statement_ns = totals.wall_ns;
	}
	return xprof_request_complete(request, ending,
		current.running ? xprof_session_elapsed_ns() : (int64_t) (xprof_os_monotonic_ns() - request->started_ns));
}

static void count(const xprof_request *request)
{
	if (current.is_to_be_counted && XPROF_SETTING(counters_days) && !ran_no_script()) {
		current.is_to_be_counted = false;
		xprof_count(request, current.running ? xprof_route_of_recording() : xprof_route_watched(),
			xprof_buffer_text(&current.place));
	}
}

static xprof_verdict judge(const xprof_request *request)
{
	return !current.running || (ran_no_script() && !current.choice.is_asked_for)
		? (xprof_verdict){0}
		: xprof_policy_judge(request, xprof_route_of_recording(), current.choice);
}

/* Frees the profile, which is NULL if memory ran out. Returns whether it wrote a file, and where. */
static bool write_kept(xprof_profile *profile, xprof_verdict verdict, const early_end *early, xprof_buffer *path)
{
	if (!profile) {
		xprof_log("xprof: cannot save the profile: " XPROF_NO_MEMORY);
		return false;
	}
	xprof_policy_describe(current.choice, verdict.weight, &profile->meta);
	xprof_outcome_add_note(profile);
	if (early) {
		xprof_profile_note(profile, early->code, "%s", early->text);
	}
	const bool saved = write_file(profile, verdict.worth, path);
	xprof_profile_free(profile);
	return saved;
}

/* A missing folder is the usual mistake, and its message should be logged with this request. */
static bool can_write_to_place(void)
{
	xprof_buffer path = {0};

	xprof_buffer_append(&path, xprof_buffer_text(&current.place));
	xprof_buffer_append_char(&path, '\0');

	bool can_write = !path.failed && VCWD_ACCESS(path.bytes, W_OK) == 0;
	xprof_buffer_free(&path);
	return can_write;
}

/* Stops the recording, and saves it if the policy keeps it. `is_last` says that PHP's own request ends too. */
static bool save_recording(const xprof_request *request, const early_end *early, bool is_last, xprof_buffer *path)
{
	const xprof_verdict verdict = judge(request);
	xprof_profile *profile = NULL;

	/* The response to the trigger names the file, so that has to be there first. */
	if (verdict.weight && is_last && !current.choice.is_asked_for && xprof_response_can_end() && can_write_to_place()) {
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
	xprof_count_finish(current.has_logged_failure);
	xprof_automatic_cancel();
	script.is_saving = false;
	return saved;
}

static void end_quietly(xprof_ending ending, bool is_last)
{
	xprof_buffer path = {0};

	end(ending, NULL, is_last, &path);
	xprof_buffer_free(&path);
}

bool xprof_automatic_end(xprof_ending ending, xprof_buffer *path)
{
	return end(ending, NULL, false, path);
}

static void end_with_script(void *unused)
{
	end_quietly(xprof_outcome_ending(), true);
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

/* As under `xprof run`. Such a run is no part of any traffic. */
static bool has_output_file(void)
{
	return is_command_line() && (process->is_followed() || (XPROF_SETTING(output_file) && *XPROF_SETTING(output_file)));
}

static bool wants_output_file(void)
{
	return has_output_file() && script.finds != XPROF_FINDS_TESTS && !script.output_file_is_taken;
}

static void take_output_file(void)
{
	if (process->is_followed()) {
		process->name_file(&current.file);
	} else {
		xprof_path_append_absolute(&current.file, XPROF_SETTING(output_file));
	}
	xprof_buffer_append_char(&current.file, '\0');
	/* The program's ini_set() does not change the format of a file that someone else has named. */
	current.format = &xprof_formats[XPROF_SETTING(output_format)];
	script.output_file_is_taken = true;
}

static void record(xprof_options *options, bool is_asked_for)
{
	options->is_automatic = true;
	if (wants_output_file()) {
		take_output_file();
		is_asked_for = true;
	}
	options->failed |= current.place.failed || current.file.failed;

	const char *refusal = xprof_session_start(options);
	if (refusal) {
		xprof_log("xprof: cannot start an automatic profile, because %s", refusal);
	}
	current.running = !refusal;
	current.choice = (xprof_choice){is_asked_for, XPROF_SETTING(request_rate)};
	/* Not the one that was in their way: that would favour slow requests. */
	if (current.running && !is_asked_for) {
		current.choice.rate *= 1 + script.missed;
		script.missed = 0;
	}
}

static void make_way(void *unused)
{
	if (!current.choice.is_asked_for) {
		xprof_automatic_drop_recording();
	}
}

/* Every request begins here. Returns whether it is recorded. */
static bool begin(xprof_request_type type, xprof_text route, uint32_t flags, bool is_asked_for)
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
	xprof_spool_place(&current.place);
	if (!xprof_session_is_running() && (is_asked_for || xprof_policy_records())) {
		record(&options, is_asked_for);
	}
	xprof_options_free(&options);
	current.flags = flags;
	current.is_to_be_counted = XPROF_SETTING(counters_days) && !has_output_file();
	if (!current.running) {
		watch_route();
	}
	request->is_open = true;
	process->watch();
	return current.running;
}

bool xprof_automatic_begin(xprof_request_type type, xprof_text route, bool is_asked_for)
{
	return begin(type, route, (uint32_t) XPROF_SETTING(flags), is_asked_for);
}

/* What XPROF= says; XPROF_SWITCH_AUTO if nothing. It may name the flags too. */
static xprof_switch_setting read_environment(uint32_t *flags)
{
	const char *value = is_command_line() || strcmp(sapi_module.name, "cli-server") == 0 ? getenv("XPROF") : NULL;
	bool on;

	if (!value || !*value) {
		return XPROF_SWITCH_AUTO;
	}
	if (xprof_parse_switch(xprof_text_of(value), &on)) {
		return on ? XPROF_SWITCH_ON : XPROF_SWITCH_OFF;
	}
	if (!xprof_flags_parse(xprof_text_of(value), flags)) {
		xprof_log("xprof: XPROF must be 0, 1 or " XPROF_FLAGS_VALID "; using xprof.flags");
	}
	return XPROF_SWITCH_ON;
}

static bool start_triggered(xprof_text route)
{
	const xprof_format *format = &xprof_formats[XPROF_SETTING(output_format)];

	if (xprof_automatic_begin(XPROF_TYPE_UNKNOWN, route, true)) {
		current.format = format;
		current.name = xprof_spool_new_name(format, (xprof_worth){.kind = XPROF_WORTH_ASKED_FOR});
		xprof_trigger_answer(current.name.text);
	}
	return current.running;
}

void xprof_automatic_begin_by_rule(xprof_request_type type, bool is_triggered)
{
	if (is_triggered && !xprof_sapi_is_command()) {
		start_triggered((xprof_text){0});
	} else if (!xprof_automatic_begin(type, (xprof_text){0}, is_triggered || script.finds == XPROF_FINDS_TESTS)) {
		current.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
	current.is_by_rule = true;
}

bool xprof_automatic_is_by_rule(void)
{
	return current.is_by_rule;
}

bool xprof_automatic_is_by_program(void)
{
	/* What prepend.php has opened is a whole script, as if the settings had. */
	return current.is_by_program
		&& (script.finds == XPROF_FINDS_WEB || script.has_ended_a_job
			|| xprof_request_current()->type == XPROF_TYPE_JOB);
}

xprof_worker_finds xprof_automatic_finds(void)
{
	return script.finds;
}

static xprof_worker_finds choose_finds(xprof_switch_setting environment)
{
	zend_long each;

	if (!xprof_worker_is_possible() || (!is_command_line() && !xprof_sapi_variable("FRANKENPHP_WORKER"))) {
		return XPROF_FINDS_NOTHING;
	}
	/* `xprof run --each`; see follow.h. */
	if (cfg_get_long("xprof_cli.each", &each) == SUCCESS && each) {
		return XPROF_FINDS_TESTS;
	}
	if (environment == XPROF_SWITCH_ON || wants_output_file()) {
		return XPROF_FINDS_NOTHING;
	}
	if (XPROF_SETTING(auto_start) && environment != XPROF_SWITCH_OFF) {
		return XPROF_FINDS_JOBS;
	}
	return xprof_text_of(XPROF_SETTING(trigger_key)).length ? XPROF_FINDS_WEB : XPROF_FINDS_NOTHING;
}

static void start_if_set(void)
{
	uint32_t flags = (uint32_t) XPROF_SETTING(flags);
	xprof_switch_setting environment = read_environment(&flags);
	/* `xprof run` names a file, and is not to be switched off by a variable that was meant for php.ini. */
	bool is_switched_off = environment == XPROF_SWITCH_OFF && !wants_output_file();

	script.finds = choose_finds(environment);
	/* FrankenPHP starts a worker with a request that no client has sent. */
	if (script.finds == XPROF_FINDS_TESTS || (script.finds && !is_command_line())) {
		return;
	}
	if (environment == XPROF_SWITCH_ON) {
		begin(XPROF_TYPE_UNKNOWN, (xprof_text){0}, flags, true);
	} else if (XPROF_SETTING(auto_start) && !is_switched_off
		&& !begin(XPROF_TYPE_UNKNOWN, (xprof_text){0}, flags, false)) {
		current.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
}

/* Swoole's workers are forks that leave through exit(), without PHP's shutdown. */
static void at_exit(void)
{
	if (script.is_forked && !script.is_saving && (xprof_request_current()->is_open || script.parked_count)) {
		xprof_automatic_save_as(xprof_outcome_ending());
	}
}

void xprof_automatic_startup(const xprof_process_hooks *hooks)
{
	if (is_command_line() && xprof_coroutines_are_loaded()) {
		atexit(at_exit);
	}
	process = hooks;
	xprof_recent_routes_startup();
	xprof_response_startup(at_true_end);
}

void xprof_automatic_begin_request(void)
{
	/* Preloading runs as a request, and dl() starts one for the module in the middle of a script. */
	if (php_during_module_startup() || EG(current_execute_data)) {
		return;
	}
	xprof_log_begin_request();
	if (xprof_trigger_is_pulled()) {
		start_triggered((xprof_text){0});
	} else {
		start_if_set();
	}
}

void xprof_automatic_before_teardown(void)
{
	xprof_route_watched();
}

void xprof_automatic_end_request(void)
{
	/* Another Zend extension's fatal error has kept PHP from calling at_true_end(). */
	xprof_overlap_cancel_all();
	script.missed = 0;
	script.has_ended_a_job = false;
	script.finds = XPROF_FINDS_NOTHING;
}

bool xprof_automatic_is_running(void)
{
	return current.running || xprof_recorder_is_away();
}

static void give_way(void *unused)
{
	const xprof_ending ending = xprof_outcome_ending();
	xprof_buffer path = {0};

	if (current.running) {
		script.is_saving = true;
		watch_route();
		save_recording(
			complete(ending == XPROF_ENDING_NORMAL ? XPROF_ENDING_RUNNING : ending), &cut_short, false, &path);
		script.is_saving = false;
	}
	xprof_buffer_free(&path);
}

void xprof_automatic_give_way(void)
{
	xprof_overlap_each(give_way, NULL);
}

static void leave_to_parent(void *unused)
{
	current.is_to_be_counted = false;
	current.format = NULL;
	current.file.length = 0;
}

void xprof_automatic_forked(void)
{
	xprof_overlap_each(leave_to_parent, NULL);
	script.output_file_is_taken = script.is_forked = true;
}

void xprof_automatic_follow(void)
{
	if (current.running) {
		take_output_file();
		current.file.length = current.file.failed ? 0 : current.file.length;
		current.format = xprof_format_named(XPROF_TEXT("xprof"));
	}
}

static void mark_as_job(xprof_request *request)
{
	request->type = request->type == XPROF_TYPE_SCRIPT ? XPROF_TYPE_JOB : request->type;
}

/* A script that names a job is a worker, whose start-up and waiting are no part of that job. */
static void leave_out_start_up(void)
{
	if (xprof_request_current()->type == XPROF_TYPE_SCRIPT && !current.choice.is_asked_for) {
		xprof_automatic_cancel();
	}
}

bool xprof_automatic_start(xprof_text route)
{
	if (xprof_task_now && !xprof_overlap_enter_job()) {
		return false;
	}
	if (route.length) {
		leave_out_start_up();
	}
	/* With both xprof.auto_start and prepend.php, a second draw would take twice the share of requests. */
	const int64_t drawn_at_rate = current.passed_over_at_rate;
	const bool is_triggered = !xprof_session_is_running() && xprof_trigger_is_pulled();

	/* A command may be a worker, whose next call is for another job. */
	current.passed_over_at_rate = xprof_worker_is_possible() ? 0 : drawn_at_rate;
	if (current.running || (drawn_at_rate == XPROF_SETTING(request_rate) && !is_triggered)) {
		return false;
	}
	/* A program need not end a job that is not recorded. */
	if (!drawn_at_rate) {
		end_quietly(xprof_outcome_ending(), false);
	}
	if (!xprof_overlap_enter_job()) {
		return false;
	}
	if (is_triggered) {
		start_triggered(route);
	} else {
		xprof_automatic_begin(XPROF_TYPE_UNKNOWN, route, false);
	}
	current.is_by_program = true;
	/* prepend.php starts a whole script in the same way. */
	if (route.length || script.has_ended_a_job || xprof_task_now) {
		mark_as_job(xprof_request_current());
	} else if (!current.running && !xprof_worker_is_possible()) {
		current.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
	return current.running;
}

bool xprof_automatic_save(xprof_reported_end reported, xprof_buffer *path)
{
	const bool script_goes_on = !(EG(flags) & EG_FLAGS_IN_SHUTDOWN);

	script.has_ended_a_job = script_goes_on;
	if (!xprof_request_current()->is_open) {
		return false;
	}
	xprof_request_current()->reported = reported;
	if (current.is_by_program && script_goes_on) {
		mark_as_job(xprof_request_current());
	}
	/* Whoever named the file expects the whole script in it, and a worker saves after its first job. */
	const bool saved =
		end(xprof_outcome_ending_of_job(), current.file.length && script_goes_on ? &saved_early : NULL, false, path);

	xprof_overlap_leave_job();
	return saved;
}

static void save_as(void *ending)
{
	end_quietly(*(xprof_ending *) ending, false);
}

void xprof_automatic_save_as(xprof_ending ending)
{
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

	xprof_count_finish(current.has_logged_failure);
	script.is_saving = false;
	return saved;
}

bool xprof_automatic_is_saving(void)
{
	return script.is_saving;
}

bool xprof_automatic_discard(void)
{
	const bool was_running = xprof_automatic_drop_recording();

	current.passed_over_at_rate = 0;
	if (current.is_by_program && (script.has_ended_a_job || xprof_request_current()->type == XPROF_TYPE_JOB)) {
		end_quietly(xprof_outcome_ending_of_job(), false);
		xprof_overlap_leave_job();
	}
	return was_running;
}
