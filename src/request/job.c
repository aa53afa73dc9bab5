#include "src/request/job.h"

#include "src/base/settings.h"
#include "src/engine/hook.h"
#include "src/engine/tasks.h"
#include "src/request/automatic.h"
#include "src/request/source.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/request/trigger.h"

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

static void begin(const xprof_work *work)
{
	const bool is_triggered =
		work->type ? xprof_trigger_is_offered(work->trigger, work->cookies, work->cookie) : xprof_trigger_is_pulled();

	if (is_triggered || xprof_loaded.finds > XPROF_FINDS_WEB) {
		xprof_source_begin_by_rule(work->type ? work->type : XPROF_TYPE_WEB, is_triggered);
	}
}

static void end(const xprof_work *work)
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

void xprof_job_check_hook(void)
{
	if (XPROF_SETTING(hook) == XPROF_HOOK_OFF) {
		xprof_log("xprof: xprof.hook is off, so this worker's jobs and requests are not found; set it to auto");
	}
}

bool xprof_job_on_event(xprof_worker_event event, const xprof_work *work)
{
	/* A request that the program has opened is the program's to end, but it cannot outlive its task. */
	if (xprof_source_is_program()) {
		if (event == XPROF_WORKER_ENDS && xprof_task_now) {
			end(work);
		}
		return false;
	}
	if (event == XPROF_WORKER_WAITS) {
		if (xprof_request_current()->is_open) {
			xprof_job_check_hook();
		}
		xprof_automatic_cancel();
	} else if (event == XPROF_WORKER_BEGINS) {
		begin(work);
	}
	if (xprof_automatic.is_by_rule) {
		describe(work);
		if (event == XPROF_WORKER_ENDS) {
			end(work);
		}
	}
	return true;
}
