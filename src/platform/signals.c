#include "src/platform/signals.h"

#ifndef _WIN32

#include <signal.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "src/platform/os.h"

#define SAFE_POINT_WAIT_MS 250

/* In case saving hangs, as it may when it interrupts malloc(). */
#define SAVE_WAIT_MS 20000

/* A timer may run on another clock than the deadline does. */
#define DEADLINE_SLACK_MS 20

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
static volatile sig_atomic_t holder; /* the process that holds signals back, or 0; a child may have its parent here */
static bool holds_from_safe_point;   /* in the child of a fork */
static volatile sig_atomic_t dying;
static watched_signal *volatile waiting;
static volatile uint64_t deadline_ns;

static void make_timer(watched_signal *signal)
{
#if HAS_TIMERS
	struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = signal->number};

	signal->has_timer = timer_create(CLOCK_MONOTONIC, &event, &signal->timer) == 0;
#endif
}

static void unblock(int number)
{
	sigset_t set;

	sigemptyset(&set);
	sigaddset(&set, number);
	sigprocmask(SIG_UNBLOCK, &set, NULL);
}

static void restore_default(int number)
{
	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
	unblock(number);
}

static void die_by(int number)
{
	restore_default(number);
	raise(number);
}

static void on_reminder(int number);

/* Has on_reminder() called after that time. */
static void set_deadline(long ms)
{
	deadline_ns = xprof_os_monotonic_ns() + (uint64_t) (ms - DEADLINE_SLACK_MS) * 1000000;
#if HAS_TIMERS
	if (waiting->has_timer) {
		timer_settime(waiting->timer, 0, &(struct itimerspec){.it_value = {ms / 1000, ms % 1000 * 1000000}}, NULL);
		return;
	}
#endif
	/* macOS has no such timers, and Linux limits their number. The program is ending, so it needs no alarm. */
	sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_reminder}, NULL);
	unblock(SIGALRM);
	setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {ms / 1000, (suseconds_t) (ms % 1000 * 1000)}}, NULL);
}

static void save_and_die(bool from_handler)
{
	set_deadline(SAVE_WAIT_MS);
	dying = true;
	if (from_handler && actions.is_saving()) {
		return;
	}
	if (from_handler) {
		restore_default(waiting->number);
	}
	actions.save();
	die_by(waiting->number);
}

/* A signal that is repeated before the deadline, as by a shell and then a wrapper, changes nothing. */
static void on_reminder(int number)
{
	if (xprof_os_monotonic_ns() < deadline_ns) {
		return;
	}
	if (dying) {
		die_by(waiting->number);
	} else {
		save_and_die(true);
	}
}

static void on_signal(int number, siginfo_t *info, void *context)
{
	if (holder != getpid()) {
		die_by(number);
	} else if (waiting) {
		on_reminder(number);
	} else {
		deadline_ns = UINT64_MAX;
		waiting = &watched[number == watched[1].number];
		set_deadline(SAFE_POINT_WAIT_MS);
		actions.silence();
		actions.ask_for_safe_point();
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

static void hold(void)
{
	pid_t process = getpid();

	holds_from_safe_point = false;
	/* The first process of a container outlives any signal that it has no handler for. */
	if (process == 1) {
		return;
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		if (!watched[i].has_timer) {
			make_timer(&watched[i]);
		}
	}
	holder = process;
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		replace_handler(watched[i].number, &by_default, &held_back);
	}
}

void xprof_signals_hold(xprof_signal_actions new_actions)
{
	actions = new_actions;
	hold();
}

void xprof_signals_deliver(void)
{
	if (waiting) {
		save_and_die(false);
	}
	if (holds_from_safe_point) {
		hold();
	}
}

void xprof_signals_let_pass(void)
{
	holder = 0;
	holds_from_safe_point = false;
	if (waiting) {
		die_by(waiting->number);
	}
}

void xprof_signals_pass_until_safe_point(void)
{
	if (holder) {
		xprof_signals_deliver();
		xprof_signals_let_pass();
		holds_from_safe_point = true;
		actions.ask_for_safe_point();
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
	/* Without xprof that signal would have ended the parent, and there would be no child. */
	if (waiting) {
		die_by(waiting->number);
		waiting = NULL;
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(watched); i++) {
		watched[i].has_timer = false;
	}
	xprof_signals_pass_until_safe_point();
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

void xprof_signals_pass_until_safe_point(void)
{
}

void xprof_signals_end_request(void)
{
}

void xprof_signals_forked(void)
{
}

#endif
