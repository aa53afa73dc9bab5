/*
 * A memory peak for each job.
 *
 * The allocator's peak is lowered as a job begins. The program must not notice, so memory_get_peak_usage() is given
 * back what was taken off.
 */

#ifndef XPROF_REQUEST_JOB_PEAK_H
#define XPROF_REQUEST_JOB_PEAK_H

#include "php_xprof.h"

void xprof_job_peak_startup(void);

/* Does nothing where scripts cannot be workers, or the allocator is not as expected. */
void xprof_job_peak_reset(void);

void xprof_job_peak_end_script(void);

#endif
