#include "src/platform/signals.h"

#ifndef _WIN32

#include <sys/time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "src/platform/interrupted.h"
#include "src/platform/os.h"
#include "src/platform/signal_handlers.h"

#define SAFE_POINT_WAIT_MS 100

/* After that a safe moment is looked for, this often and until this long after the signal. Then any moment must do. */
#define RETRY_MS 1
#define SAFE_MOMENT_WAIT_MS 500

#define HARD_TIMEOUT_STATUS 124

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};
static const int crash_signals[] = {SIGSEGV, SIGBUS, SIGABRT, SIGILL, SIGFPE};

static const xprof_signal_actions *actions;
static volatile sig_atomic_t holder; /* the process that holds signals back, or 0; a child may have its parent here */
static bool holds_from_safe_point;   /* in the child of a fork */

static void *pcntl_handler;
static void *timeout_handler; /* PHP's, of SIGPROF */

static volatile sig_atomic_t waiting; /* the signal that is held back, or 0 */
static volatile sig_atomic_t dying;   /* the saving has begun */
static uint64_t arrival_ns;

static long waited_ms(void)
{
	return (long) ((xprof_os_monotonic_ns() - arrival_ns) / 1000000);
}

static void die_by(int number)
{
	if (number == SIGPROF) {
		/* It prints PHP's message, and exits. */
		((xprof_signal_handler) timeout_handler)(number, NULL, NULL);
		_exit(HARD_TIMEOUT_STATUS);
	}
	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
	xprof_signal_unblock(number);
	raise(number);
}

static void on_reminder(int number, siginfo_t *info, void *context);

/* Has on_reminder() called after that time. */
static void remind_in(long ms)
{
#ifdef __linux__
	/* The C library's timer_create() may call malloc(). */
	static int timer = -1;
	struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = waiting};
	const long setting[] = {0, 0, ms / 1000, ms % 1000 * 1000000};

	if ((timer >= 0 || syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &timer) == 0)
		&& syscall(SYS_timer_settime, timer, 0, setting, NULL) == 0) {
		return;
	}
#endif
	/* The program is ending, so it needs no alarm. */
	xprof_handler_force(SIGALRM, on_reminder);
	setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {ms / 1000, (suseconds_t) (ms % 1000 * 1000)}}, NULL);
}

static void await_deadline(void)
{
	remind_in(MAX(RETRY_MS, actions->save_deadline_ms - waited_ms()));
}

static void on_crash(int number, siginfo_t *info, void *context)
{
	die_by(waiting);
}

static void save_and_die(void)
{
	dying = true;
	xprof_handler_force(waiting, on_reminder);
	await_deadline();
	for (size_t i = 0; i < XPROF_COUNT_OF(crash_signals); i++) {
		xprof_handler_force(crash_signals[i], on_crash);
	}
	actions->save(waiting == SIGPROF ? XPROF_HARD_TIMEOUT : waiting);
	die_by(waiting);
}

static bool may_save_in(xprof_interrupted place, long ms)
{
	return !actions->is_busy()
		&& (place == XPROF_INTERRUPTED_WAIT
			|| ms >= (place == XPROF_INTERRUPTED_UNSAFE ? SAFE_MOMENT_WAIT_MS : SAFE_POINT_WAIT_MS));
}

/* A signal that is repeated, as by a shell and then a wrapper, comes here too, and hurries nothing. */
static void on_reminder(int number, siginfo_t *info, void *context)
{
	const xprof_interrupted place = xprof_interrupted_by(context);
	const int saved_errno = errno;
	const long ms = waited_ms();

	if (ms >= actions->save_deadline_ms) {
		die_by(waiting);
	} else if (dying || actions->is_saving()) {
		await_deadline();
	} else if (may_save_in(place, ms)) {
		actions->note_arrival(place == XPROF_INTERRUPTED_WAIT);
		save_and_die();
	} else {
		remind_in(MAX(RETRY_MS, SAFE_POINT_WAIT_MS - ms));
	}
	errno = saved_errno;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
	if (holder != getpid()) {
		die_by(number);
		return;
	}
	if (!waiting) {
		arrival_ns = xprof_os_monotonic_ns();
		waiting = number;
		/* A handler of the program's may be passing on a signal that has been noted. */
		if (info->si_code != SI_USER || info->si_pid != holder) {
			actions->note_arrival(false);
		}
		actions->silence();
		actions->ask_for_safe_point();
	}
	on_reminder(number, info, context);
}

/* The program's handler runs at the next safe point, and may kill the process. By then the builtin has returned. */
static void on_pcntl_signal(int number, siginfo_t *info, void *context)
{
	actions->note_arrival(xprof_interrupted_by(context) == XPROF_INTERRUPTED_WAIT);
	((xprof_signal_handler) pcntl_handler)(number, info, context);
}

/* The second time, PHP would end the process from its handler. */
static void on_timeout(int number, siginfo_t *info, void *context)
{
	if (waiting == SIGPROF || actions->has_timed_out()) {
		on_signal(number, info, context);
		return;
	}
	actions->note_arrival(false);
	((xprof_signal_handler) timeout_handler)(number, info, context);
	xprof_handler_replace_in_table(SIGPROF, timeout_handler, (void *) on_timeout);
}

static void take(int number)
{
	xprof_handler_replace(number, (void *) SIG_DFL, (void *) on_signal);
	if (pcntl_handler) {
		xprof_handler_replace_in_table(number, pcntl_handler, (void *) on_pcntl_signal);
	}
}

static void hold(void)
{
	const pid_t process = getpid();

	holds_from_safe_point = false;
	/* The first process of a container outlives any signal that it has no handler for. */
	if (process == 1) {
		return;
	}
	holder = process;
	for (size_t i = 0; i < XPROF_COUNT_OF(ending_signals); i++) {
		take(ending_signals[i]);
	}
#ifndef ZTS
	timeout_handler = timeout_handler ? timeout_handler : xprof_handler_in_table(SIGPROF);
	if (timeout_handler && timeout_handler != pcntl_handler) {
		xprof_handler_replace_in_table(SIGPROF, timeout_handler, (void *) on_timeout);
	}
#endif
}

void xprof_signals_hold(const xprof_signal_actions *new_actions)
{
	actions = new_actions;
	xprof_interrupted_prepare();
	hold();
}

void xprof_signals_changed(int number)
{
	pcntl_handler = pcntl_handler ? pcntl_handler : xprof_handler_in_table(number);
	for (size_t i = 0; holder && i < XPROF_COUNT_OF(ending_signals); i++) {
		if (ending_signals[i] == number) {
			take(number);
		}
	}
}

void xprof_signals_deliver(void)
{
	if (waiting) {
		save_and_die();
	}
	if (holds_from_safe_point) {
		hold();
	}
}

bool xprof_signals_are_due(void)
{
	return waiting || holds_from_safe_point;
}

void xprof_signals_before_kill(int64_t process, int64_t number)
{
	xprof_signals_deliver();
	if (number == SIGKILL && holder == getpid() && (process == holder || process == 0 || process == -getpgrp())) {
		actions->save(SIGKILL);
	}
}

void xprof_signals_let_pass(void)
{
	holder = 0;
	holds_from_safe_point = false;
	if (waiting) {
		die_by(waiting);
	}
}

void xprof_signals_pass_until_safe_point(void)
{
	if (holder) {
		xprof_signals_deliver();
		xprof_signals_let_pass();
		holds_from_safe_point = true;
		actions->ask_for_safe_point();
	}
}

void xprof_signals_shutdown(void)
{
	if (!actions) {
		return;
	}
	xprof_signals_let_pass();
	for (size_t i = 0; i < XPROF_COUNT_OF(ending_signals); i++) {
		xprof_handler_replace(ending_signals[i], (void *) on_signal, (void *) SIG_DFL);
		xprof_handler_replace_in_table(ending_signals[i], (void *) on_pcntl_signal, pcntl_handler);
	}
	xprof_handler_replace_in_table(SIGPROF, (void *) on_timeout, timeout_handler);
	actions = NULL;
}

void xprof_signals_forked(void)
{
	/* Without xprof that signal would have ended the parent, and there would be no child. */
	if (waiting) {
		die_by(waiting);
		waiting = 0;
	}
	xprof_signals_pass_until_safe_point();
}

#else

/* Windows ends a console program from another thread, where no profile can be taken. */

void xprof_signals_hold(const xprof_signal_actions *actions)
{
}

void xprof_signals_changed(int number)
{
}

void xprof_signals_deliver(void)
{
}

bool xprof_signals_are_due(void)
{
	return false;
}

void xprof_signals_before_kill(int64_t process, int64_t number)
{
}

void xprof_signals_let_pass(void)
{
}

void xprof_signals_pass_until_safe_point(void)
{
}

void xprof_signals_shutdown(void)
{
}

void xprof_signals_forked(void)
{
}

#endif
