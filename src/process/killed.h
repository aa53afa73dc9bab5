/* Gets the profile out of a process that a signal is ending, or that is about to become another program. */

#ifndef XPROF_PROCESS_KILLED_H
#define XPROF_PROCESS_KILLED_H

#include "php_xprof.h"

/* Whether PHP's own program runs the process, and this is its main thread. Apache and its like own their signals. */
bool xprof_php_owns_process(void);

/* From the start to the end of a profile that would be saved. */
void xprof_killed_watch(void);
void xprof_killed_unwatch(void);

/* Calls pcntl_exec()'s handler, with the profile saved unless that fails. */
void xprof_killed_exec(zif_handler exec, INTERNAL_FUNCTION_PARAMETERS);

#endif
