#include "src/profile/metric.h"

const xprof_metric_info xprof_metrics[XPROF_METRIC_COUNT] = {
#define XPROF_METRIC(constant, ...) [constant] = {__VA_ARGS__},
#include "src/profile/metric_list.h"
#undef XPROF_METRIC
};

const xprof_metric_info xprof_sample_count_metric = {
	.key = "ct",
	.unit = XPROF_UNIT_COUNT,
	.words = {"Samples", "samples", "samples", "Number of samples"},
	.columns = {{XPROF_CT, 1, "samples", "Samples", "Samples"}},
};

xprof_metric xprof_metric_named(xprof_text key)
{
	int metric = 0;

	while (metric < XPROF_METRIC_COUNT && !xprof_text_is(key, xprof_metrics[metric].key)) {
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
