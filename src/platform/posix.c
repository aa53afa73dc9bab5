/* What all Unix-like systems do alike. */

#include "src/platform/os.h"

#ifndef _WIN32

#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/syscall.h>
#endif

/* Linux's C libraries remove a module's handlers along with it, or never unload it. macOS keeps them. */
#if defined(__linux__) || defined(__FreeBSD__)
#define UNLOADING_REMOVES_FORK_HANDLERS true
#else
#define UNLOADING_REMOVES_FORK_HANDLERS false
#endif

/* In a copy of a process; else 0. */
static struct {
	int64_t pid;
	uint64_t cpu_ns;
} original;

static void (*fork_handler)(void);

uint64_t xprof_os_clock_ns(clockid_t clock)
{
	struct timespec now = {0};

	clock_gettime(clock, &now);
	return (uint64_t) now.tv_sec * 1000000000 + (uint64_t) now.tv_nsec;
}

uint64_t xprof_os_monotonic_ns(void)
{
#ifdef __APPLE__
	/* CLOCK_MONOTONIC moves in whole microseconds there. */
	return xprof_os_clock_ns(CLOCK_UPTIME_RAW);
#else
	return xprof_os_clock_ns(CLOCK_MONOTONIC);
#endif
}

int64_t xprof_os_epoch_us(void)
{
	return (int64_t) (xprof_os_clock_ns(CLOCK_REALTIME) / 1000);
}

uint64_t xprof_os_cpu_ns(void)
{
#ifdef ZTS
	/* RUSAGE_THREAD moves only with the scheduler's tick. */
	return original.cpu_ns + xprof_os_clock_ns(CLOCK_THREAD_CPUTIME_ID);
#else
	struct rusage usage = {0};

	getrusage(RUSAGE_SELF, &usage);
	return original.cpu_ns + (uint64_t) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1000000000
		+ (uint64_t) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1000;
#endif
}

void xprof_os_stand_in_for(int64_t pid, uint64_t cpu_ns)
{
	original.pid = pid;
	original.cpu_ns = cpu_ns;
}

void *xprof_os_map(size_t bytes)
{
	const int saved_errno = errno;
	void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

#ifdef MADV_HUGEPAGE
	if (memory != MAP_FAILED) {
		madvise(memory, bytes, MADV_HUGEPAGE);
	}
#endif
	errno = saved_errno;
	return memory == MAP_FAILED ? NULL : memory;
}

void xprof_os_unmap(void *memory, size_t bytes)
{
	munmap(memory, bytes);
}

int64_t xprof_os_pid(void)
{
	return original.pid ? original.pid : getpid();
}

void *xprof_os_map_shared(size_t bytes)
{
	void *memory = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

	return memory == MAP_FAILED ? NULL : memory;
}

void xprof_os_host(char *name, size_t size)
{
	if (gethostname(name, size) != 0) {
		name[0] = '\0';
	}
	name[size - 1] = '\0';
}

size_t xprof_os_stack_bytes(void)
{
	struct rlimit limit;

	if (getrlimit(RLIMIT_STACK, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
		return 0;
	}
	return (size_t) limit.rlim_cur;
}

static void on_fork(void)
{
	if (fork_handler) {
		fork_handler();
	}
}

int64_t xprof_os_bare_fork(void)
{
#ifdef __linux__
	return syscall(SYS_clone, 0, NULL, NULL, NULL, NULL);
#else
	fork_handler = NULL;
	return fork();
#endif
}

void xprof_os_at_fork(void (*child)(void), bool may_outlive_module)
{
	/* Still set if the module starts again without having been unloaded, as under musl or when it is compiled in. */
	if (!fork_handler && (UNLOADING_REMOVES_FORK_HANDLERS || !may_outlive_module)) {
		fork_handler = pthread_atfork(NULL, NULL, on_fork) == 0 ? child : NULL;
	}
}

#ifndef __linux__

/* macOS cannot pin a thread, and neither it nor the BSDs need to: they keep the counters in step. */

bool xprof_os_vouches_for_tsc(void)
{
	return true;
}

int xprof_os_pin(int cpu)
{
	return -1;
}

void xprof_os_unpin(void)
{
}

#endif
#endif
