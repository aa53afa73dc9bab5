/* The timeline of any profile that has an order in time: the recorded one, or else one made from the samples. */

#ifndef XPROF_PROFILE_SPANS_H
#define XPROF_PROFILE_SPANS_H

#include "src/profile/profile.h"

/* From samples, no more spans than this are made, besides one stack's. The shortest are left out. */
#define XPROF_MAX_SAMPLED_SPANS 100000

static inline bool xprof_profile_has_time_order(const xprof_profile *profile)
{
	return profile->timeline.span_count || profile->sample_count;
}

/* Valid as long as the profile and the arena. Empty without an order in time, or if memory ran out. */
xprof_timeline xprof_timeline_of(const xprof_profile *profile, xprof_arena *arena);

static inline int64_t xprof_span_end_ns(const xprof_span *span)
{
	return span->at_ns + span->wall_ns;
}

/* The spans by lane, and within one in their own order. */
const xprof_span **xprof_spans_by_lane(const xprof_timeline *timeline, xprof_arena *arena);

/* Both ends are rounded, and not the length, so that a span stays inside its caller's. */
static inline int64_t xprof_span_wall_us(const xprof_span *span)
{
	return xprof_span_end_ns(span) / 1000 - span->at_ns / 1000;
}

xprof_text xprof_span_name(const xprof_profile *profile, const xprof_span *span);

/* The name of its function's kind, or "suspended". */
const char *xprof_span_kind(const xprof_profile *profile, const xprof_span *span);

#endif
