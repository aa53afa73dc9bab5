#include "src/record/meters.h"

#include "src/base/layouts.h"
#include "src/profile/metric.h"

/* A thread cannot leave the CPU and come back within this time, so a shorter gap between two events is CPU time. */
#define CPU_GAP_NS 4000

/* Until the TSC's rate has been measured. Too low a guess costs only a system call. */
#define GUESSED_TICKS_PER_NS 1

/* Asking for the CPU time is imprecise by this much. More than this was used by other threads, and is not ours. */
#define MAX_OWED_GAPS 2

static void ask_heap(xprof_meters *meters)
{
	meters->heap_answer[0] = zend_memory_usage(false);
	meters->heap_answer[1] = zend_memory_peak_usage(false);
}

/* Reading the allocator's fields in place saves two calls an event, but only if they are where they should be. */
static void find_heap(xprof_meters *meters)
{
	zend_mm_heap *heap = zend_mm_get_heap();
	const size_t *usage = ((const xprof_heap_fields *) heap)->usage;

	ask_heap(meters);
	if (!xprof_layouts_refusal() && usage[0] == meters->heap_answer[0] && usage[1] == meters->heap_answer[1]) {
		meters->heap = heap;
		meters->heap_usage = usage;
	} else {
		meters->asks_heap = true;
	}
}

void xprof_meters_check_heap(xprof_meters *meters)
{
	if (meters->heap && UNEXPECTED(meters->heap != zend_mm_get_heap())) {
		/* Another extension changed heaps, and may have freed this one. */
		meters->heap = NULL;
		meters->heap_usage = meters->heap_answer;
		meters->heap_was_replaced = meters->asks_heap = true;
	}
	if (meters->asks_heap) {
		ask_heap(meters);
	}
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

uint64_t xprof_meters_start(xprof_meters *meters, uint32_t flags, bool use_tsc)
{
	*meters = (xprof_meters){
		.use_tsc = use_tsc,
		.use_cpu = (flags & XPROF_FLAG_CPU) != 0,
		.heap_usage = meters->heap_answer,
		.cpu_gap_ticks = flags & XPROF_FLAG_CPU ? (uint64_t) CPU_GAP_NS * GUESSED_TICKS_PER_NS : UINT64_MAX,
	};
	if (flags & XPROF_FLAG_MEMORY) {
		find_heap(meters);
	}
	/* This comes first, since a busy system often takes the CPU away here. */
	if (meters->use_cpu) {
		meters->synced_cpu_ns = xprof_os_cpu_ns();
	}
	if (use_tsc) {
		meters->start_ticks = read_pair(&meters->start_ns);
	} else {
		meters->start_ns = xprof_os_monotonic_ns();
	}
	return meters->synced_ticks = xprof_meters_ticks(meters);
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

/* Splits a long gap into CPU time and waiting. */
static xprof_gap split_gap(xprof_meters *meters, uint64_t from_ticks, uint64_t to_ticks)
{
	const int saved_errno = errno;
	const uint64_t cpu_ns = xprof_os_cpu_ns();
	const uint64_t now_ns = xprof_os_monotonic_ns();
	const uint64_t now_ticks = meters->use_tsc ? xprof_tsc_read() : now_ns;
	const double tick_ns = meters->use_tsc ? ns_per_tick(meters, now_ticks, now_ns) : 1.0;

	errno = saved_errno;
	meters->cpu_gap_ticks = (uint64_t) (CPU_GAP_NS / tick_ns);

	const int64_t wall_ticks = (int64_t) (to_ticks - from_ticks);
	const int64_t asking_ticks = MAX(0, (int64_t) (now_ticks - to_ticks));
	/* If asking took longer than this, the thread was off the CPU for the rest. */
	const int64_t asking_cpu_ticks = MIN(asking_ticks, (int64_t) meters->cpu_gap_ticks);
	const int64_t used_ticks = (int64_t) ((double) (int64_t) (cpu_ns - meters->synced_cpu_ns) / tick_ns);
	const int64_t credited_ticks = (int64_t) (from_ticks - meters->synced_ticks) + asking_cpu_ticks;
	const int64_t owed_ticks = meters->owed_ticks + used_ticks - credited_ticks;
	const int64_t credit_ticks = MAX(0, MIN(owed_ticks, wall_ticks));

	meters->owed_ticks = MIN(owed_ticks - credit_ticks, (int64_t) meters->cpu_gap_ticks * MAX_OWED_GAPS);
	meters->synced_ticks = now_ticks;
	meters->synced_cpu_ns = cpu_ns;
	return (xprof_gap){
		.wall_ticks = (uint64_t) wall_ticks,
		.waiting_ticks = (uint64_t) (wall_ticks - credit_ticks),
		.asking_ticks = (uint64_t) asking_cpu_ticks,
		.preempted_ticks = (uint64_t) (asking_ticks - asking_cpu_ticks),
		.end_ticks = now_ticks,
	};
}

xprof_gap xprof_meters_gap(xprof_meters *meters, uint64_t from_ticks, uint64_t to_ticks)
{
	if (UNEXPECTED((int64_t) (to_ticks - from_ticks) < 0)) {
		meters->ran_backwards = true;
		meters->synced_ticks += to_ticks - from_ticks;
		return (xprof_gap){.end_ticks = to_ticks};
	}
	if (to_ticks - from_ticks >= meters->cpu_gap_ticks) {
		return split_gap(meters, from_ticks, to_ticks);
	}
	return (xprof_gap){.wall_ticks = to_ticks - from_ticks, .end_ticks = to_ticks};
}
