/* Clocks, ids and scheduling hints from the operating system. Implemented in posix.c, linux.c and windows.c. */

#ifndef XPROF_PLATFORM_OS_H
#define XPROF_PLATFORM_OS_H

#include "php_xprof.h"

uint64_t xprof_os_monotonic_ns(void);

/* Time since the Unix epoch. */
int64_t xprof_os_epoch_us(void);

/* User plus system time: of the process, or of this thread in a threaded build. One system call. */
uint64_t xprof_os_cpu_ns(void);

int64_t xprof_os_pid(void);

#ifndef _WIN32
/* What a POSIX clock shows; 0 if there is no such clock. */
uint64_t xprof_os_clock_ns(clockid_t clock);

/* In a copy of a process (process_copy.h): makes the CPU time and the process id those of the original. */
void xprof_os_stand_in_for(int64_t pid, uint64_t cpu_ns);

/* fork() without xprof's fork handler; on Linux, without any, and without SIGCHLD. For a process that is ending. */
int64_t xprof_os_bare_fork(void);
#endif

#define XPROF_MAX_HOST_BYTES 256

/* Writes the machine's name, or an empty string. */
void xprof_os_host(char *name, size_t size);

/* The size of the main thread's stack, or 0 if it has no bound. */
size_t xprof_os_stack_bytes(void);

/* Megabytes for a short while, past malloc(), which might keep them. In huge pages where it can. NULL if refused. */
void *xprof_os_map(size_t bytes);
void xprof_os_unmap(void *memory, size_t bytes);

/* Likewise, but zeroed, and shared with the processes that this one forks from now on. */
void *xprof_os_map_shared(size_t bytes);

/*
 * Has the child of every later fork() call `child`. `may_outlive_module` says that the process may go on after xprof is
 * unloaded; where the handler would then stay behind, none is set.
 */
void xprof_os_at_fork(void (*child)(void), bool may_outlive_module);

/* Whether the kernel has checked that the time-stamp counters of all CPUs agree. */
bool xprof_os_vouches_for_tsc(void);

/*
 * Confines this thread to `cpu`, or to the CPU it is on if `cpu` is negative or not allowed, and remembers the mask
 * that it had. Returns the CPU, or -1 if the system cannot or will not pin.
 */
int xprof_os_pin(int cpu);

/* Brings back the mask that the last successful xprof_os_pin() found. */
void xprof_os_unpin(void);

#ifdef __linux__
/* Fills `text` with the start of a small file, as in /proc, and a NUL. It is empty if the file cannot be read. */
void xprof_os_read_text(const char *path, char *text, size_t size);

/* After much has been freed: the C library would otherwise keep megabytes of it for as long as the worker lives. */
void xprof_os_return_free_memory(void);

/* The most memory that the process has had in use, and how much of its memory is shared now. 0 where not known. */
int64_t xprof_os_peak_resident_bytes(void);
int64_t xprof_os_shared_resident_bytes(void);

/* Maps in memory that is about to be written. That is cheaper at once than by a fault for each page. */
void xprof_os_prefault(void *memory, size_t bytes);

/* Names this thread, and asks the scheduler for low latency when it wakes. */
void xprof_os_wake_promptly(const char *thread_name);

/* The kernel counts a thread for a moment after it has been joined. This waits until the one with that id is gone. */
int64_t xprof_os_thread_id(void);
void xprof_os_await_thread_exit(int64_t id);
#else
/* Other systems do without these. */
#define xprof_os_return_free_memory() ((void) 0)
#define xprof_os_peak_resident_bytes() INT64_C(0)
#define xprof_os_shared_resident_bytes() INT64_C(0)
#define xprof_os_prefault(memory, bytes) ((void) (memory), (void) (bytes))
#define xprof_os_wake_promptly(thread_name) ((void) 0)
#define xprof_os_thread_id() INT64_C(0)
#define xprof_os_await_thread_exit(id) ((void) (id))
#endif

#ifdef _WIN32
/* xprof_os_cpu_ns() of the thread with this HANDLE. */
uint64_t xprof_windows_cpu_ns(void *thread);
#endif

#endif
