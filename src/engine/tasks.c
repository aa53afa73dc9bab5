#include "src/engine/tasks.h"

#include "src/engine/code.h"
#include "src/engine/probe.h"
#include "src/engine/proxy.h"
#include "src/record/absence.h"

/* A context works for the innermost of its visits whose task is open. */
struct xprof_visit {
	xprof_task *task;
	const zend_execute_data *call; /* only compared; NULL if the visit is not tied to one */
	const zend_execute_data *caller;
	bool began_task;
	xprof_visit *outer;
};

XPROF_SHARED_TLS xprof_task *xprof_task_now;
XPROF_SHARED_TLS xprof_task *xprof_open_tasks;

static const xprof_task_listener *listener;

ZEND_TLS struct {
	xprof_task *adrift;    /* if it is the only one */
	xprof_task *pretended; /* in xprof_task_run() */
	xprof_table by_object;

	xprof_task *followed;
	xprof_context *recorded; /* whose stack runs in the recorder; NULL for the main program's */
	xprof_context *waiting;  /* the followed task's fiber that gave way last; or NULL */
} tasks;

static void release(xprof_task *task)
{
	if (--task->references == 0) {
		free(task->rules);
		free(task);
	}
}

static const xprof_visit *visit_of(const xprof_context *context)
{
	const xprof_visit *visit = context->visits;

	while (visit && !visit->task->is_open) {
		visit = visit->outer;
	}
	return visit;
}

static xprof_task *task_of(const xprof_context *context)
{
	const xprof_visit *visit = visit_of(context);

	return visit ? visit->task : tasks.adrift;
}

/* ---- Following a task ---- */

static bool has_ended(const xprof_context *context)
{
	return context->fiber && context->fiber->status == ZEND_FIBER_STATUS_DEAD;
}

static bool will_come_back(const xprof_context *context)
{
	const xprof_visit *visit = context->visits;

	while (visit && visit->task != tasks.followed) {
		visit = visit->outer;
	}
	return visit && !has_ended(context);
}

static xprof_context *if_fiber(xprof_context *context)
{
	return context->fiber ? context : NULL;
}

static void record_in(xprof_context *fiber)
{
	if (fiber == tasks.recorded) {
		return;
	}
	if (tasks.recorded) {
		xprof_recorder_suspend(NULL);
	}
	if (fiber) {
		xprof_recorder_reenter(fiber->fiber);
		fiber->is_recorded = true;
	}
	tasks.recorded = fiber;
}

/* The wait is shown beneath the call that waits. */
static void go_away(const xprof_context *to)
{
	xprof_context *left = tasks.recorded ? tasks.recorded : xprof_contexts_main();

	if (xprof_recorder_has(XPROF_FLAG_SAMPLE)) {
		xprof_contexts_before_switch(to);
	} else if (!will_come_back(left)) {
		if (left->fiber) {
			record_in(NULL);
			xprof_recorder_end_fiber(left->fiber);
		} else {
			xprof_recorder_unwind();
		}
		tasks.waiting = tasks.waiting == left ? NULL : tasks.waiting;
		record_in(tasks.waiting);
	}
	xprof_recorder_go_away(xprof_code_of_others());
}

static void come_back(xprof_context *to)
{
	XPROF_CALL_PROBES(comes_back);
	xprof_recorder_come_back(xprof_code_of_others());
	if (!tasks.pretended) {
		record_in(if_fiber(to));
	}
}

/* Catches up with a change of the visits, or with a switch to this context. */
static void update(xprof_context *to)
{
	xprof_task *left = xprof_task_now, *task = tasks.pretended ? tasks.pretended : task_of(to);

	if (task == left) {
		return;
	}
	if (left && left == tasks.followed) {
		go_away(to);
	}
	xprof_task_now = task;
	listener->changed(left);
	if (task && task == tasks.followed) {
		come_back(to);
	}
	xprof_proxy_sync();
}

void xprof_tasks_follow(void)
{
	tasks.followed = xprof_task_now;
	tasks.recorded = if_fiber(xprof_context_now);
}

void xprof_tasks_unfollow(void)
{
	tasks.followed = NULL;
	tasks.recorded = tasks.waiting = NULL;
}

xprof_task *xprof_tasks_followed(void)
{
	return tasks.followed;
}

bool xprof_tasks_record(const xprof_context *context)
{
	return !tasks.followed || task_of(context) == tasks.followed;
}

void xprof_tasks_on_switch(xprof_context *to)
{
	xprof_context *from = xprof_context_now;

	if (tasks.followed && xprof_task_now == tasks.followed) {
		tasks.waiting = from->fiber && will_come_back(from) ? from : tasks.waiting;
		tasks.recorded = task_of(to) == tasks.followed ? if_fiber(to) : tasks.recorded;
	}
	update(to);
}

const zend_execute_data *xprof_task_outer_frame(void)
{
	const zend_execute_data *outer = NULL;

	if (!xprof_task_now || task_of(xprof_context_now) != xprof_task_now) {
		return xprof_task_now ? EG(current_execute_data) : NULL;
	}
	for (const xprof_context *context = xprof_context_now; context; context = context->resumer) {
		const xprof_visit *visit = visit_of(context);

		if (!visit || visit->task != xprof_task_now) {
			return outer;
		}
		if (visit->call) {
			return visit->caller;
		}
		/* A coroutine's frames do not lead to its resumer's. */
		if (!(outer = xprof_context_bottom(context))) {
			break;
		}
	}
	return outer;
}

/* ---- Tasks and their visits ---- */

void xprof_task_run(xprof_task *task, void (*function)(void *data), void *data)
{
	xprof_task *outer = tasks.pretended;

	tasks.pretended = task;
	update(xprof_context_now);
	function(data);
	tasks.pretended = outer;
	update(xprof_context_now);
}

static void report_loss(void *unused)
{
	xprof_task_now->is_lost = true;
	listener->is_lost();
}

static bool push_visit(xprof_context *context, xprof_task *task, const zend_execute_data *call)
{
	xprof_visit *visit = malloc(sizeof(xprof_visit));

	if (visit) {
		*visit = (xprof_visit){task, call, call ? call->prev_execute_data : NULL, false, context->visits};
		context->visits = visit;
		task->is_lost = false;
		task->visits++;
		task->references++;
		tasks.adrift = NULL;
	}
	return visit != NULL;
}

static void pop_visit(xprof_context *context)
{
	xprof_visit *visit = context->visits;
	xprof_task *task = visit->task;

	context->visits = visit->outer;
	free(visit);
	if (--task->visits == 0 && task->is_open) {
		if (task->previous || task->next) {
			xprof_task_run(task, report_loss, NULL);
		} else {
			tasks.adrift = task;
		}
	}
	release(task);
}

static void drop_ended_visits(xprof_context *context)
{
	while (context->visits && !context->visits->task->is_open) {
		pop_visit(context);
	}
}

bool xprof_task_begin(const zend_execute_data *call)
{
	xprof_task *task = calloc(1, sizeof(xprof_task)), *adrift = tasks.adrift;

	tasks.adrift = NULL;
	if (adrift) {
		xprof_task_run(adrift, report_loss, NULL);
	}
	drop_ended_visits(xprof_context_now);
	if (!task || !push_visit(xprof_context_now, task, call)) {
		free(task);
		return false;
	}
	xprof_context_now->visits->began_task = task->is_open = true;
	task->references++;
	task->next = xprof_open_tasks;
	if (task->next) {
		task->next->previous = task;
	}
	xprof_open_tasks = task;
	update(xprof_context_now);
	return true;
}

void xprof_task_end(void)
{
	xprof_task *task = xprof_task_now;

	task->is_open = false;
	*(task->previous ? &task->previous->next : &xprof_open_tasks) = task->next;
	if (task->next) {
		task->next->previous = task->previous;
	}
	tasks.adrift = NULL;
	tasks.pretended = NULL;
	update(xprof_context_now);
	drop_ended_visits(xprof_context_now);
	release(task);
}

bool xprof_task_began_here(void)
{
	const xprof_visit *visit = visit_of(xprof_context_now);

	return visit && visit->began_task;
}

void xprof_task_join(xprof_task *task, const zend_execute_data *call)
{
	drop_ended_visits(xprof_context_now);
	push_visit(xprof_context_now, task, call);
	update(xprof_context_now);
}

void xprof_task_leave(const zend_execute_data *call)
{
	drop_ended_visits(xprof_context_now);
	if (xprof_context_now->visits && xprof_context_now->visits->call == call) {
		pop_visit(xprof_context_now);
		update(xprof_context_now);
	}
}

static void leave_all(xprof_context *context)
{
	while (context->visits) {
		pop_visit(context);
	}
	update(xprof_context_now);
}

void xprof_task_leave_all(void)
{
	leave_all(xprof_context_now);
}

void xprof_tasks_on_start(xprof_context *started)
{
	if (xprof_task_now && !tasks.adrift) {
		push_visit(started, xprof_task_now, NULL);
	}
}

void xprof_tasks_on_destroy(xprof_context *context)
{
	tasks.waiting = tasks.waiting == context ? NULL : tasks.waiting;
	tasks.recorded = tasks.recorded == context ? NULL : tasks.recorded;
	leave_all(context);
}

void xprof_task_mark(const zend_object *object)
{
	xprof_slot *slot = xprof_table_find(&tasks.by_object, object->handle);

	if (slot) {
		release(xprof_slot_pointer(slot));
		xprof_table_remove(&tasks.by_object, slot);
	}
	if (xprof_task_now && xprof_table_add(&tasks.by_object, object->handle, (uintptr_t) xprof_task_now)) {
		xprof_task_now->references++;
	}
}

xprof_task *xprof_task_of_object(const zend_object *object)
{
	const xprof_slot *slot = object ? xprof_table_find(&tasks.by_object, object->handle) : NULL;
	xprof_task *task = slot ? xprof_slot_pointer(slot) : NULL;

	return task && task->is_open ? task : NULL;
}

void xprof_tasks_startup(const xprof_task_listener *new_listener)
{
	listener = new_listener;
}

void xprof_tasks_end_request(void)
{
	for (size_t i = 0; tasks.by_object.slots && i <= tasks.by_object.mask; i++) {
		if (tasks.by_object.slots[i].value) {
			release(xprof_slot_pointer(&tasks.by_object.slots[i]));
		}
	}
	xprof_table_free(&tasks.by_object);
}
