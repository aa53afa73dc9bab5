/*
 * The running totals that are read when a frame opens and closes.
 *
 * A frame's cost is its closing reading less its opening one, so a node subtracts the meters on entry and adds them
 * on exit, and nothing else has to be remembered. The arithmetic is unsigned and wraps.
 */

#ifndef XPROF_RECORD_METERS_H
#define XPROF_RECORD_METERS_H

#include "src/platform/os.h"
#include "src/platform/tsc.h"

typedef struct {
	uint64_t bytes;
	uint64_t blocks;
} xprof_allocations;

typedef struct {
	uint64_t wall_ticks;
	uint64_t waiting_ticks; /* spent off the CPU. It seldom moves, and CPU time is the wall time less this */
	uint64_t peak_bytes;    /* all rises of the heap's peak, so it also rises after memory_reset_peak_usage() */
	uint64_t memory_bytes;
	xprof_allocations allocated;
} xprof_readings;

/* The first two have code of their own on the hot path. */
typedef enum {
	XPROF_METERS_TSC,           /* wall time only */
	XPROF_METERS_TSC_AND_USAGE, /* CPU time and memory too */
	XPROF_METERS_ANY,
} xprof_meters_mode;

typedef struct {
	uint8_t mode; /* xprof_meters_mode */
	bool use_tsc; /* else a tick is a nanosecond of the monotonic clock */
	bool use_cpu;
	uint64_t long_gap_ticks;  /* after a longer gap between two events, xprof_meters_refresh() runs */
	const size_t *heap_usage; /* two words: the heap's size and its peak */
	size_t heap_peak_bytes;   /* as last seen */
	xprof_readings now; /* as of the last event; not kept up with XPROF_METERS_TSC. The allocator adds to `allocated` */

	zend_mm_heap *heap;    /* the one that heap_usage points into, or NULL */
	bool asks_heap;        /* its layout was a surprise, so every event asks the allocator */
	size_t heap_answer[2]; /* what heap_usage points to when it does not point into a heap */

	uint64_t start_ticks; /* with start_ns, the first of the two pairs that give the TSC's rate */
	uint64_t start_ns;

	uint64_t synced_ticks; /* when the system was last asked for the CPU time, and its answer */
	uint64_t synced_cpu_ns;
	int64_t owed_ticks; /* CPU time that was used but not credited yet; negative if too much was */
	uint64_t cpu_gap_ticks;

	bool ran_backwards;
	bool heap_was_replaced;
} xprof_meters;

/* Of `flags`, XPROF_FLAG_CPU, XPROF_FLAG_MEMORY and XPROF_FLAG_ALLOC count. */
void xprof_meters_start(xprof_meters *meters, uint32_t flags, bool use_tsc);

/* Brings the meters that seldom move up to date. That takes time, so it returns the ticks to use for `now_ticks`. */
uint64_t xprof_meters_refresh(xprof_meters *meters, uint64_t now_ticks);

/* Reads all meters, for the paths that are not hot. */
xprof_readings xprof_meters_read(xprof_meters *meters);

/* The length of a tick, measured from the start until now. */
double xprof_meters_ns_per_tick(const xprof_meters *meters);

/* In the following, `sign` is -1 when a frame opens and 1 when it closes. */

static zend_always_inline void xprof_readings_add_usage(xprof_readings *total, const xprof_readings *readings, int sign)
{
	total->wall_ticks += readings->wall_ticks * (uint64_t) sign;
	total->waiting_ticks += readings->waiting_ticks * (uint64_t) sign;
	total->peak_bytes += readings->peak_bytes * (uint64_t) sign;
	total->memory_bytes += readings->memory_bytes * (uint64_t) sign;
}

static zend_always_inline void xprof_readings_add(xprof_readings *total, const xprof_readings *readings, int sign)
{
	xprof_readings_add_usage(total, readings, sign);
	total->allocated.bytes += readings->allocated.bytes * (uint64_t) sign;
	total->allocated.blocks += readings->allocated.blocks * (uint64_t) sign;
}

static zend_always_inline void xprof_meters_update(xprof_meters *meters, uint64_t now_ticks)
{
	if (UNEXPECTED(now_ticks - meters->now.wall_ticks >= meters->long_gap_ticks)
		|| UNEXPECTED(meters->heap_usage[1] != meters->heap_peak_bytes)) {
		now_ticks = xprof_meters_refresh(meters, now_ticks);
	}
	meters->now.wall_ticks = now_ticks;
	meters->now.memory_bytes = meters->heap_usage[0];
}

/* Works in any mode, and leaves the reading in `now`. */
void xprof_meters_charge_any(xprof_meters *meters, xprof_readings *total, int sign);

static zend_always_inline void xprof_meters_charge(xprof_meters *meters, xprof_readings *total, int sign)
{
	if (meters->mode == XPROF_METERS_TSC) {
		total->wall_ticks += xprof_tsc_read() * (uint64_t) sign;
	} else if (EXPECTED(meters->mode == XPROF_METERS_TSC_AND_USAGE)) {
		xprof_meters_update(meters, xprof_tsc_read());
		xprof_readings_add_usage(total, &meters->now, sign);
	} else {
		xprof_meters_charge_any(meters, total, sign);
	}
}

#endif
