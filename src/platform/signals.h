/*
 * Holds back a signal that would end the process for as long as it takes to save a profile; then it takes its course.
 * A signal that the program handles, ignores or blocks is left to it.
 *
 * | The signal finds the thread | The profile is saved                                                         |
 * | waiting in a system call    | at once, by the handler: the builtin may never return                        |
 * | running PHP code            | at the VM's next safe point                                                  |
 * | busy in a builtin           | 0.1 s later by the handler, at a moment outside the C library and xprof      |
 *
 * If the saving crashes or outlasts its deadline, the process still ends by that signal.
 */

#ifndef XPROF_PLATFORM_SIGNALS_H
#define XPROF_PLATFORM_SIGNALS_H

#include "php_xprof.h"

/* Stands for the signal with which PHP ends a builtin that has run on past max_execution_time. */
#define XPROF_HARD_TIMEOUT (-1)

/* All are called from signal handlers. */
typedef struct {
	void (*note_arrival)(bool is_waiting); /* also of a signal for pcntl, or for max_execution_time */
	void (*ask_for_safe_point)(void);
	void (*silence)(void); /* the process is going to end, and is to print nothing more */
	bool (*has_timed_out)(void);
	bool (*is_busy)(void);   /* no profile can be taken at this moment */
	bool (*is_saving)(void); /* one is on its way, and xprof_signals_let_pass() or _deliver() will follow */
	void (*save)(int signal);
	long save_deadline_ms;
} xprof_signal_actions;

void xprof_signals_hold(const xprof_signal_actions *actions);

/* After pcntl_signal() has changed what this signal does. */
void xprof_signals_changed(int number);

/* At a safe point: if a signal is waiting, saves and ends the process by it. */
void xprof_signals_deliver(void);

/* Whether that has anything to do. */
bool xprof_signals_are_due(void);

/* Before kill(): saves if that will end this process and cannot be held back. */
void xprof_signals_before_kill(int64_t process, int64_t number);

/* Ends the process by a waiting signal, and lets later signals take their course at once. */
void xprof_signals_let_pass(void);

/* Before exec(), which would lose a waiting signal. If there is a safe point after all, signals are held again. */
void xprof_signals_pass_until_safe_point(void);

/* Takes the handlers away. */
void xprof_signals_shutdown(void);

/* In the child of a fork, which may be about to exec(): it holds no signal until its first safe point. */
void xprof_signals_forked(void);

#endif
