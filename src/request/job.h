/* The source of a worker's requests: opens and ends them where the rules say (probes/rules/worker.h). */

#ifndef XPROF_REQUEST_JOB_H
#define XPROF_REQUEST_JOB_H

#include "src/probes/rules/worker.h"

/* In a worker: logs it if its requests cannot be found. */
void xprof_job_check_hook(void);

/* An xprof_worker_listener. */
bool xprof_job_on_event(xprof_worker_event event, const xprof_work *work);

#endif
