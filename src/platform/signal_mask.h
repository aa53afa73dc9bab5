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

/* Starts a thread that blocks every signal, so that the program's all go to the program. */
static inline bool xprof_thread_start(pthread_t *thread, size_t stack_bytes, void *(*run)(void *unused))
{
	pthread_attr_t attributes;
	xprof_signal_mask before;

	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, stack_bytes);
	xprof_signals_block(&before);
	const bool is_started = pthread_create(thread, &attributes, run, NULL) == 0;

	xprof_signals_unblock(&before);
	pthread_attr_destroy(&attributes);
	return is_started;
}
#endif

#endif
