/* Exceptions that have been thrown and not yet caught, as the code that runs meanwhile can tell. */

#ifndef XPROF_ENGINE_UNWINDING_H
#define XPROF_ENGINE_UNWINDING_H

#include "php_xprof.h"

/* How many are on their way through the callers, each waiting for a `finally` block or a destructor. */
uint32_t xprof_unwinding_count(void);

/* The same at the start of a job, so that no exception that was caught before it counts later. */
uint32_t xprof_unwinding_begin(void);

#endif
