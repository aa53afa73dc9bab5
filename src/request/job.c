#include "src/request/job.h"

#include "src/engine/tasks.h"
#include "src/request/automatic.h"
#include "src/request/source.h"
#include "src/request/job_peak.h"
#include "src/request/outcome.h"
#include "src/request/trigger.h"

#define MAX_TRACEPARENT_BYTES 256

static void describe_web(xprof_request *request, const xprof_work *work)
{
	char traceparent[MAX_TRACEPARENT_BYTES];

	snprintf(traceparent, sizeof(traceparent), "%.*s", (int) MIN(work->traceparent.length, sizeof(traceparent)),
		work->traceparent.length ? work->traceparent.bytes : "");
	xprof_request_set_web(request, work->method, work->uri, traceparent);
}

static void describe(const xprof_work *work)
{
	xprof_request *request = xprof_request_current();

	if (work->method.length) {
		describe_web(request, work);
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

static void begin(const xprof_work *work)
{
	const bool is_triggered =
		work->type ? xprof_trigger_is_offered(work->trigger, work->cookies) : xprof_trigger_is_pulled();

	if (is_triggered || xprof_source_finds() > XPROF_FINDS_WEB) {
		xprof_source_begin_by_rule(work->type ? work->type : XPROF_TYPE_WEB, is_triggered);
	}
}

static void end(const xprof_work *work)
{
	xprof_ending ending = work->is_aborted ? XPROF_ENDING_ABORTED : xprof_outcome_ending();
	xprof_buffer path = {0};

	if (work->threw && ending == XPROF_ENDING_NORMAL) {
		ending = XPROF_ENDING_EXCEPTION;
	}
	if (work->is_midway) {
		xprof_request_current()->started_bytes = 0;
	}
	xprof_automatic_end(ending, &path);
	xprof_buffer_free(&path);
}

static bool on_event(xprof_worker_event event, const xprof_work *work)
{
	/* A request that the program has opened is the program's to end, but it cannot outlive its task. */
	if (xprof_source_is_program()) {
		if (event == XPROF_WORKER_ENDS && xprof_task_now) {
			end(work);
		}
		return false;
	}
	if (event == XPROF_WORKER_WAITS) {
		xprof_automatic_cancel();
	} else if (event == XPROF_WORKER_BEGINS) {
		begin(work);
	}
	if (xprof_source_is_rule()) {
		describe(work);
		if (event == XPROF_WORKER_ENDS) {
			end(work);
		}
	}
	return true;
}

void xprof_job_begin_script(void)
{
	if (xprof_source_finds()) {
		xprof_worker_start(on_event, xprof_source_finds());
	}
}

void xprof_job_end_script(void)
{
	xprof_worker_stop();
	xprof_job_peak_end_script();
}
