#include "src/platform/signals.h"

#ifndef _WIN32

#include <signal.h>
#include <time.h>
#include <unistd.h>

#define SAFE_POINT_WAIT_MS 250

/* In case saving hangs, as it may when it interrupts malloc(). */
#define SAVE_WAIT_MS 20000

#if defined(_POSIX_TIMERS) && _POSIX_TIMERS > 0
#define HAS_TIMERS 1
#else
#define HAS_TIMERS 0
#endif

typedef struct {
	int number;
	bool has_timer;
#if HAS_TIMERS
	timer_t timer; /* sends the same signal again */
#endif
} watched_signal;

static watched_signal watched[] = {{.number = SIGINT}, {.number = SIGTERM}};
static xprof_signal_actions actions;
static volatile sig_atomic_t holding;
static volatile sig_atomic_t dying;
static watched_signal *volatile waiting;

static void make_timer(watched_signal *signal)
{
#if HAS_TIMERS
	struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = signal->number};

	signal->has_timer = timer_create(CLOCK_MONOTONIC, &event, &signal->timer) == 0;
#endif
}

static void repeat_after(const watched_signal *signal, long ms)
{
#if HAS_TIMERS
	struct itimerspec delay = {.it_value = {ms / 1000, ms % 1000 * 1000000}};

	if (signal->has_timer) {
		timer_settime(signal->timer, 0, &delay, NULL);
	}
#endif
}

/* Without a timer, the user's second signal stands in for it. */
static bool is_reminder(const watched_signal *signal, const siginfo_t *info)
{
#if HAS_TIMERS
	return !signal->has_timer || info->si_code == SI_TIMER;
#else
	return true;
#endif
}

static void restore_default(int number)
{
	struct sigaction action = {.sa_handler = SIG_DFL};
	sigset_t set;

	sigaction(number, &action, NULL);
	sigemptyset(&set);
	sigaddset(&set, number);
	sigprocmask(SIG_UNBLOCK, &set, NULL);
}

static void die_by(int number)
{
	restore_default(number);
	raise(number);
}

static void save_and_die(const watched_signal *signal, bool from_handler)
{
	dying = true;
	repeat_after(signal, SAVE_WAIT_MS);
	if (from_handler && actions.is_saving()) {
		return;
	}
	if (from_handler) {
		restore_default(signal->number);
	}
	actions.save();
	die_by(signal->number);
}

static void on_signal(int number, siginfo_t *info, void *context)
{
	if (holding && !waiting) {
		waiting = &watched[number == watched[1].number];
		repeat_after(waiting, SAFE_POINT_WAIT_MS);
		actions.ask_for_safe_point();
	} else if (!holding || (dying && is_reminder(waiting, info))) {
		die_by(number);
	} else if (is_reminder(waiting, info)) {
		save_and_die(waiting, true);
	}
}

/* PHP's way to set a handler also unblocks the signal, so one that the program has blocked is left alone. */
static void replace_handler(int number, const struct sigaction *expected, const struct sigaction *wanted)
{
	struct sigaction found;
	sigset_t blocked;

	sigprocmask(SIG_BLOCK, NULL, &blocked);
	zend_sigaction(number, NULL, &found);
	if (found.sa_handler == expected->sa_handler && !sigismember(&blocked, number)) {
		zend_sigaction(number, wanted, NULL);
	}
}

static const struct sigaction by_default = {.sa_handler = SIG_DFL};
static const struct sigaction held_back = {.sa_sigaction = on_signal, .sa_flags = SA_SIGINFO};

void xprof_signals_hold(xprof_signal_actions new_actions)
{
	/* The first process of a container outlives any signal that it has no handler for. */
	if (getpid() == 1) {
		return;
	}
	actions = new_actions;
	holding = true;
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		if (!watched[i].has_timer) {
			make_timer(&watched[i]);
		}
		replace_handler(watched[i].number, &by_default, &held_back);
	}
}

void xprof_signals_deliver(void)
{
	if (waiting) {
		save_and_die(waiting, false);
	}
}

void xprof_signals_let_pass(void)
{
	holding = false;
	if (waiting) {
		die_by(waiting->number);
	}
}

void xprof_signals_end_request(void)
{
	if (!actions.save) {
		return;
	}
	xprof_signals_let_pass();
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		replace_handler(watched[i].number, &held_back, &by_default);
#if HAS_TIMERS
		if (watched[i].has_timer) {
			timer_delete(watched[i].timer);
		}
#endif
		watched[i].has_timer = false;
	}
	actions = (xprof_signal_actions){0};
}

void xprof_signals_forked(void)
{
	waiting = NULL;
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		if (watched[i].has_timer) {
			make_timer(&watched[i]);
		}
	}
}

#else

/* Windows ends a console program from another thread, where no profile can be taken. */

void xprof_signals_hold(xprof_signal_actions actions)
{
}

void xprof_signals_deliver(void)
{
}

void xprof_signals_let_pass(void)
{
}

void xprof_signals_end_request(void)
{
}

void xprof_signals_forked(void)
{
}

#endif
