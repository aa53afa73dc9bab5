/* What only Linux offers: its verdict on the TSC, and CPU affinity. */

#include "src/platform/os.h"

#ifdef __linux__

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

ZEND_TLS cpu_set_t original_mask;

bool xprof_os_vouches_for_tsc(void)
{
	/* The kernel takes the TSC off this list when it sees the CPUs disagree. */
	int file = open("/sys/devices/system/clocksource/clocksource0/available_clocksource", O_RDONLY | O_CLOEXEC);
	char sources[256] = " ";

	if (file < 0) {
		return false;
	}
	ssize_t length = read(file, sources + 1, sizeof(sources) - 2);
	close(file);
	return length > 0 && strstr(sources, " tsc ") != NULL;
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

#endif
