/*
 * Delays a signal that would end the process until the profile is saved; then the process dies of it.
 * A signal that the program handles, ignores or blocks is left alone.
 *
 * | The signal finds PHP     | The profile is saved                                                    |
 * | running PHP code         | at the VM's next safe point                                             |
 * | blocked in a system call | at once, in a copy of the process: the builtin may never return         |
 * | busy in a builtin        | in a copy too, if the builtin has not returned within a few dozen ms    |
 *
 * A signal handler never builds a profile itself. If the copy crashes or cannot be made, or the saving outlasts its
 * deadline, there is no profile.
 */

#ifndef XPROF_PROCESS_SIGNALS_H
#define XPROF_PROCESS_SIGNALS_H

#include "php_xprof.h"

#ifndef _WIN32

/* At the start and the end of a profile that is to be saved. They do nothing unless xprof_php_owns_process(). */
void xprof_signals_hold(void);
void xprof_signals_release(void);

/* Where exec() may follow, which would lose a pending signal: delays none until the next safe point. */
void xprof_signals_pause(void);

/* If a signal is pending, saves and dies of it. */
void xprof_signals_at_safe_point(void);

/* After pcntl_signal() has changed what this signal does. */
void xprof_signals_changed(int number);

/* Before kill(): saves if that sends this process SIGKILL, which cannot be delayed. */
void xprof_signals_before_kill(int64_t process, int64_t number);

/* Removes the handlers. */
void xprof_signals_shutdown(void);

#else

/* Windows ends a console program from another thread, where no profile can be taken. */
static inline void xprof_signals_hold(void)
{
}
#define xprof_signals_release xprof_signals_hold
#define xprof_signals_pause() ((void) 0)
#define xprof_signals_at_safe_point() ((void) 0)
#define xprof_signals_changed(number) ((void) 0)
#define xprof_signals_before_kill(process, number) ((void) 0)
#define xprof_signals_shutdown() ((void) 0)

#endif
#endif
