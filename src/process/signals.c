#include "src/process/signals.h"

#ifndef _WIN32

#include <sys/time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

#include "src/engine/interrupt.h"
#include "src/engine/vm_stack.h"
#include "src/platform/interrupted.h"
#include "src/platform/os.h"
#include "src/platform/process_copy.h"
#include "src/platform/signal_handlers.h"
#include "src/process/attach.h"
#include "src/request/automatic.h"
#include "src/request/outcome.h"
#include "src/request/sapi.h"
#include "src/request/session.h"

/* All count from the signal's arrival. Until the first, a builtin may still return to a safe point. */
#define SAFE_POINT_WAIT_MS 50

/* A copy made in the middle of malloc() is likely to fail, so until then a moment outside the C library is sought. */
#define LIBRARY_WAIT_MS 250

/* A script's profile can be large. A server's worker must make way for its replacement. */
#define SCRIPT_DEADLINE_MS 20000
#define REQUEST_DEADLINE_MS 3000

#define HARD_TIMEOUT_STATUS 124

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU};

static struct {
	volatile sig_atomic_t holder; /* the process that delays signals, or 0; a child may have its parent here */
	bool holds_from_safe_point;
	long deadline_ms;
	zend_executor_globals *executor; /* these two, as a handler may run on a thread that knows nothing of PHP */
	xprof_interrupt *interrupt;
	void *pcntl_handler;
	void *timeout_handler; /* PHP's, of SIGPROF */
} signals;

/* The signal that is being delayed. */
static struct {
	volatile sig_atomic_t number; /* or 0 */
	volatile sig_atomic_t is_saving;
	uint64_t arrival_ns;
	long safe_point_wait_ms;
} pending;

static long waited_ms(void)
{
	return (long) ((xprof_os_monotonic_ns() - pending.arrival_ns) / 1000000);
}

static void die_of(int number)
{
	if (number == SIGPROF) {
		/* It prints PHP's message, and exits. */
		((xprof_signal_handler) signals.timeout_handler)(number, NULL, NULL);
		_exit(HARD_TIMEOUT_STATUS);
	}
	sigaction(number, &(struct sigaction){.sa_handler = SIG_DFL}, NULL);
	xprof_signal_unblock(number);
	raise(number);
}

static void on_timer(int number, siginfo_t *info, void *context);

/* Has on_timer() called that long after the signal's arrival, or in a millisecond. */
static void set_timer(long at_ms)
{
	const long left_ms = at_ms - waited_ms(), ms = MAX(left_ms, 1);

#ifdef __linux__
	/* This works though the program has blocked SIGALRM. The C library's timer_create() may call malloc(). */
	static int timer = -1;
	struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = pending.number};
	const long setting[] = {0, 0, ms / 1000, ms % 1000 * 1000000};

	if ((timer >= 0 || syscall(SYS_timer_create, CLOCK_MONOTONIC, &event, &timer) == 0)
		&& syscall(SYS_timer_settime, timer, 0, setting, NULL) == 0) {
		return;
	}
#endif
	/* The program is ending, so it needs no alarm. */
	xprof_handler_force(SIGALRM, on_timer);
	setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {ms / 1000, (suseconds_t) (ms % 1000 * 1000)}}, NULL);
}

static void save(int number)
{
	const xprof_ending ending = number == SIGPROF ? XPROF_ENDING_TIMEOUT : XPROF_ENDING_SIGNAL;

	xprof_outcome_keep_stack(true)->signal = number == SIGPROF ? 0 : number;
	xprof_attach_process_ends(ending);
	xprof_automatic_save_as(ending);
}

static void save_in_copy(void)
{
	/* xprof_signals_release() is part of saving, and it is the original that is to die of the signal. */
	signals.holder = 0;
	save(pending.number);
}

static void save_and_die(bool is_at_safe_point)
{
	pending.is_saving = true;
	xprof_handler_force(pending.number, on_timer);
	set_timer(signals.deadline_ms);
	if (is_at_safe_point) {
		save(pending.number);
	} else {
		xprof_attach_yield_socket();
		xprof_process_copy_run(save_in_copy);
	}
	die_of(pending.number);
}

static void note_arrival(bool is_waiting)
{
	if (xprof_php_owns_process()) {
		xprof_vm_stack_note_signal(is_waiting);
	}
}

/* A signal that is repeated, as by a shell and then a wrapper, comes here too, and hurries nothing. */
static void on_timer(int number, siginfo_t *info, void *context)
{
	const xprof_interrupted place = xprof_interrupted_by(context);
	const bool is_waiting = place == XPROF_INTERRUPTED_WAIT, is_php_thread = xprof_php_owns_process();
	const long copy_at_ms = place == XPROF_INTERRUPTED_LIBRARY ? LIBRARY_WAIT_MS : pending.safe_point_wait_ms;
	const int saved_errno = errno;
	const long ms = waited_ms();

	if (ms >= signals.deadline_ms) {
		die_of(pending.number);
	} else if (pending.is_saving || (is_php_thread && xprof_automatic_is_saving())) {
		set_timer(signals.deadline_ms);
	} else if (is_php_thread && !xprof_session_is_busy() && !xprof_attach_is_answering()
		&& (is_waiting || ms >= copy_at_ms)) {
		note_arrival(is_waiting);
		save_and_die(false);
	} else {
		set_timer(pending.safe_point_wait_ms);
	}
	errno = saved_errno;
}

static void on_signal(int number, siginfo_t *info, void *context)
{
	if (signals.holder != getpid()) {
		die_of(number);
		return;
	}
	if (!pending.number) {
		pending.arrival_ns = xprof_os_monotonic_ns();
		pending.number = number;
		/* A handler of the program's may be passing on a signal that has been noted. */
		if (info->si_code != SI_USER || info->si_pid != signals.holder) {
			note_arrival(false);
		}
		/* Without xprof the process would be gone, so a builtin that the signal interrupts must not complain of it. */
		signals.executor->error_reporting = 0;
		pending.safe_point_wait_ms = xprof_interrupt_raise(signals.interrupt) ? SAFE_POINT_WAIT_MS : 0;
	}
	on_timer(number, info, context);
}

/* The program's handler runs at the next safe point, and may kill the process. By then the builtin has returned. */
static void on_pcntl_signal(int number, siginfo_t *info, void *context)
{
	note_arrival(xprof_interrupted_by(context) == XPROF_INTERRUPTED_WAIT);
	((xprof_signal_handler) signals.pcntl_handler)(number, info, context);
}

/* The first is max_execution_time. At the second, the hard timeout, PHP would end the process from its handler. */
static void on_timeout(int number, siginfo_t *info, void *context)
{
	if (pending.number == SIGPROF || xprof_vm_interrupt_is_raised(&signals.executor->timed_out)) {
		on_signal(number, info, context);
		return;
	}
	note_arrival(false);
	((xprof_signal_handler) signals.timeout_handler)(number, info, context);
	xprof_handler_replace_in_table(SIGPROF, signals.timeout_handler, (void *) on_timeout);
}

static void install_handler(int number)
{
	xprof_handler_replace(number, (void *) SIG_DFL, (void *) on_signal);
	if (signals.pcntl_handler) {
		xprof_handler_replace_in_table(number, signals.pcntl_handler, (void *) on_pcntl_signal);
	}
}

void xprof_signals_hold(void)
{
	const pid_t process = getpid();

	/* The first process of a container outlives any signal that it has no handler for. */
	if (process == 1 || !xprof_php_owns_process()) {
		return;
	}
	xprof_interrupted_prepare();
	signals.executor = ZEND_MODULE_GLOBALS_BULK(executor);
	signals.interrupt = xprof_interrupt_of_thread();
	signals.deadline_ms = xprof_sapi_is_command() ? SCRIPT_DEADLINE_MS : REQUEST_DEADLINE_MS;
	signals.holds_from_safe_point = false;
	signals.holder = process;
	for (size_t i = 0; i < XPROF_COUNT_OF(ending_signals); i++) {
		install_handler(ending_signals[i]);
	}
#ifndef ZTS
	signals.timeout_handler = signals.timeout_handler ? signals.timeout_handler : xprof_handler_in_table(SIGPROF);
	if (signals.timeout_handler && signals.timeout_handler != signals.pcntl_handler) {
		xprof_handler_replace_in_table(SIGPROF, signals.timeout_handler, (void *) on_timeout);
	}
#endif
}

static void release(bool until_safe_point)
{
	const bool was_holding = signals.holder || signals.holds_from_safe_point;

	signals.holder = 0;
	signals.holds_from_safe_point = was_holding && until_safe_point;
	if (was_holding && pending.number) {
		die_of(pending.number);
		pending.number = 0;
	}
	if (signals.holds_from_safe_point) {
		xprof_interrupt_raise(signals.interrupt);
	}
}

void xprof_signals_release(void)
{
	if (xprof_php_owns_process()) {
		release(false);
	}
}

void xprof_signals_pause(void)
{
	release(true);
}

void xprof_signals_at_safe_point(void)
{
	if (EXPECTED(!pending.number && !signals.holds_from_safe_point) || !xprof_php_owns_process()) {
		return;
	}
	if (!pending.number) {
		xprof_signals_hold();
	} else if (!pending.is_saving) {
		save_and_die(true);
	}
}

void xprof_signals_changed(int number)
{
	signals.pcntl_handler = signals.pcntl_handler ? signals.pcntl_handler : xprof_handler_in_table(number);
	for (size_t i = 0; signals.holder && i < XPROF_COUNT_OF(ending_signals); i++) {
		if (ending_signals[i] == number) {
			install_handler(number);
		}
	}
}

void xprof_signals_before_kill(int64_t process, int64_t number)
{
	xprof_signals_at_safe_point();
	if (number == SIGKILL && signals.holder == getpid()
		&& (process == signals.holder || process == 0 || process == -getpgrp())) {
		save(SIGKILL);
	}
}

void xprof_signals_shutdown(void)
{
	if (!signals.executor) {
		return;
	}
	release(false);
	for (size_t i = 0; i < XPROF_COUNT_OF(ending_signals); i++) {
		xprof_handler_replace(ending_signals[i], (void *) on_signal, (void *) SIG_DFL);
		xprof_handler_replace_in_table(ending_signals[i], (void *) on_pcntl_signal, signals.pcntl_handler);
	}
	xprof_handler_replace_in_table(SIGPROF, (void *) on_timeout, signals.timeout_handler);
	signals.executor = NULL;
}

#endif
