#include "src/request/overlap.h"

#include "src/engine/tasks.h"
#include "src/request/automatic.h"
#include "src/request/source.h"
#include "src/request/log.h"

ZEND_TLS bool has_given_up;

static void on_change(xprof_task *left)
{
	if (left) {
		left->parked = xprof_automatic_park();
	}
	if (xprof_task_now && xprof_task_now->parked) {
		xprof_automatic_unpark(xprof_task_now->parked);
		xprof_task_now->parked = NULL;
	}
	xprof_worker_on_task_change();
}

void xprof_overlap_before_end(void)
{
	if (xprof_task_now && xprof_task_now->is_lost && xprof_automatic_drop_recording() && !has_given_up) {
		has_given_up = true;
		xprof_log("xprof: requests that overlap outside fibers cannot be told apart, so they get no profile; "
				  "run each in a fiber, as React\\Async\\async() does");
	}
}

/* A rule's request has a row that ends it, but nothing can reach the program's any more. */
static void on_loss(void)
{
	if (!xprof_task_now->rules) {
		xprof_source_save((xprof_reported_end){0}, NULL);
	}
}

void xprof_overlap_startup(void)
{
	static const xprof_task_listener listener = {on_change, on_loss};

	xprof_tasks_startup(&listener);
}

bool xprof_overlap_enter_job(void)
{
	const bool has_own = xprof_task_now && (xprof_task_now->rules || xprof_task_began_here());

	if (has_own || !(xprof_context_now->fiber || xprof_open_tasks)) {
		return true;
	}
	if (!xprof_task_now) {
		xprof_automatic_cancel();
	}
	xprof_loaded_add_queues();
	return xprof_task_begin(NULL);
}

void xprof_overlap_leave_job(void)
{
	if (xprof_task_now && !xprof_task_now->rules && !xprof_request_current()->is_open) {
		xprof_task_end();
	}
}

static void cancel(void *unused)
{
	xprof_automatic_cancel();
	if (xprof_task_now) {
		xprof_task_end();
	}
}

void xprof_overlap_cancel_all(void)
{
	xprof_overlap_each(cancel, NULL);
}

void xprof_overlap_each(void (*function)(void *data), void *data)
{
	if (!xprof_open_tasks) {
		function(data);
	}
	for (xprof_task *task = xprof_open_tasks, *next; task; task = next) {
		next = task->next;
		xprof_task_run(task, function, data);
	}
}
