/*
 * A temporary allocator in place of the Zend heap. The walk has to call some functions of PHP's that allocate, but the
 * real heap must not change: it may be full, or half way through an allocation.
 */

#ifndef XPROF_PROBES_HOLDERS_SCRATCH_H
#define XPROF_PROBES_HOLDERS_SCRATCH_H

#include "php_xprof.h"

/* Runs the function with emalloc() diverted. False if the system ran out of memory, and the function was cut short. */
bool xprof_scratch_run(void (*function)(void *argument), void *argument);

/* Frees all that the functions have allocated. */
void xprof_scratch_free(void);

#endif
