/* What a profile can measure, and the flags that ask for it. */

#ifndef XPROF_PROFILE_METRIC_H
#define XPROF_PROFILE_METRIC_H

#include "src/base/text.h"

/* The XPROF_FLAGS_* constants. */
typedef enum {
	XPROF_FLAG_NO_BUILTINS = 1 << 0,
	XPROF_FLAG_CPU = 1 << 1,
	XPROF_FLAG_MEMORY = 1 << 2,
	XPROF_FLAG_STACKS = 1 << 3,
	XPROF_FLAG_ALLOC = 1 << 4,
	XPROF_FLAG_HEAP = 1 << 5,
	XPROF_FLAG_GC = 1 << 6,
	XPROF_FLAG_IO = 1 << 7,
	XPROF_FLAG_SAMPLE = 1 << 8,
	XPROF_FLAG_NO_OVERHEAD = 1 << 9,
	XPROF_FLAG_TIMELINE = 1 << 10,
	XPROF_FLAG_FRAMEWORK = 1 << 11,
	XPROF_FLAG_HOLDERS = 1 << 12,
} xprof_flag;

typedef enum {
#define XPROF_METRIC(constant, ...) constant,
#include "src/profile/metric_list.h"
#undef XPROF_METRIC
	XPROF_METRIC_COUNT
} xprof_metric;

#define XPROF_METRIC_BIT(metric) (1u << (metric))

typedef enum {
	XPROF_UNIT_COUNT,
	XPROF_UNIT_NANOSECONDS, /* PHP code sees microseconds */
	XPROF_UNIT_BYTES,
} xprof_unit;

/* What people call a metric. */
typedef struct {
	const char *title;       /* for a heading or a menu */
	const char *label;       /* for the head of a narrow column */
	const char *description; /* for the middle of a sentence */
	const char *help;        /* for a tooltip */
} xprof_metric_words;

/* A metric as other tools take it, which is never negative. */
typedef struct {
	xprof_metric metric;
	int sign;          /* -1 for the losses of a signed metric */
	const char *name;  /* as pprof names a sample type */
	const char *event; /* as callgrind does */
	const char *title;
} xprof_column;

typedef struct {
	const char *key; /* as PHP code sees it */
	xprof_unit unit;
	uint32_t flag;  /* the flag that records it; 0 for always */
	bool is_signed; /* whether it can be negative */
	xprof_metric_words words;
	xprof_column columns[2]; /* the second only if it is signed */
} xprof_metric_info;

extern const xprof_metric_info xprof_metrics[XPROF_METRIC_COUNT];

/* XPROF_CT, where it counts samples. */
extern const xprof_metric_info xprof_sample_count_metric;

/*
 * One figure for each metric; 0 where it was not recorded. All are inclusive of callees, but for XPROF_CT in a traced
 * profile, which counts the calls themselves. In a sampled profile it counts samples, inclusively.
 */
typedef struct {
	int64_t of[XPROF_METRIC_COUNT];
} xprof_costs;

/* The metric with this key, or XPROF_METRIC_COUNT. */
xprof_metric xprof_metric_named(xprof_text key);

/* The set of metrics that these flags record, as XPROF_METRIC_BITs. */
uint32_t xprof_metrics_of_flags(uint32_t flags);

static inline void xprof_costs_add(xprof_costs *__restrict sum, const xprof_costs *costs)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		sum->of[metric] += costs->of[metric];
	}
}

static inline xprof_costs xprof_costs_times(const xprof_costs *costs, int64_t factor)
{
	xprof_costs product;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		product.of[metric] = costs->of[metric] * factor;
	}
	return product;
}

/* A figure in the unit that PHP code sees. Times are rounded down, so that parts never add up to more than a whole. */
static inline int64_t xprof_metric_public_value(xprof_metric metric, int64_t value)
{
	return xprof_metrics[metric].unit == XPROF_UNIT_NANOSECONDS ? value / 1000 : value;
}

#endif
