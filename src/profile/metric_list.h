/*
 * Every metric, in the order of an edge's keys: XPROF_METRIC(constant, the fields of its xprof_metric_info).
 * The files, the exports, the command and the report all learn of a metric from its row. Include it after defining
 * XPROF_METRIC.
 */

/* clang-format off */
XPROF_METRIC(XPROF_CT, .key = "ct", .unit = XPROF_UNIT_COUNT,
	.words = {"Calls", "calls", "calls", "Number of calls"},
	.columns = {{XPROF_CT, 1, "calls", "Calls", "Calls"}})
XPROF_METRIC(XPROF_WT, .key = "wt", .unit = XPROF_UNIT_NANOSECONDS,
	.words = {"Wall time", "time", "wall time", "Time on the clock"},
	.columns = {{XPROF_WT, 1, "wall", "Wall", "Wall time"}})
XPROF_METRIC(XPROF_CPU, .key = "cpu", .unit = XPROF_UNIT_NANOSECONDS, .flag = XPROF_FLAG_CPU,
	.words = {"CPU time", "CPU", "CPU time", "Time on the CPU, user plus system"},
	.columns = {{XPROF_CPU, 1, "cpu", "Cpu", "CPU time"}})
XPROF_METRIC(XPROF_MU, .key = "mu", .unit = XPROF_UNIT_BYTES, .flag = XPROF_FLAG_MEMORY, .is_signed = true,
	.words = {"Memory change", "memory", "change in memory",
		"Change in memory usage; negative where more was freed than taken"},
	.columns = {{XPROF_MU, 1, "memory_growth", "MemoryGrowth", "Memory growth"},
		{XPROF_MU, -1, "memory_shrinkage", "MemoryShrinkage", "Memory shrinkage"}})
XPROF_METRIC(XPROF_PMU, .key = "pmu", .unit = XPROF_UNIT_BYTES, .flag = XPROF_FLAG_MEMORY,
	.words = {"Peak growth", "peak", "growth of the memory peak", "Growth of the peak memory usage"},
	.columns = {{XPROF_PMU, 1, "peak_growth", "PeakGrowth", "Growth of the memory peak"}})
XPROF_METRIC(XPROF_ALLOC, .key = "alloc", .unit = XPROF_UNIT_BYTES, .flag = XPROF_FLAG_ALLOC,
	.words = {"Allocated", "alloc", "bytes allocated", "Bytes allocated, whether or not they were freed"},
	.columns = {{XPROF_ALLOC, 1, "alloc_space", "AllocSpace", "Bytes allocated"}})
XPROF_METRIC(XPROF_ALLOC_CT, .key = "alloc_ct", .unit = XPROF_UNIT_COUNT, .flag = XPROF_FLAG_ALLOC,
	.words = {"Allocations", "allocs", "blocks allocated", "Blocks allocated, whether or not they were freed"},
	.columns = {{XPROF_ALLOC_CT, 1, "alloc_objects", "AllocObjects", "Blocks allocated"}})
XPROF_METRIC(XPROF_LIVE, .key = "live", .unit = XPROF_UNIT_BYTES, .flag = XPROF_FLAG_HEAP,
	.words = {"Held at end", "live", "bytes held at the end", "Bytes still held at the end"},
	.columns = {{XPROF_LIVE, 1, "inuse_space", "InuseSpace", "Bytes held at the end"}})
XPROF_METRIC(XPROF_LIVE_CT, .key = "live_ct", .unit = XPROF_UNIT_COUNT, .flag = XPROF_FLAG_HEAP,
	.words = {"Blocks at end", "blocks", "blocks held at the end", "Blocks still held at the end"},
	.columns = {{XPROF_LIVE_CT, 1, "inuse_objects", "InuseObjects", "Blocks held at the end"}})
XPROF_METRIC(XPROF_AT_PEAK, .key = "at_peak", .unit = XPROF_UNIT_BYTES, .flag = XPROF_FLAG_HEAP,
	.words = {"Held at peak", "at peak", "bytes held at the peak", "Bytes held when the heap was at its largest"},
	.columns = {{XPROF_AT_PEAK, 1, "peak_space", "PeakSpace", "Bytes held at the peak"}})
/* clang-format on */
