#include "src/format/columns.h"

static const xprof_column samples = {XPROF_CT, 1, "samples", "Samples", "Samples"};

static const xprof_column all_columns[] = {
	{XPROF_CT, 1, "calls", "Calls", "Calls"},
	{XPROF_WT, 1, "wall", "Wall", "Wall time"},
	{XPROF_CPU, 1, "cpu", "Cpu", "CPU time"},
	{XPROF_MU, 1, "memory_growth", "MemoryGrowth", "Memory growth"},
	{XPROF_MU, -1, "memory_shrinkage", "MemoryShrinkage", "Memory shrinkage"},
	{XPROF_PMU, 1, "peak_growth", "PeakGrowth", "Growth of the memory peak"},
	{XPROF_ALLOC, 1, "alloc_space", "AllocSpace", "Bytes allocated"},
	{XPROF_ALLOC_CT, 1, "alloc_objects", "AllocObjects", "Blocks allocated"},
	{XPROF_LIVE, 1, "inuse_space", "InuseSpace", "Bytes held at the end"},
	{XPROF_LIVE_CT, 1, "inuse_objects", "InuseObjects", "Blocks held at the end"},
	{XPROF_AT_PEAK, 1, "peak_space", "PeakSpace", "Bytes held at the peak"},
};

/* A metric without a column would be left out of other tools' formats without a word. */
typedef char every_metric_has_a_column[XPROF_COUNT_OF(all_columns) == XPROF_METRIC_COUNT + 1 ? 1 : -1];

xprof_columns xprof_columns_of(const xprof_profile *profile)
{
	xprof_columns columns = {{xprof_profile_is_sampled(profile) ? &samples : all_columns}, 1};

	for (size_t i = 1; i < XPROF_COUNT_OF(all_columns); i++) {
		if (xprof_profile_has(profile, all_columns[i].metric)) {
			columns.of[columns.count++] = &all_columns[i];
		}
	}
	return columns;
}

int xprof_columns_find(const xprof_columns *columns, xprof_metric metric)
{
	int position = columns->count - 1;

	while (position > 0 && (columns->of[position]->metric != metric || columns->of[position]->sign < 0)) {
		position--;
	}
	return position;
}
