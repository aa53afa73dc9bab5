/*
 * A stand-in for the Zend heap. Some of what the program holds can be learnt only from a function of PHP's that
 * allocates, when the real heap may be full, or half way through an allocation, and must not change.
 */

#ifndef XPROF_PROBES_HOLDERS_SCRATCH_H
#define XPROF_PROBES_HOLDERS_SCRATCH_H

#include "php_xprof.h"

/* Runs the function with emalloc() diverted. False if the system ran out of memory, and the function was cut short. */
bool xprof_scratch_run(void (*function)(void *argument), void *argument);

/* Frees all that was allocated so. */
void xprof_scratch_free(void);

#endif
