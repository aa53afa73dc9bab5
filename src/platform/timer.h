/*
 * A periodic timer that never disturbs the thread that started it: it fires on another, and sends no signal, which
 * would cut sleep() and I/O short.
 */

#ifndef XPROF_PLATFORM_TIMER_H
#define XPROF_PLATFORM_TIMER_H

#include "php_xprof.h"

/* A tick that comes later than this had to wait for a CPU. */
#define XPROF_TIMER_PUNCTUAL_NS 500000

typedef struct xprof_timer xprof_timer;

struct xprof_timer {
	/* The caller's to set. Ticks that the timer was too late for are skipped. */
	uint64_t due_ns; /* the first tick, by xprof_os_monotonic_ns() */
	uint64_t interval_ns;
	void (*fire)(xprof_timer *timer);

	volatile uint64_t late_ticks; /* those that were not punctual, where the system tells */

	intptr_t thread; /* the starting thread's CPU clock, or its handle on Windows */
	void *link;      /* the next timer, or its handle on Windows */
};

/* False if the system refuses. */
bool xprof_timer_start(xprof_timer *timer);

/* Once this returns, it is not firing and will not again. */
void xprof_timer_stop(xprof_timer *timer);

/* The CPU time of the thread that started it. From either thread. */
uint64_t xprof_timer_cpu_ns(const xprof_timer *timer);

/* In the child of a fork, where all timers have stopped. */
void xprof_timers_forked(void);

/* Ends the timers' thread: for a system call that demands a single thread, and before the module is unloaded. */
void xprof_timers_suspend(void);
void xprof_timers_resume(void);

/* Whether the system refused a thread for the timers that were to resume. They do not fire. */
bool xprof_timers_were_lost(void);

#endif
