/* When things ran, for XPROF_FLAG_TIMELINE. Times are from the start of the profile, on the same scale as `wt`. */

#ifndef XPROF_PROFILE_TIMELINE_H
#define XPROF_PROFILE_TIMELINE_H

#include "php_xprof.h"

/* In place of a span's function: the lane's fiber was suspended, in the span that encloses this one. */
#define XPROF_SPAN_SUSPENDED UINT32_MAX
#define XPROF_SUSPENDED_NAME "{suspended}"

/*
 * One call, or a run of short calls of one function from one caller, joined. Within a lane spans never overlap in
 * part, and a span lies inside one of each smaller depth.
 */
typedef struct {
	int64_t at_ns;
	int64_t wall_ns;
	uint32_t function;
	uint32_t depth; /* 0 for main(), and for the function of a fiber */
	uint32_t lane;  /* 0 for the main program; fibers count from 1, and the requests in curl_multi follow them */
	uint32_t calls; /* 0 for a suspension, or for more of a call that is counted elsewhere */
} xprof_span;

/* The most memory that was in use from this moment until the next point. */
typedef struct {
	int64_t at_ns;
	int64_t bytes; /* as memory_get_usage() gives it */
} xprof_memory_point;

/* Owns its arrays, which come from malloc(). */
typedef struct {
	xprof_span *spans;          /* by start, and then by depth */
	xprof_memory_point *memory; /* by time; none without XPROF_FLAG_MEMORY */
	uint32_t span_count;
	uint32_t memory_count;
	int64_t complete_from_ns; /* every call that took this long or longer has a span of its own */
} xprof_timeline;

#endif
