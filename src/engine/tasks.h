/*
 * A task is the code that works for one request, where requests overlap: the call or fiber that began it, and the
 * fibers that are started from there. What belongs to no task, such as the event loop, is nobody's.
 *
 * A recording can follow one task. While other code runs, the recorder is away (record/absence.h), so the hooks' hot
 * path knows nothing of tasks.
 *
 * A task that is open but has no call or fiber left is adrift, as with promises. While it is the only task, all code
 * counts as its own.
 */

#ifndef XPROF_ENGINE_TASKS_H
#define XPROF_ENGINE_TASKS_H

#include "src/engine/context.h"

typedef struct xprof_task xprof_task;

struct xprof_task {
	void *parked; /* the request, while other code runs (request/overlap.h) */
	void *rules;  /* what the rules know of it; freed with the task */

	bool is_open;
	bool is_lost;      /* it is adrift among others */
	size_t visits;     /* calls and fibers that work for it now */
	size_t references; /* those, the objects that stand for it, and one while it is open */
	xprof_task *previous, *next;
};

typedef struct {
	void (*changed)(xprof_task *left); /* xprof_task_now has; either may be NULL */
	void (*is_lost)(void);             /* xprof_task_now has just been */
} xprof_task_listener;

/* Whose code runs; or NULL. */
extern XPROF_SHARED_TLS xprof_task *xprof_task_now;

/* The open ones, newest first. */
extern XPROF_SHARED_TLS xprof_task *xprof_open_tasks;

void xprof_tasks_startup(const xprof_task_listener *listener);
void xprof_tasks_end_request(void);

/* The running context works for a new task until this call is left, or without one for good. False without memory. */
bool xprof_task_begin(const zend_execute_data *call);

/* Ends xprof_task_now. */
void xprof_task_end(void);

/* Whether xprof_task_now began in the running context, and not in one that started it. */
bool xprof_task_began_here(void);

/* The running context works for this task until the call is left. */
void xprof_task_join(xprof_task *task, const zend_execute_data *call);
void xprof_task_leave(const zend_execute_data *call);

/* The running fiber is about to be used for something else. */
void xprof_task_leave_all(void);

/* Has an object stand for xprof_task_now, or for none, until its id is given here again. */
void xprof_task_mark(const zend_object *object);
xprof_task *xprof_task_of_object(const zend_object *object);

/* Calls the function as if it were the task's code. */
void xprof_task_run(xprof_task *task, void (*function)(void *data), void *data);

/* The recording that has just started follows xprof_task_now, until it stops. */
void xprof_tasks_follow(void);
void xprof_tasks_unfollow(void);
xprof_task *xprof_tasks_followed(void);

/* Where a walk outwards from the running frame leaves xprof_task_now; NULL if nowhere. */
const zend_execute_data *xprof_task_outer_frame(void);

/* ---- For context.c ---- */

void xprof_tasks_on_start(xprof_context *started);

/* Whether the recording is to see this context's calls. */
bool xprof_tasks_record(const xprof_context *context);
void xprof_tasks_on_switch(xprof_context *to);
void xprof_tasks_on_destroy(xprof_context *context);

#endif
