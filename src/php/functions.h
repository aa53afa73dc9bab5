/* What xprof's functions and their xhprof namesakes share. A program's profile is one that is not automatic. */

#ifndef XPROF_PHP_FUNCTIONS_H
#define XPROF_PHP_FUNCTIONS_H

#include "src/request/options.h"

bool xprof_program_is_profiling(void);

/* Takes over the options. False if the program's profile is running already or, with an exception, none can start. */
bool xprof_start_for_program(xprof_options *options);

/* Stops the running profile and makes its edge array, or throws. */
void xprof_stop_with_edges(zval *edges);

#endif
