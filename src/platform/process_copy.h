/*
 * Reads PHP's state away from a safe point: in a copy of the process, which stands still however soon the original
 * goes on, and whose crash or deadlock harms nobody.
 *
 * On Linux the copy runs no fork handlers, and neither sends SIGCHLD nor shows to the program's wait().
 */

#ifndef XPROF_PLATFORM_PROCESS_COPY_H
#define XPROF_PLATFORM_PROCESS_COPY_H

#include "php_xprof.h"

#ifndef _WIN32

/* For a signal handler in a process that is ending: has a copy run `work`, and waits for it. */
void xprof_process_copy_run(void (*work)(void));

/* ---- For another thread, whose copy gets the thread-local variables of PHP's. Linux on x86-64 and ARM64. ---- */

/* First, on PHP's thread, which is the process's first. */
void xprof_process_copy_prepare(void);

/*
 * Has the copy run `work` with just that descriptor open, and tells it whether PHP's thread was in a system call.
 * Returns its process id; -1 if the system refuses.
 */
int64_t xprof_process_copy_start(bool (*work)(bool is_waiting), int descriptor);

/* Does not wait. */
bool xprof_process_copy_has_ended(int64_t copy, bool *succeeded);

#endif
#endif
