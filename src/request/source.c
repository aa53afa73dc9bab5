#include "src/request/source.h"

#include "SAPI.h"
#include "php_ini.h"
#include "php_main.h"
#include "src/base/list.h"
#include "src/base/settings.h"
#include "src/engine/hook.h"
#include "src/engine/tasks.h"
#include "src/request/automatic.h"
#include "src/request/flags.h"
#include "src/request/job_peak.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/overlap.h"
#include "src/request/sapi.h"
#include "src/request/session.h"
#include "src/request/trigger.h"

ZEND_TLS struct {
	xprof_worker_finds finds;
	bool has_ended_a_job; /* the program marks its jobs */
} script;

static bool begin(xprof_request_type type, xprof_text route, bool is_asked_for)
{
	return xprof_automatic_begin(type, route, (uint32_t) XPROF_SETTING(flags), is_asked_for);
}

/* What XPROF= says; XPROF_SWITCH_AUTO if nothing. It may name the flags too. */
static xprof_switch_setting read_environment(uint32_t *flags)
{
	const char *value = xprof_sapi_is_cli() || strcmp(sapi_module.name, "cli-server") == 0 ? getenv("XPROF") : NULL;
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

	if (begin(XPROF_TYPE_UNKNOWN, route, true)) {
		xprof_automatic.to.format = format;
		xprof_automatic.to.name = xprof_spool_new_name(format, (xprof_worth){.kind = XPROF_WORTH_ASKED_FOR});
		xprof_trigger_answer(xprof_automatic.to.name.text);
	}
	return xprof_automatic.running;
}

static void describe(const xprof_work *work)
{
	xprof_request *request = xprof_request_current();

	if (work->method.length) {
		xprof_request_set_web(request, work->method, work->uri, work->traceparent);
	}
	if (work->route.length && !request->is_route_a_label) {
		request->route.length = 0;
		xprof_buffer_append(&request->route, work->route);
	}
	if (work->status) {
		request->reported.has_status = true;
		request->reported.status = work->status;
	}
	request->reported.failed |= work->failed;
	request->bytes_to_free = work->bytes_to_free;
}

static void begin_by_rule(const xprof_work *work)
{
	const bool is_triggered =
		work->type ? xprof_trigger_is_offered(work->trigger, work->cookies, work->cookie) : xprof_trigger_is_pulled();
	const xprof_request_type type = work->type ? work->type : XPROF_TYPE_WEB;

	if (!is_triggered && script.finds <= XPROF_FINDS_WEB) {
		return;
	}
	if (is_triggered && !xprof_sapi_is_command()) {
		start_triggered((xprof_text){0});
	} else if (!begin(type, (xprof_text){0}, is_triggered || script.finds == XPROF_FINDS_TESTS)) {
		xprof_automatic.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
	xprof_automatic.is_by_rule = true;
}

static void end_by_rule(const xprof_work *work)
{
	xprof_ending ending = work->is_aborted ? XPROF_ENDING_ABORTED : xprof_outcome_ending();

	if (work->threw && ending == XPROF_ENDING_NORMAL) {
		ending = XPROF_ENDING_EXCEPTION;
	}
	if (work->is_midway) {
		xprof_request_current()->started_bytes = 0;
	}
	xprof_automatic_end(ending);
}

/* In a worker. */
static void check_hook(void)
{
	if (XPROF_SETTING(hook) == XPROF_HOOK_OFF) {
		xprof_log("xprof: xprof.hook is off, so this worker's jobs and requests are not found; set it to auto");
	}
}

static bool is_programs_job(void)
{
	/* What prepend.php has opened is a whole script, as if the settings had. */
	return xprof_automatic.is_by_program
		&& (script.finds == XPROF_FINDS_WEB || script.has_ended_a_job
			|| xprof_request_current()->type == XPROF_TYPE_JOB);
}

static bool on_worker_event(xprof_worker_event event, const xprof_work *work)
{
	/* A request that the program has opened is the program's to end, but it cannot outlive its task. */
	if (is_programs_job()) {
		if (event == XPROF_WORKER_ENDS && xprof_task_now) {
			end_by_rule(work);
		}
		return false;
	}
	if (event == XPROF_WORKER_WAITS) {
		if (xprof_request_current()->is_open) {
			check_hook();
		}
		xprof_automatic_cancel();
	} else if (event == XPROF_WORKER_BEGINS) {
		begin_by_rule(work);
	}
	if (xprof_automatic.is_by_rule) {
		describe(work);
		if (event == XPROF_WORKER_ENDS) {
			end_by_rule(work);
		}
	}
	return true;
}

static xprof_worker_finds choose_finds(xprof_switch_setting environment)
{
	zend_long each;

	if (!xprof_worker_is_possible() || (!xprof_sapi_is_cli() && !xprof_sapi_variable("FRANKENPHP_WORKER"))) {
		return XPROF_FINDS_NOTHING;
	}
	/* `xprof run --each`; see follow.h. */
	if (cfg_get_long("xprof_cli.each", &each) == SUCCESS && each) {
		return XPROF_FINDS_TESTS;
	}
	if (environment == XPROF_SWITCH_ON || xprof_output_file_is_free()) {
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
	bool is_switched_off = environment == XPROF_SWITCH_OFF && !xprof_output_file_is_free();

	script.finds = choose_finds(environment);
	if (script.finds == XPROF_FINDS_TESTS) {
		xprof_output_file_forgo();
	}
	/* FrankenPHP starts a worker with a request that no client has sent. */
	if (script.finds == XPROF_FINDS_TESTS || (script.finds && !xprof_sapi_is_cli())) {
		check_hook();
		return;
	}
	if (environment == XPROF_SWITCH_ON) {
		xprof_automatic_begin(XPROF_TYPE_UNKNOWN, (xprof_text){0}, flags, true);
	} else if (XPROF_SETTING(auto_start) && !is_switched_off
		&& !xprof_automatic_begin(XPROF_TYPE_UNKNOWN, (xprof_text){0}, flags, false)) {
		xprof_automatic.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
}

void xprof_source_begin_script(void)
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
	if (script.finds) {
		xprof_worker_start(on_worker_event, script.finds);
	}
}

void xprof_source_end_script(void)
{
	memset(&script, 0, sizeof(script));
	xprof_worker_stop();
	xprof_job_peak_end_script();
}

static void mark_as_job(xprof_request *request)
{
	request->type = request->type == XPROF_TYPE_SCRIPT ? XPROF_TYPE_JOB : request->type;
}

bool xprof_source_start(xprof_text route)
{
	if (xprof_task_now && !xprof_overlap_enter_job()) {
		return false;
	}
	/* A script that names a job is a worker, whose start-up and waiting are no part of that job. */
	if (xprof_automatic.is_parents
		|| (route.length && xprof_request_current()->type == XPROF_TYPE_SCRIPT
			&& !xprof_automatic.choice.is_asked_for)) {
		xprof_automatic_cancel();
	}
	/* With both xprof.auto_start and prepend.php, a second draw would take twice the share of requests. */
	const int64_t drawn_at_rate = xprof_automatic.passed_over_at_rate;
	const bool is_triggered = !xprof_session_is_running() && xprof_trigger_is_pulled();

	/* A command may be a worker, whose next call is for another job. */
	xprof_automatic.passed_over_at_rate = xprof_worker_is_possible() ? 0 : drawn_at_rate;
	if (xprof_automatic.running || (drawn_at_rate == XPROF_SETTING(request_rate) && !is_triggered)) {
		return false;
	}
	/* A program need not end a job that is not recorded. */
	if (!drawn_at_rate) {
		xprof_automatic_end(xprof_outcome_ending());
	}
	if (!xprof_overlap_enter_job()) {
		return false;
	}
	xprof_automatic_forget_place();
	if (is_triggered) {
		start_triggered(route);
	} else {
		begin(XPROF_TYPE_UNKNOWN, route, false);
	}
	xprof_automatic.is_by_program = true;
	/* prepend.php starts a whole script in the same way. */
	if (route.length || script.has_ended_a_job || xprof_task_now) {
		mark_as_job(xprof_request_current());
	} else if (!xprof_automatic.running && !xprof_worker_is_possible()) {
		xprof_automatic.passed_over_at_rate = XPROF_SETTING(request_rate);
	}
	return xprof_automatic.running;
}

bool xprof_source_save(xprof_reported_end reported, xprof_buffer *path)
{
	const bool script_goes_on = !(EG(flags) & EG_FLAGS_IN_SHUTDOWN);

	script.has_ended_a_job = script_goes_on;
	if (!xprof_request_current()->is_open) {
		return false;
	}
	xprof_request_current()->reported = reported;
	if (xprof_automatic.is_by_program && script_goes_on) {
		mark_as_job(xprof_request_current());
	}
	const bool saved = xprof_automatic_end_early(xprof_outcome_ending_of_job(), path);

	xprof_overlap_leave_job();
	return saved;
}

bool xprof_source_discard(void)
{
	const bool was_running = xprof_automatic_drop_recording();

	xprof_automatic.passed_over_at_rate = 0;
	if (xprof_automatic.is_by_program && (script.has_ended_a_job || xprof_request_current()->type == XPROF_TYPE_JOB)) {
		xprof_automatic_end(xprof_outcome_ending_of_job());
		xprof_overlap_leave_job();
	}
	return was_running;
}
