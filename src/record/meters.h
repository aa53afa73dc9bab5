/*
 * The clock, the CPU time and the heap's size.
 *
 * CPU time is wall time minus time off the CPU. getrusage() is called only after a gap of over 4 µs between two events.
 */

#ifndef XPROF_RECORD_METERS_H
#define XPROF_RECORD_METERS_H

#include "src/platform/os.h"
#include "src/platform/tsc.h"

typedef struct {
	bool use_tsc; /* else a tick is a nanosecond of the monotonic clock */
	bool use_cpu;

	const size_t *heap_usage; /* two words: the heap's size and its peak */
	zend_mm_heap *heap;       /* the one that heap_usage points into, or NULL */
	bool asks_heap;           /* its layout was a surprise, so every event asks the allocator */
	size_t heap_answer[2];    /* what heap_usage points to when it does not point into a heap */

	uint64_t start_ticks; /* with start_ns, the first of the two pairs that give the TSC's rate */
	uint64_t start_ns;

	uint64_t synced_ticks; /* when the system was last asked for the CPU time, and its answer */
	uint64_t synced_cpu_ns;
	int64_t owed_ticks;     /* CPU time that was used but not credited yet; negative if too much was */
	uint64_t cpu_gap_ticks; /* a shorter gap is all CPU time */

	bool ran_backwards;
	bool heap_was_replaced;
} xprof_meters;

/* The time from one reading of the clock to the next. */
typedef struct {
	uint64_t wall_ticks;
	uint64_t waiting_ticks;   /* the part of it that was spent off the CPU */
	uint64_t asking_ticks;    /* the CPU time that it then took to find that out */
	uint64_t preempted_ticks; /* and the time off the CPU meanwhile */
	uint64_t end_ticks;       /* after that */
} xprof_gap;

/* Of `flags`, XPROF_FLAG_CPU and XPROF_FLAG_MEMORY count. Returns the clock's first reading. */
uint64_t xprof_meters_start(xprof_meters *meters, uint32_t flags, bool use_tsc);

static zend_always_inline uint64_t xprof_meters_ticks(const xprof_meters *meters)
{
	return meters->use_tsc ? xprof_tsc_read() : xprof_os_monotonic_ns();
}

/* All time since the gap that was last asked about, and before this one, must have been taken for CPU time. */
xprof_gap xprof_meters_gap(xprof_meters *meters, uint64_t from_ticks, uint64_t to_ticks);

/* Brings `heap_usage` up to date, where it does not point into the running heap. */
void xprof_meters_check_heap(xprof_meters *meters);

/* The length of a tick, measured from the start until now. */
double xprof_meters_ns_per_tick(const xprof_meters *meters);

/* Rounds down, so that parts never add up to more than a whole. */
static inline int64_t xprof_ticks_to_ns(uint64_t ticks, double ns_per_tick)
{
	return (int64_t) ((double) (int64_t) ticks * ns_per_tick);
}

#endif
