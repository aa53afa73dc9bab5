#include "src/platform/process_copy.h"

#ifndef _WIN32

#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#define ANY_KIND_OF_CHILD __WALL
#else
#define ANY_KIND_OF_CHILD 0
#endif

#include "src/platform/os.h"
#include "src/platform/signal_handlers.h"
#include "src/platform/signal_mask.h"
#include "src/platform/timer.h"

/* If malloc() takes this long, its lock was held when the copy was made. */
#define LOCKED_US 200000
#define UNCACHED_BYTES 4096

#define LONGEST_LIFE_S 120

static void give_up(int number, siginfo_t *info, void *context)
{
	_exit(EXIT_FAILURE);
}

/* The copy must not outlive the original, dump core, or get the original killed for lack of memory. */
static void enter_copy(int64_t pid, uint64_t cpu_ns)
{
#ifdef __linux__
	const int score = open("/proc/self/oom_score_adj", O_WRONLY);

	if (score >= 0) {
		zend_quiet_write(score, "1000", 4);
	}
	prctl(PR_SET_PDEATHSIG, SIGKILL);
	prctl(PR_SET_DUMPABLE, 0);
#endif
	xprof_handler_force(SIGSEGV, give_up);
	xprof_handler_force(SIGALRM, give_up);
	xprof_os_stand_in_for(pid, cpu_ns);
	xprof_timers_forked();
	setitimer(ITIMER_REAL, &(struct itimerval){.it_value.tv_usec = LOCKED_US}, NULL);

	void *volatile probe = malloc(UNCACHED_BYTES);
	free(probe);
	alarm(LONGEST_LIFE_S);
}

void xprof_process_copy_run(void (*work)(void))
{
	const int64_t pid = getpid();
	const uint64_t cpu_ns = xprof_os_cpu_ns();
	xprof_signal_mask before;

	xprof_signals_block(&before);

	const pid_t copy = (pid_t) xprof_os_bare_fork();
	if (copy == 0) {
		enter_copy(pid, cpu_ns);
		work();
		_exit(EXIT_SUCCESS);
	}
	xprof_signals_unblock(&before);
	while (copy > 0 && waitpid(copy, NULL, ANY_KIND_OF_CHILD) < 0 && errno == EINTR) {
	}
}

#endif

#ifdef __linux__

/* Older headers lack it. */
#define SYSTEM_CALL_CLOSE_RANGE 436

static struct {
	int64_t pid;
	void *pointer; /* to its thread-local variables; NULL on other processors */
	clockid_t cpu_clock;
} php_thread;

void xprof_process_copy_prepare(void)
{
	php_thread.pid = getpid();
#ifdef __x86_64__
	__asm__("mov %%fs:0, %0" : "=r"(php_thread.pointer));
#elif defined(__aarch64__)
	__asm__("mrs %0, tpidr_el0" : "=r"(php_thread.pointer));
#endif
#ifdef ZTS
	pthread_getcpuclockid(pthread_self(), &php_thread.cpu_clock);
#else
	php_thread.cpu_clock = CLOCK_PROCESS_CPUTIME_ID;
#endif
}

static bool php_thread_is_waiting(void)
{
	char status[128];

	xprof_os_read_text("/proc/self/stat", status, sizeof(status));
	const char *name_end = strrchr(status, ')');

	return !name_end || strncmp(name_end, ") R", 3) != 0;
}

/* Not inlined, so that it uses no address of a thread-local variable from before the copy. */
static zend_never_inline void run(bool (*work)(bool is_waiting), int descriptor, bool is_waiting, uint64_t cpu_ns)
{
	/* The program goes on, and the copy must not keep its connections open. */
	syscall(SYSTEM_CALL_CLOSE_RANGE, 0, descriptor - 1, 0);
	syscall(SYSTEM_CALL_CLOSE_RANGE, descriptor + 1, UINT_MAX, 0);
	enter_copy(php_thread.pid, cpu_ns);
	_exit(work(is_waiting) ? EXIT_SUCCESS : EXIT_FAILURE);
}

int64_t xprof_process_copy_start(bool (*work)(bool is_waiting), int descriptor)
{
	const bool is_waiting = php_thread_is_waiting();
	const uint64_t cpu_ns = xprof_os_clock_ns(php_thread.cpu_clock);

	if (!php_thread.pointer) {
		return -1;
	}

	/* The two architectures take the pointer in different places. */
	const long copy = syscall(SYS_clone, CLONE_SETTLS, NULL, NULL, php_thread.pointer, php_thread.pointer);
	if (copy == 0) {
		run(work, descriptor, is_waiting, cpu_ns);
	}
	return copy;
}

bool xprof_process_copy_has_ended(int64_t copy, bool *succeeded)
{
	int status = 0;
	const pid_t ended = waitpid((pid_t) copy, &status, (int) (WNOHANG | __WCLONE));

	*succeeded = ended > 0 && WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS;
	return ended != 0;
}

#endif
