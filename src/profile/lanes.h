/* Lanes of a timeline for what went on beside the program: the requests in curl_multi. */

#ifndef XPROF_PROFILE_LANES_H
#define XPROF_PROFILE_LANES_H

#include "src/profile/profile.h"

/* The main program's is always there. */
uint32_t xprof_lanes_count(const xprof_timeline *timeline);

/* Adds spans of depth 0, which come by start, in as few new lanes as keep them apart. False if memory ran out. */
bool xprof_lanes_add(xprof_timeline *timeline, xprof_span *spans, uint32_t count);

/* What a lane other than the main program's is called, before its number. The span is its first. */
static inline const char *xprof_lane_title(const xprof_profile *profile, const xprof_span *span)
{
	const bool is_request =
		span->function != XPROF_SPAN_SUSPENDED && profile->functions[span->function].kind == XPROF_KIND_HTTP;

	return is_request ? "Requests" : "Fiber";
}

#endif
