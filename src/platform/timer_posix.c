/* One thread serves all timers. It is made on first use and then kept, so that a later start costs only a wake-up. */

#include "src/platform/timer.h"

#ifndef _WIN32

#include <pthread.h>
#include <signal.h>

#include "src/platform/os.h"

#define THREAD_STACK_BYTES ((size_t) 256 << 10)
#define NEVER UINT64_MAX

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed;
static pthread_t thread;
static bool thread_runs;
static xprof_timer *timers;
static uint64_t wakes_at_ns;

static void wait_until(uint64_t ns)
{
	wakes_at_ns = ns;
	if (ns == NEVER) {
		pthread_cond_wait(&changed, &lock);
		return;
	}
#ifdef __APPLE__
	uint64_t now_ns = xprof_os_monotonic_ns();

	ns = ns > now_ns ? ns - now_ns : 0;
	pthread_cond_timedwait_relative_np(&changed, &lock, &(struct timespec){ns / 1000000000, ns % 1000000000});
#else
	pthread_cond_timedwait(&changed, &lock, &(struct timespec){(time_t) (ns / 1000000000), (long) (ns % 1000000000)});
#endif
}

static void tick(xprof_timer *timer, uint64_t delay_ns)
{
	if (delay_ns >= XPROF_TIMER_PUNCTUAL_NS) {
		timer->late_ticks += (delay_ns - XPROF_TIMER_PUNCTUAL_NS) / timer->interval_ns + 1;
	}
	timer->due_ns += (delay_ns / timer->interval_ns + 1) * timer->interval_ns;
	timer->fire(timer);
}

static void *serve(void *unused)
{
	xprof_os_wake_promptly("xprof timer");
	pthread_mutex_lock(&lock);
	while (thread_runs) {
		uint64_t now_ns = xprof_os_monotonic_ns(), next_ns = NEVER;

		for (xprof_timer *timer = timers; timer; timer = timer->link) {
			if (timer->due_ns <= now_ns) {
				tick(timer, now_ns - timer->due_ns);
			}
			next_ns = MIN(next_ns, timer->due_ns);
		}
		wait_until(next_ns);
	}
	pthread_mutex_unlock(&lock);
	return NULL;
}

static bool start_thread(void)
{
	pthread_condattr_t clock;
	pthread_attr_t attributes;
	sigset_t all, before;

	pthread_condattr_init(&clock);
#ifndef __APPLE__
	pthread_condattr_setclock(&clock, CLOCK_MONOTONIC);
#endif
	pthread_cond_init(&changed, &clock);
	pthread_condattr_destroy(&clock);
	pthread_attr_init(&attributes);
	pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);

	/* The thread inherits this mask, so the program's signals all go to the program. */
	sigfillset(&all);
	pthread_sigmask(SIG_SETMASK, &all, &before);
	wakes_at_ns = 0;
	thread_runs = pthread_create(&thread, &attributes, serve, NULL) == 0;
	pthread_sigmask(SIG_SETMASK, &before, NULL);
	pthread_attr_destroy(&attributes);
	return thread_runs;
}

bool xprof_timer_start(xprof_timer *timer)
{
	clockid_t cpu_clock = CLOCK_PROCESS_CPUTIME_ID;

#ifndef __APPLE__
	pthread_getcpuclockid(pthread_self(), &cpu_clock);
#endif
	timer->thread = (intptr_t) cpu_clock;

	pthread_mutex_lock(&lock);
	bool started = thread_runs || start_thread();
	bool must_wake = started && timer->due_ns < wakes_at_ns;
	if (started) {
		timer->link = timers;
		timers = timer;
	}
	pthread_mutex_unlock(&lock);
	if (must_wake) {
		pthread_cond_signal(&changed);
	}
	return started;
}

void xprof_timer_stop(xprof_timer *timer)
{
	pthread_mutex_lock(&lock);
	if (timers == timer) {
		timers = timer->link;
	}
	for (xprof_timer *other = timers; other; other = other->link) {
		if (other->link == timer) {
			other->link = timer->link;
		}
	}
	pthread_mutex_unlock(&lock);
}

uint64_t xprof_timer_cpu_ns(const xprof_timer *timer)
{
	struct timespec used = {0};

	clock_gettime((clockid_t) timer->thread, &used);
	return (uint64_t) used.tv_sec * 1000000000 + (uint64_t) used.tv_nsec;
}

void xprof_timers_forked(void)
{
	/* The thread is gone, and may have held the lock. */
	pthread_mutex_init(&lock, NULL);
	thread_runs = false;
	timers = NULL;
}

void xprof_timers_shutdown(void)
{
	pthread_mutex_lock(&lock);
	bool ran = thread_runs;
	thread_runs = false;
	pthread_mutex_unlock(&lock);
	if (ran) {
		pthread_cond_signal(&changed);
		pthread_join(thread, NULL);
		pthread_cond_destroy(&changed);
	}
}

#endif
