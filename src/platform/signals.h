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
	void (*ask_for_safe_point)(void); /* called from the handler */
	bool (*is_saving)(void);
	void (*save)(void);
} xprof_signal_actions;

/* Holds back those of the two signals that would end the process. */
void xprof_signals_hold(xprof_signal_actions actions);

/* At a safe point: if a signal is waiting, saves and ends the process by it. */
void xprof_signals_deliver(void);

/* Ends the process by a waiting signal, and lets later signals take their course at once. */
void xprof_signals_let_pass(void);

/* Also takes the handlers away. */
void xprof_signals_end_request(void);

/* In the child of a fork, which inherits neither a waiting signal nor timers. */
void xprof_signals_forked(void);

#endif
