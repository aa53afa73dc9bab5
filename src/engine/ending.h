/*
 * Notices the moment that a script ends: a fatal error, or the return of its last shutdown function.
 *
 * PHP then frees the global variables and calls destructors, which empty generators and fibers too. A profile that is
 * saved at the end of the request would find that a leak had just been cleaned up.
 */

#ifndef XPROF_ENGINE_ENDING_H
#define XPROF_ENGINE_ENDING_H

#include "php_xprof.h"

void xprof_ending_startup(void);

/*
 * Tells the recorder and the probes of that moment, until xprof_ending_unwatch().
 *
 * From PHP 8.5 that takes some hundred bytes of the heap. Without `may_use_heap` the moment is noticed there only if a
 * global variable has an object to itself.
 */
void xprof_ending_watch(bool may_use_heap);
void xprof_ending_unwatch(void);

/* If that moment has not been noticed by now, it is too late for the probes. */
void xprof_ending_before_teardown(void);

bool xprof_ending_was_fatal(void);

/* Whether a shutdown function has called exit(), after which PHP cleans up without telling anyone. */
bool xprof_ending_was_missed(void);

#endif
