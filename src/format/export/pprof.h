/* A profile as several pprof files that add up to it, for a store that limits the size of an upload. */

#ifndef XPROF_FORMAT_EXPORT_PPROF_H
#define XPROF_FORMAT_EXPORT_PPROF_H

#include "src/format/output.h"
#include "src/profile/profile.h"

typedef struct {
	uint32_t metrics;      /* XPROF_METRIC_BITs; those that the profile lacks are left out */
	int64_t max_samples;   /* in one part */
	int64_t max_bytes;     /* in one part, before compression; a part with a single sample may have more */
	int64_t max_depth;     /* the cost of deeper frames goes to their caller at this depth */
	int64_t started_at_us; /* of the first part */
	double scale;          /* what every cost is multiplied by */
} xprof_pprof_split;

/* Gives each part to `take`, whole. The same limits always give the same parts. False if memory ran out. */
bool xprof_pprof_write_parts(
	const xprof_profile *profile, const xprof_pprof_split *split, xprof_drain take, void *target);

#endif
