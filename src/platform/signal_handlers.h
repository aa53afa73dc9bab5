/*
 * Sets signal handlers without displacing anyone's, or unblocking a signal. Not for Windows.
 *
 * Most builds of PHP give the kernel one handler of their own, which looks the real one up in a table. Changing that
 * table takes no system call, and has no effect if a library has since given the kernel another.
 */

#ifndef XPROF_PLATFORM_SIGNAL_HANDLERS_H
#define XPROF_PLATFORM_SIGNAL_HANDLERS_H

#include "php_xprof.h"

#include <signal.h>

typedef void (*xprof_signal_handler)(int number, siginfo_t *info, void *context);

#ifdef ZEND_SIGNALS

/* The function in PHP's table; NULL if the signal is ignored or has its default action. */
static inline void *xprof_handler_in_table(int number)
{
	void *handler = SIGG(handlers)[number - 1].handler;

	return handler == (void *) SIG_DFL || handler == (void *) SIG_IGN ? NULL : handler;
}

static inline void xprof_handler_replace_in_table(int number, const void *expected, void *wanted)
{
	volatile zend_signal_entry_t *entry = &SIGG(handlers)[number - 1];

	if (entry->handler == expected) {
		entry->flags |= SA_SIGINFO;
		entry->handler = wanted;
	}
}

/* PHP gives the kernel its handler for these at the start of a request. */
static inline bool xprof_handler_is_always_phps(int number)
{
	return SIGG(reset) && number != SIGALRM && number != SIGXCPU;
}

#else

static inline void *xprof_handler_in_table(int number)
{
	return NULL;
}

static inline void xprof_handler_replace_in_table(int number, const void *expected, void *wanted)
{
}

static inline bool xprof_handler_is_always_phps(int number)
{
	return false;
}

#endif

/* In the table and in the kernel, wherever `expected` is. Either may be SIG_DFL. */
static inline void xprof_handler_replace(int number, const void *expected, void *wanted)
{
	struct sigaction action;

	xprof_handler_replace_in_table(number, expected, wanted);
	if (!xprof_handler_is_always_phps(number) && sigaction(number, NULL, &action) == 0
		&& (void *) action.sa_sigaction == expected) {
		action.sa_sigaction = (xprof_signal_handler) wanted;
		action.sa_flags = wanted == (void *) SIG_DFL ? 0 : SA_SIGINFO;
		sigfillset(&action.sa_mask);
		sigaction(number, &action, NULL);
	}
}

static inline void xprof_signal_unblock(int number)
{
	sigset_t set;

	sigemptyset(&set);
	sigaddset(&set, number);
	sigprocmask(SIG_UNBLOCK, &set, NULL);
}

/* For a process that is about to end: installs the handler in the kernel, whatever was there, and unblocks it. */
static inline void xprof_handler_force(int number, xprof_signal_handler handler)
{
	sigaction(number, &(struct sigaction){.sa_sigaction = handler, .sa_flags = SA_SIGINFO}, NULL);
	xprof_signal_unblock(number);
}

#endif
