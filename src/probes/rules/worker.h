/* Follows the requests of a long-lived process, by the loaded runtimes' rows and the user's `job` and `request` rules.
 */

#ifndef XPROF_PROBES_RULES_WORKER_H
#define XPROF_PROBES_RULES_WORKER_H

#include "src/probes/rules/loaded.h"

/* Returns false if the program has opened a request itself, which the rows are to leave alone. */
typedef bool (*xprof_worker_listener)(xprof_worker_event event, const xprof_work *work);

/* At the start of a script. */
void xprof_worker_start(xprof_worker_listener listener, xprof_worker_finds finds);

/* Looks for runtimes, as after each file. Without a hook, this is how a worker is told from a script. */
void xprof_worker_look(void);

/* After its last recording. */
void xprof_worker_stop(void);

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

/* After a recording: frees its set of rules, unless the worker needs it. */
void xprof_worker_release_rules(void);

#endif
