/* The source of a worker's requests: opens and ends them where the rules say (probes/rules/worker.h). */

#ifndef XPROF_REQUEST_JOB_H
#define XPROF_REQUEST_JOB_H

#include "php_xprof.h"

/* After xprof_source_begin_script(), and after xprof_automatic_end_request(). */
void xprof_job_begin_script(void);
void xprof_job_end_script(void);

#endif
