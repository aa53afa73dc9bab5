/* Linux only: whether the kernel trusts the TSC, CPU affinity, and hints for paging and scheduling. */

#include "src/platform/os.h"

#ifdef __linux__

#include <fcntl.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

/* From Linux 5.14. An older kernel refuses it. */
#ifndef MADV_POPULATE_WRITE
#define MADV_POPULATE_WRITE 23
#endif

#define SHORTEST_SLICE_NS 100000

/* A debugger can keep a thread that has ended for as long as it likes. */
#define THREAD_EXIT_WAIT_NS 100000000

/* The first version of the kernel's sched_attr, which few C libraries declare. */
typedef struct {
	uint32_t bytes;
	uint32_t policy;
	uint64_t flags;
	int32_t nice;
	uint32_t priority;
	uint64_t slice_ns;
	uint64_t deadline_ns;
	uint64_t period_ns;
} scheduling;

ZEND_TLS cpu_set_t original_mask;

void xprof_os_read_text(const char *path, char *text, size_t size)
{
	const int file = open(path, O_RDONLY | O_CLOEXEC);
	const ssize_t length = file < 0 ? 0 : read(file, text, size - 1);

	text[MAX(length, 0)] = '\0';
	if (file >= 0) {
		close(file);
	}
}

bool xprof_os_vouches_for_tsc(void)
{
	char sources[256] = " ";

	/* The kernel takes the TSC off this list when it sees the CPUs disagree. */
	xprof_os_read_text(
		"/sys/devices/system/clocksource/clocksource0/available_clocksource", sources + 1, sizeof(sources) - 1);
	return strstr(sources, " tsc ") != NULL;
}

int xprof_os_pin(int cpu)
{
	cpu_set_t mask;

	if (sched_getaffinity(0, sizeof(original_mask), &original_mask) != 0) {
		return -1;
	}
	if (cpu < 0 || !CPU_ISSET(cpu, &original_mask)) {
		cpu = sched_getcpu();
	}
	if (cpu < 0 || cpu >= CPU_SETSIZE) {
		return -1;
	}
	CPU_ZERO(&mask);
	CPU_SET(cpu, &mask);
	return sched_setaffinity(0, sizeof(mask), &mask) == 0 ? cpu : -1;
}

void xprof_os_unpin(void)
{
	sched_setaffinity(0, sizeof(original_mask), &original_mask);
}

void xprof_os_return_free_memory(void)
{
#ifdef __GLIBC__
	malloc_trim(0);
#endif
}

int64_t xprof_os_peak_resident_bytes(void)
{
	struct rusage usage = {0};

#ifndef ZTS
	/* With threads, the growth may be another request's. */
	getrusage(RUSAGE_SELF, &usage);
#endif
	return (int64_t) usage.ru_maxrss * 1024;
}

int64_t xprof_os_shared_resident_bytes(void)
{
	char line[128], *field = line;
	int64_t pages = 0;

	xprof_os_read_text("/proc/self/statm", line, sizeof(line));
	/* It is the third number. */
	for (int i = 0; i < 3; i++) {
		pages = strtoll(field, &field, 10);
	}
	return pages * sysconf(_SC_PAGESIZE);
}

void xprof_os_prefault(void *memory, size_t bytes)
{
	size_t offset = (uintptr_t) memory % (size_t) getpagesize();
	int saved_errno = errno;

	madvise((char *) memory - offset, offset + bytes, MADV_POPULATE_WRITE);
	errno = saved_errno;
}

/* A filter may kill whoever makes an unusual system call, as those of some hardened services do. */
static bool allows_any_call(void)
{
	return prctl(PR_GET_SECCOMP) == 0;
}

/*
 * From Linux 6.6 a waking thread waits until the running one has used up its slice, or goes to sleep; from 6.12 not if
 * its own slice is shorter.
 */
void xprof_os_wake_promptly(const char *thread_name)
{
	scheduling wanted = {0};

	prctl(PR_SET_NAME, thread_name);
	prctl(PR_SET_TIMERSLACK, 1);
	if (allows_any_call() && syscall(SYS_sched_getattr, 0, &wanted, sizeof(wanted), 0) == 0
		&& wanted.policy == SCHED_OTHER) {
		wanted.slice_ns = SHORTEST_SLICE_NS;
		syscall(SYS_sched_setattr, 0, &wanted, 0);
	}
}

int64_t xprof_os_thread_id(void)
{
	return syscall(SYS_gettid);
}

void xprof_os_await_thread_exit(int64_t id)
{
	uint64_t until_ns = xprof_os_monotonic_ns() + THREAD_EXIT_WAIT_NS;
	int saved_errno = errno;

	while (syscall(SYS_tgkill, getpid(), (pid_t) id, 0) == 0 && xprof_os_monotonic_ns() < until_ns) {
		sched_yield();
	}
	errno = saved_errno;
}

#endif
