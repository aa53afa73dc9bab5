/* Saves the profile of a process that a signal is ending, or that is about to exec() another program. */

#ifndef XPROF_PROCESS_KILLED_H
#define XPROF_PROCESS_KILLED_H

#include "php_xprof.h"

/* Whether PHP's own program runs the process, and this is its main thread. Apache and its like own their signals. */
bool xprof_php_owns_process(void);

/* Call these at the start and the end of a profile that is to be saved if a signal comes (signals.h). */
void xprof_killed_watch(void);
void xprof_killed_unwatch(void);

/* Saves the profile, and sends it to `xprof attach`. `signal` is 0 for PHP's hard timeout. */
void xprof_killed_save(int signal);

/* Saves the profile and calls pcntl_exec()'s handler. If that fails, the file is removed again. */
void xprof_killed_exec(zif_handler exec, INTERNAL_FUNCTION_PARAMETERS);

#endif
