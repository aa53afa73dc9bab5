/*
 * Finds the requests of a long-lived process, by the rows of runtimes.h and the user's `job` and `request` rules.
 *
 * The hooks watch (engine/watch.h) only once a runtime's class has been loaded, so other scripts pay nothing for it.
 */

#ifndef XPROF_PROBES_RULES_WORKER_H
#define XPROF_PROBES_RULES_WORKER_H

#include "src/probes/rules/runtimes.h"

/* Returns false if the program has opened a request itself, which the rows are to leave alone. */
typedef bool (*xprof_worker_listener)(xprof_worker_event event, const xprof_work *work);

/* Each includes those before it. */
typedef enum {
	XPROF_FINDS_NOTHING,
	XPROF_FINDS_WEB, /* only what can carry the trigger */
	XPROF_FINDS_JOBS,
	XPROF_FINDS_TESTS,
} xprof_worker_finds;

/* Whether this PHP's scripts can serve one request after another. */
bool xprof_worker_is_possible(void);

/* At the start of a script. */
void xprof_worker_start(xprof_worker_listener listener, xprof_worker_finds finds);

/* After its last recording. */
void xprof_worker_stop(void);

/* For a request that the program marks in a fiber: follows the work that it queues, if it uses such a runtime. */
void xprof_worker_follow_queues(void);

void xprof_worker_on_task_change(void);

/* For builtins.h. */
void xprof_worker_on_builtin(const xprof_runtime_row *row, const zend_execute_data *frame);
void xprof_worker_expect_callback(const xprof_runtime_row *row);

/* The calls of the user's `job` and `request` rules that were watched, also where one recording holds them all. */
typedef struct {
	uint64_t boundaries;             /* counts their beginnings and ends */
	const zend_execute_data *latest; /* NULL once it has returned */
} xprof_ruled_jobs;

xprof_ruled_jobs xprof_worker_ruled_jobs(void);

/* Whether xprof.frames has such a rule. */
bool xprof_worker_has_users_rules(void);

/* Makes the set of rules (set.h) for a recording, and frees it afterwards, unless the worker needs it. */
bool xprof_worker_take_rules(xprof_text user_rows);
void xprof_worker_release_rules(void);

#endif
