/* The system's thread pool fires the timers. It counts in milliseconds, and by default in steps of about 16. */

#include "src/platform/timer.h"

#ifdef _WIN32

#include <windows.h>

#include "src/platform/os.h"

static DWORD rounded_up_ms(uint64_t ns)
{
	return (DWORD) ((ns + 999999) / 1000000);
}

static VOID CALLBACK on_tick(PVOID argument, BOOLEAN timed_out)
{
	xprof_timer *timer = argument;

	timer->fire(timer);
}

bool xprof_timer_start(xprof_timer *timer)
{
	uint64_t now_ns = xprof_os_monotonic_ns();
	DWORD first_ms = timer->due_ns > now_ns ? rounded_up_ms(timer->due_ns - now_ns) : 0;
	HANDLE thread = OpenThread(THREAD_QUERY_LIMITED_INFORMATION, FALSE, GetCurrentThreadId());

	if (!thread) {
		return false;
	}
	timer->thread = (intptr_t) thread;
	if (!CreateTimerQueueTimer(
			&timer->link, NULL, on_tick, timer, first_ms, rounded_up_ms(timer->interval_ns), WT_EXECUTEINTIMERTHREAD)) {
		CloseHandle(thread);
		return false;
	}
	return true;
}

void xprof_timer_stop(xprof_timer *timer)
{
	/* With this handle it waits for a tick that is under way. */
	DeleteTimerQueueTimer(NULL, timer->link, INVALID_HANDLE_VALUE);
	CloseHandle((HANDLE) timer->thread);
}

uint64_t xprof_timer_cpu_ns(const xprof_timer *timer)
{
	return xprof_windows_cpu_ns((HANDLE) timer->thread);
}

void xprof_timers_forked(void)
{
}

void xprof_timers_suspend(void)
{
}

void xprof_timers_resume(void)
{
}

bool xprof_timers_were_lost(void)
{
	return false;
}

#endif
