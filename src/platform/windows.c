/* The operating system's services on Windows. */

#include "src/platform/os.h"

#ifdef _WIN32

#include <windows.h>

ZEND_TLS DWORD_PTR original_mask;

/* A FILETIME counts in steps of 100 ns. */
static uint64_t filetime_steps(FILETIME time)
{
	return (uint64_t) time.dwHighDateTime << 32 | time.dwLowDateTime;
}

uint64_t xprof_os_monotonic_ns(void)
{
	LARGE_INTEGER count, frequency;

	QueryPerformanceCounter(&count);
	QueryPerformanceFrequency(&frequency);
	uint64_t ticks = (uint64_t) count.QuadPart, hertz = (uint64_t) frequency.QuadPart;
	return ticks / hertz * 1000000000 + ticks % hertz * 1000000000 / hertz;
}

int64_t xprof_os_epoch_us(void)
{
	const int64_t us_from_1601_to_1970 = INT64_C(11644473600000000);
	FILETIME now;

	GetSystemTimeAsFileTime(&now);
	return (int64_t) (filetime_steps(now) / 10) - us_from_1601_to_1970;
}

uint64_t xprof_windows_cpu_ns(void *thread)
{
	FILETIME created, ended, kernel, user;

	if (!GetThreadTimes(thread, &created, &ended, &kernel, &user)) {
		return 0;
	}
	return (filetime_steps(kernel) + filetime_steps(user)) * 100;
}

uint64_t xprof_os_cpu_ns(void)
{
	return xprof_windows_cpu_ns(GetCurrentThread());
}

void *xprof_os_map(size_t bytes)
{
	return VirtualAlloc(NULL, bytes, MEM_COMMIT | MEM_RESERVE, PAGE_READWRITE);
}

void xprof_os_unmap(void *memory, size_t bytes)
{
	VirtualFree(memory, 0, MEM_RELEASE);
}

int64_t xprof_os_pid(void)
{
	return GetCurrentProcessId();
}

/* Nothing forks here. */
void *xprof_os_map_shared(size_t bytes)
{
	return xprof_os_map(bytes);
}

void xprof_os_host(char *name, size_t size)
{
	DWORD room = (DWORD) size;

	if (!GetComputerNameExA(ComputerNameDnsHostname, name, &room)) {
		name[0] = '\0';
	}
}

size_t xprof_os_stack_bytes(void)
{
	/* The stack is one reservation, and this variable is near its top. */
	MEMORY_BASIC_INFORMATION region = {0};

	if (!VirtualQuery(&region, &region, sizeof(region))) {
		return (size_t) 1 << 20;
	}
	return (size_t) ((char *) &region - (char *) region.AllocationBase);
}

void xprof_os_at_fork(void (*child)(void), bool may_outlive_module)
{
}

bool xprof_os_vouches_for_tsc(void)
{
	/* Windows builds its own performance counter on an invariant TSC, and keeps the CPUs in step for it. */
	return true;
}

/* The mask that the thread had, or 0 if it may not run there. */
static DWORD_PTR confine_to(int cpu)
{
	bool fits = cpu >= 0 && cpu < (int) sizeof(DWORD_PTR) * 8;

	return fits ? SetThreadAffinityMask(GetCurrentThread(), (DWORD_PTR) 1 << cpu) : 0;
}

int xprof_os_pin(int cpu)
{
	DWORD_PTR previous = confine_to(cpu);

	if (!previous) {
		cpu = (int) GetCurrentProcessorNumber();
		previous = confine_to(cpu);
	}
	if (!previous) {
		return -1;
	}
	original_mask = previous;
	return cpu;
}

void xprof_os_unpin(void)
{
	SetThreadAffinityMask(GetCurrentThread(), original_mask);
}

#endif
