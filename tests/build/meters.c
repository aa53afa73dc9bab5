/* Drives src/record/meters.c with clocks of its own, to check what a real clock can only suggest. */

#include "src/profile/metric.h"
#include "src/record/meters.h"

#define SYSTEM_CALL_NS 1000

static uint64_t wall_ns = 1000000, cpu_ns;
static int system_calls, failures;
static xprof_meters meters;

uint64_t xprof_os_monotonic_ns(void)
{
	return wall_ns;
}

uint64_t xprof_os_cpu_ns(void)
{
	system_calls++;
	wall_ns += SYSTEM_CALL_NS;
	return cpu_ns += SYSTEM_CALL_NS;
}

/* Without XPROF_FLAG_MEMORY nothing asks these. */

zend_mm_heap *zend_mm_get_heap(void)
{
	abort();
}

size_t zend_memory_usage(bool real_usage)
{
	abort();
}

size_t zend_memory_peak_usage(bool real_usage)
{
	abort();
}

/* Lets time pass from one event to the next, and compares what the gap between them is taken for. */
static void expect_gap(const char *what, int64_t busy_ns, int64_t away_ns, int64_t charged_ns, int64_t waiting_ns)
{
	const uint64_t from_ns = wall_ns;

	wall_ns += (uint64_t) (busy_ns + away_ns);
	cpu_ns += (uint64_t) busy_ns;

	const xprof_gap gap = xprof_meters_gap(&meters, from_ns, wall_ns);
	const int64_t total_ns = (int64_t) (gap.wall_ticks + gap.asking_ticks + gap.preempted_ticks);

	if (total_ns != charged_ns || (int64_t) gap.waiting_ticks != waiting_ns || gap.end_ticks != wall_ns
		|| gap.wall_ticks != (uint64_t) MAX(0, busy_ns + away_ns)) {
		printf("%s: charged %" PRId64 " ns, of which %" PRIu64 " waiting\n", what, total_ns, gap.waiting_ticks);
		failures++;
	}
}

static void expect(const char *what, bool holds)
{
	if (!holds) {
		printf("not so: %s\n", what);
		failures++;
	}
}

int main(void)
{
	xprof_meters_start(&meters, XPROF_FLAG_CPU, false);
	system_calls = 0;
	expect_gap("a short gap", 3000, 0, 3000, 0);
	expect("a short gap makes no system call", system_calls == 0);

	expect_gap("a long gap pays for its system call", 20000, 0, 20000 + SYSTEM_CALL_NS, 0);
	expect_gap("the gap after it does not", 10, 0, 10, 0);
	expect_gap("a wait", 2000, 50000, 52000 + SYSTEM_CALL_NS, 50000);

	expect_gap("a short wait passes for CPU time", 0, 3000, 3000, 0);
	expect_gap("and the next long gap makes up for it", 10000, 0, 10000 + SYSTEM_CALL_NS, 3000);

	cpu_ns += 1000000;
	expect_gap("other threads' CPU time never exceeds the gap", 10000, 0, 10000 + SYSTEM_CALL_NS, 0);

	expect("the clock has not run backwards", !meters.ran_backwards);
	expect_gap("a step back takes no time", 0, -500, 0, 0);
	expect("a step back is noticed", meters.ran_backwards);
	return failures > 0;
}
