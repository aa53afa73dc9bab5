#include "src/format/columns.h"

xprof_columns xprof_columns_of(const xprof_profile *profile)
{
	xprof_columns columns = {0};

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		const xprof_metric_info *info = xprof_profile_metric(profile, metric);

		for (int i = 0; xprof_profile_has(profile, metric) && i <= info->is_signed; i++) {
			columns.of[columns.count++] = &info->columns[i];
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
