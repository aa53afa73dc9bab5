/* Blocks all signals on this thread for a moment. Those that come meanwhile arrive afterwards. */

#ifndef XPROF_PLATFORM_SIGNAL_MASK_H
#define XPROF_PLATFORM_SIGNAL_MASK_H

#include "php_xprof.h"

#ifdef _WIN32
typedef char xprof_signal_mask;
#define xprof_signals_block(before) ((void) (before))
#define xprof_signals_unblock(before) ((void) (before))
#else
#include <pthread.h>
#include <signal.h>

typedef sigset_t xprof_signal_mask;

static inline void xprof_signals_block(xprof_signal_mask *before)
{
	sigset_t all;

	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, before);
}

static inline void xprof_signals_unblock(const xprof_signal_mask *before)
{
	pthread_sigmask(SIG_SETMASK, before, NULL);
}
#endif

#endif
