/*
 * Holds SIGINT and SIGTERM back for as long as it takes to save a profile; then they take their course.
 *
 * The handler only asks for a safe point. A builtin that waits on, such as curl_exec(), reaches none, so after a
 * quarter of a second the profile is saved from the handler itself. A handler of the program's own always wins.
 */

#ifndef XPROF_PLATFORM_SIGNALS_H
#define XPROF_PLATFORM_SIGNALS_H

#include "php_xprof.h"

typedef struct {
	void (*ask_for_safe_point)(void); /* these two are called from the handler */
	void (*silence)(void);            /* the process is going to end, and is to print nothing more */
	bool (*is_saving)(void);
	void (*save)(void);
} xprof_signal_actions;

/* Holds back those of the two signals that would end the process. */
void xprof_signals_hold(xprof_signal_actions actions);

/* At a safe point: if a signal is waiting, saves and ends the process by it. */
void xprof_signals_deliver(void);

/* Ends the process by a waiting signal, and lets later signals take their course at once. */
void xprof_signals_let_pass(void);

/* Before exec(), which would lose a waiting signal. If there is a safe point after all, signals are held again. */
void xprof_signals_pass_until_safe_point(void);

/* Also takes the handlers away. */
void xprof_signals_end_request(void);

/* In the child of a fork, which may be about to exec(): it holds no signal until its first safe point. */
void xprof_signals_forked(void);

#endif
