/* A profile's metrics as other tools take them: never negative, so `mu` is two columns, growth and shrinkage. */

#ifndef XPROF_FORMAT_COLUMNS_H
#define XPROF_FORMAT_COLUMNS_H

#include "src/profile/profile.h"

typedef struct {
	const xprof_column *of[XPROF_METRIC_COUNT * 2];
	int count;
} xprof_columns;

/* Those that the profile has, in the order of its metrics. */
xprof_columns xprof_columns_of(const xprof_profile *profile);

/* The position of the metric's first column. */
int xprof_columns_find(const xprof_columns *columns, xprof_metric metric);

/* Give it self costs: a gain and a loss that were summed can no longer be told apart. */
static inline int64_t xprof_column_value(const xprof_column *column, const xprof_costs *self)
{
	return MAX(0, self->of[column->metric] * column->sign);
}

#endif
