/*
 * One thread serves all timers. It ends with the process's first timer. A process that starts another is likely to be
 * a worker, so from then on the thread lingers a while, and a start costs only a wake-up.
 */

#include "src/platform/timer.h"

#ifndef _WIN32

#include <pthread.h>
#include <signal.h>

#include "src/platform/os.h"
#include "src/platform/signal_mask.h"

#define THREAD_STACK_BYTES ((size_t) 256 << 10)
#define LINGER_NS 1000000000

/* Held, outside `lock`, by whoever may make or end the thread. The thread itself never takes it. */
static pthread_mutex_t control = PTHREAD_MUTEX_INITIALIZER;
static pthread_t thread;
static bool must_be_joined;
static bool lingers;
static bool was_lost;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_cond_t changed;
static bool thread_runs;
static int64_t thread_id;
static xprof_timer *timers;
static uint64_t wakes_at_ns;
static uint64_t last_stop_ns;

static void wait_until(uint64_t ns)
{
	wakes_at_ns = ns;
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
	thread_id = xprof_os_thread_id();
	while (thread_runs) {
		uint64_t now_ns = xprof_os_monotonic_ns();
		uint64_t next_ns = (timers ? now_ns : last_stop_ns) + LINGER_NS;

		if (next_ns <= now_ns) {
			break;
		}
		for (xprof_timer *timer = timers; timer; timer = timer->link) {
			if (timer->due_ns <= now_ns) {
				tick(timer, now_ns - timer->due_ns);
			}
			next_ns = MIN(next_ns, timer->due_ns);
		}
		wait_until(next_ns);
	}
	thread_runs = false;
	pthread_mutex_unlock(&lock);
	return NULL;
}

/* With `control` held, and not `lock`. */
static void end_thread(void)
{
	if (!must_be_joined) {
		return;
	}
	pthread_mutex_lock(&lock);
	thread_runs = false;
	pthread_mutex_unlock(&lock);
	pthread_cond_signal(&changed);
	pthread_join(thread, NULL);
	pthread_cond_destroy(&changed);
	xprof_os_await_thread_exit(thread_id);
	must_be_joined = false;
}

/* Likewise. */
static bool start_thread(void)
{
	pthread_condattr_t clock;

	end_thread();
	pthread_condattr_init(&clock);
#ifndef __APPLE__
	pthread_condattr_setclock(&clock, CLOCK_MONOTONIC);
#endif
	pthread_cond_init(&changed, &clock);
	pthread_condattr_destroy(&clock);
	wakes_at_ns = 0;
	pthread_mutex_lock(&lock);
	thread_runs = must_be_joined = xprof_thread_start(&thread, THREAD_STACK_BYTES, serve);
	pthread_mutex_unlock(&lock);
	return must_be_joined;
}

/* With `lock` held. */
static void unlink_timer(const xprof_timer *timer)
{
	if (timers == timer) {
		timers = timer->link;
	}
	for (xprof_timer *other = timers; other; other = other->link) {
		if (other->link == timer) {
			other->link = timer->link;
		}
	}
}

bool xprof_timer_start(xprof_timer *timer)
{
	clockid_t cpu_clock = CLOCK_PROCESS_CPUTIME_ID;

#ifndef __APPLE__
	pthread_getcpuclockid(pthread_self(), &cpu_clock);
#endif
	timer->thread = (intptr_t) cpu_clock;

	pthread_mutex_lock(&control);
	pthread_mutex_lock(&lock);
	bool started = thread_runs;
	bool must_wake = started && timer->due_ns < wakes_at_ns;
	timer->link = timers;
	timers = timer;
	pthread_mutex_unlock(&lock);
	if (must_wake) {
		pthread_cond_signal(&changed);
	}
	started = started || start_thread();
	if (started) {
		was_lost = false;
	} else {
		/* There is no thread to share the list with. */
		unlink_timer(timer);
	}
	pthread_mutex_unlock(&control);
	return started;
}

void xprof_timer_stop(xprof_timer *timer)
{
	pthread_mutex_lock(&control);
	pthread_mutex_lock(&lock);
	unlink_timer(timer);
	last_stop_ns = xprof_os_monotonic_ns();
	pthread_mutex_unlock(&lock);
	if (!timers && !lingers) {
		end_thread();
		lingers = true;
	}
	pthread_mutex_unlock(&control);
}

uint64_t xprof_timer_cpu_ns(const xprof_timer *timer)
{
	const uint64_t used_ns = xprof_os_clock_ns((clockid_t) timer->thread);

	/* A copy of the process has no such thread. */
	return used_ns ? used_ns : xprof_os_cpu_ns();
}

void xprof_timers_forked(void)
{
	/* The other threads are gone, and may have held the locks. */
	pthread_mutex_init(&control, NULL);
	pthread_mutex_init(&lock, NULL);
	thread_runs = must_be_joined = lingers = was_lost = false;
	timers = NULL;
}

void xprof_timers_suspend(void)
{
	pthread_mutex_lock(&control);
	end_thread();
	pthread_mutex_unlock(&control);
}

void xprof_timers_resume(void)
{
	pthread_mutex_lock(&control);
	was_lost = timers && !must_be_joined && !start_thread();
	pthread_mutex_unlock(&control);
}

bool xprof_timers_were_lost(void)
{
	pthread_mutex_lock(&control);
	bool lost = was_lost;
	pthread_mutex_unlock(&control);
	return lost;
}

#endif
