#include "src/record/meters.h"

#include "src/profile/metric.h"

/* A thread cannot leave the CPU and come back within this time, so a shorter gap between two events is CPU time. */
#define CPU_GAP_NS 4000

/* Until the TSC's rate has been measured. Too low a guess costs only a system call. */
#define GUESSED_TICKS_PER_NS 1

/* Asking for the CPU time is imprecise by this much. More than this was used by other threads, and is not ours. */
#define MAX_OWED_GAPS 2

/* The allocator's private struct starts with two words of settings; then come its size and its peak. */
#define HEAP_USAGE_WORD 2

static void ask_heap(xprof_meters *meters)
{
	meters->heap_answer[0] = zend_memory_usage(false);
	meters->heap_answer[1] = zend_memory_peak_usage(false);
}

/* Reading the allocator's fields in place saves two calls an event, but only if they are where they should be. */
static void find_heap(xprof_meters *meters)
{
	zend_mm_heap *heap = zend_mm_get_heap();
	const size_t *usage = (const size_t *) heap + HEAP_USAGE_WORD;

	ask_heap(meters);
	meters->heap_peak_bytes = meters->heap_answer[1];
	if (usage[0] == meters->heap_answer[0] && usage[1] == meters->heap_answer[1]) {
		meters->heap = heap;
		meters->heap_usage = usage;
	} else {
		meters->asks_heap = true;
	}
}

static void set_long_gap(xprof_meters *meters)
{
	/* A clock that steps back shows as a gap of more than half the range. */
	uint64_t gap_ticks = meters->use_cpu ? meters->cpu_gap_ticks : (uint64_t) INT64_MAX;

	meters->long_gap_ticks = meters->asks_heap ? 0 : gap_ticks;
}

/* Reads both clocks at one moment. The closest of three tries leaves out a page fault or a task switch. */
static uint64_t read_pair(uint64_t *ns)
{
	uint64_t best_ticks = 0, best_spread = UINT64_MAX;

	for (int attempt = 0; attempt < 3; attempt++) {
		uint64_t before = xprof_tsc_read();
		uint64_t now_ns = xprof_os_monotonic_ns();
		uint64_t spread = xprof_tsc_read() - before;

		if (spread <= best_spread) {
			best_spread = spread;
			best_ticks = before + spread / 2;
			*ns = now_ns;
		}
	}
	return best_ticks;
}

static zend_always_inline uint64_t read_ticks(const xprof_meters *meters)
{
	return meters->use_tsc ? xprof_tsc_read() : xprof_os_monotonic_ns();
}

static xprof_meters_mode mode_of(uint32_t flags, bool use_tsc)
{
	if (!use_tsc || (flags & XPROF_FLAG_ALLOC)) {
		return XPROF_METERS_ANY;
	}
	return flags & (XPROF_FLAG_CPU | XPROF_FLAG_MEMORY) ? XPROF_METERS_TSC_AND_USAGE : XPROF_METERS_TSC;
}

void xprof_meters_start(xprof_meters *meters, uint32_t flags, bool use_tsc)
{
	*meters = (xprof_meters){
		.mode = mode_of(flags, use_tsc),
		.use_tsc = use_tsc,
		.use_cpu = (flags & XPROF_FLAG_CPU) != 0,
		.heap_usage = meters->heap_answer,
		.cpu_gap_ticks = (uint64_t) CPU_GAP_NS * GUESSED_TICKS_PER_NS,
	};
	if (flags & XPROF_FLAG_MEMORY) {
		find_heap(meters);
	}
	set_long_gap(meters);
	if (use_tsc) {
		meters->start_ticks = read_pair(&meters->start_ns);
	}
	if (meters->use_cpu) {
		meters->synced_cpu_ns = xprof_os_cpu_ns();
	}
	meters->synced_ticks = meters->now.wall_ticks = read_ticks(meters);
}

static double ns_per_tick(const xprof_meters *meters, uint64_t now_ticks, uint64_t now_ns)
{
	int64_t ticks = (int64_t) (now_ticks - meters->start_ticks);

	if (ticks <= 0 || now_ns == meters->start_ns) {
		return 1.0 / GUESSED_TICKS_PER_NS;
	}
	return (double) (now_ns - meters->start_ns) / (double) ticks;
}

double xprof_meters_ns_per_tick(const xprof_meters *meters)
{
	uint64_t now_ns = 0;

	if (!meters->use_tsc) {
		return 1.0;
	}
	uint64_t now_ticks = read_pair(&now_ns);
	return ns_per_tick(meters, now_ticks, now_ns);
}

/*
 * Splits a long gap into CPU time and waiting. The short gaps since the last time all counted as CPU time.
 *
 * Returns the gap's end, which is after the system call: the next gap may be a thousand times shorter than that call.
 */
static uint64_t split_gap(xprof_meters *meters)
{
	uint64_t cpu_ns = xprof_os_cpu_ns();
	uint64_t now_ns = xprof_os_monotonic_ns();
	uint64_t now_ticks = meters->use_tsc ? xprof_tsc_read() : now_ns;
	double tick_ns = meters->use_tsc ? ns_per_tick(meters, now_ticks, now_ns) : 1.0;
	int64_t gap_ticks = MAX(0, (int64_t) (now_ticks - meters->now.wall_ticks));
	int64_t used_ticks = (int64_t) ((double) (int64_t) (cpu_ns - meters->synced_cpu_ns) / tick_ns);
	int64_t credited_ticks = (int64_t) (meters->now.wall_ticks - meters->synced_ticks);
	int64_t owed_ticks = meters->owed_ticks + used_ticks - credited_ticks;
	int64_t credit_ticks = MAX(0, MIN(owed_ticks, gap_ticks));

	meters->now.waiting_ticks += (uint64_t) (gap_ticks - credit_ticks);
	meters->cpu_gap_ticks = (uint64_t) (CPU_GAP_NS / tick_ns);
	meters->owed_ticks = MIN(owed_ticks - credit_ticks, (int64_t) meters->cpu_gap_ticks * MAX_OWED_GAPS);
	meters->synced_ticks = now_ticks;
	meters->synced_cpu_ns = cpu_ns;
	set_long_gap(meters);
	return now_ticks;
}

uint64_t xprof_meters_refresh(xprof_meters *meters, uint64_t now_ticks)
{
	int64_t gap_ticks = (int64_t) (now_ticks - meters->now.wall_ticks);

	if (gap_ticks < 0) {
		meters->ran_backwards = true;
	} else if (meters->use_cpu && (uint64_t) gap_ticks >= meters->cpu_gap_ticks) {
		int saved_errno = errno;

		now_ticks = split_gap(meters);
		errno = saved_errno;
	}
	if (meters->asks_heap) {
		ask_heap(meters);
	}
	size_t peak_bytes = meters->heap_usage[1];
	if (peak_bytes > meters->heap_peak_bytes) {
		meters->now.peak_bytes += peak_bytes - meters->heap_peak_bytes;
	}
	meters->heap_peak_bytes = peak_bytes;
	return now_ticks;
}

xprof_readings xprof_meters_read(xprof_meters *meters)
{
	if (meters->heap && meters->heap != zend_mm_get_heap()) {
		/* Another extension changed heaps, and may have freed this one. The last figures stand. */
		meters->heap_answer[0] = (size_t) meters->now.memory_bytes;
		meters->heap_answer[1] = meters->heap_peak_bytes;
		meters->heap_usage = meters->heap_answer;
		meters->heap = NULL;
		meters->heap_was_replaced = true;
	}
	xprof_meters_update(meters, read_ticks(meters));
	return meters->now;
}

void xprof_meters_charge_any(xprof_meters *meters, xprof_readings *total, int sign)
{
	xprof_meters_update(meters, read_ticks(meters));
	if (sign < 0) {
		xprof_readings_add(total, &meters->now, -1);
	} else {
		xprof_readings_add(total, &meters->now, 1);
	}
}
