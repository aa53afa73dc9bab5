/*
 * Lets another thread read PHP's state while PHP's thread is blocked: in a copy of the process, which stands still
 * however soon the real one wakes, and whose crash harms nobody.
 *
 * The copy is made as by fork(), but has the thread-local variables of PHP's thread, runs no fork handlers, and neither
 * sends SIGCHLD nor shows to the program's wait(). Only on Linux for x86-64 and ARM64.
 */

#ifndef XPROF_PLATFORM_PROCESS_COPY_H
#define XPROF_PLATFORM_PROCESS_COPY_H

#include "php_xprof.h"

/* On PHP's thread, which is the process's first. */
void xprof_process_copy_prepare(void);

/*
 * Has the copy run `work` with just that descriptor open, and tells it whether PHP's thread was in a system call.
 * Returns its process id; -1 if the system refuses.
 */
int64_t xprof_process_copy_start(bool (*work)(bool is_waiting), int descriptor);

/* Does not wait. */
bool xprof_process_copy_has_ended(int64_t copy, bool *succeeded);

#endif
