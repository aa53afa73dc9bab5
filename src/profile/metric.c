#include "src/profile/metric.h"

const xprof_metric_info xprof_metrics[XPROF_METRIC_COUNT] = {
	[XPROF_CT] = {"ct", XPROF_UNIT_COUNT, 0, false},
	[XPROF_WT] = {"wt", XPROF_UNIT_NANOSECONDS, 0, false},
	[XPROF_CPU] = {"cpu", XPROF_UNIT_NANOSECONDS, XPROF_FLAG_CPU, false},
	[XPROF_MU] = {"mu", XPROF_UNIT_BYTES, XPROF_FLAG_MEMORY, true},
	[XPROF_PMU] = {"pmu", XPROF_UNIT_BYTES, XPROF_FLAG_MEMORY, false},
	[XPROF_ALLOC] = {"alloc", XPROF_UNIT_BYTES, XPROF_FLAG_ALLOC, false},
	[XPROF_ALLOC_CT] = {"alloc_ct", XPROF_UNIT_COUNT, XPROF_FLAG_ALLOC, false},
	[XPROF_LIVE] = {"live", XPROF_UNIT_BYTES, XPROF_FLAG_HEAP, false},
	[XPROF_LIVE_CT] = {"live_ct", XPROF_UNIT_COUNT, XPROF_FLAG_HEAP, false},
	[XPROF_AT_PEAK] = {"at_peak", XPROF_UNIT_BYTES, XPROF_FLAG_HEAP, false},
};

xprof_metric xprof_metric_named(xprof_text key)
{
	int metric = 0;

	while (metric < XPROF_METRIC_COUNT && !xprof_text_equals(key, xprof_text_of(xprof_metrics[metric].key))) {
		metric++;
	}
	return metric;
}

uint32_t xprof_metrics_of_flags(uint32_t flags)
{
	uint32_t metrics = 0;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!xprof_metrics[metric].flag || (flags & xprof_metrics[metric].flag)) {
			metrics |= XPROF_METRIC_BIT(metric);
		}
	}
	return metrics;
}
