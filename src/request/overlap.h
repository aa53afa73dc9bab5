/*
 * Requests that overlap. Each has a task (engine/tasks.h). The open request is that of the task whose code runs, and
 * the others are parked, so the rest of this folder deals with one request at a time.
 *
 * While any task is open, no request is without one.
 */

#ifndef XPROF_REQUEST_OVERLAP_H
#define XPROF_REQUEST_OVERLAP_H

#include "php_xprof.h"

void xprof_overlap_startup(void);

/* Calls the function with each request as the open one in turn. It may end the request. */
void xprof_overlap_each(void (*function)(void *data), void *data);

void xprof_overlap_cancel_all(void);

/* Around a request that the program marks: gives it a task if it may overlap others. False if memory ran out. */
bool xprof_overlap_enter_job(void);
void xprof_overlap_leave_job(void);

/* Drops the open request's recording if its code could not be told from the others', and logs that once. */
void xprof_overlap_before_end(void);

#endif
