/*
 * A request is one unit of work: a web request, a job, a test or a script. A thread has one open at a time
 * (automatic.h). A profile that the program or `xprof attach` starts has a request of its own, which is never counted.
 *
 * Its source fills it in: first the SAPI (sapi.h), then whoever knows better, such as the program. Texts are scrubbed
 * as they are set. It is completed before the policy looks at it (policy.h), and a profile saves it as data.
 */

#ifndef XPROF_REQUEST_REQUEST_H
#define XPROF_REQUEST_REQUEST_H

#include "src/profile/profile.h"
#include "src/request/trace_id.h"
#include "src/spool/counter.h"

#define XPROF_MAX_SUBJECT_BYTES 2000

/* What a source says of a request's end, beyond what PHP itself knows. */
typedef struct {
	bool has_status;
	int32_t status;
	bool failed;
} xprof_reported_end;

typedef struct {
	xprof_request_type type;
	xprof_buffer subject; /* method and path, or command */
	xprof_buffer route;   /* empty unless the source knows it; a rule or a label may give one to the profile */
	xprof_buffer release;
	xprof_buffer root; /* root.h */
	xprof_trace_id trace_id;
	xprof_reported_end reported;
	bool is_open;
	bool is_route_a_label; /* which nothing else replaces */
	int64_t started_at_us; /* since the Unix epoch */
	uint64_t started_ns;
	uint64_t started_cpu_ns;
	uint64_t cached_lines_at_start;
	size_t started_bytes;
	size_t bytes_to_free; /* what a job's own variables still hold as it ends */

	/* Set by xprof_request_complete(). */
	xprof_ending ending;
	bool has_status;
	int32_t status; /* the HTTP status, or a script's exit status */
	bool failed;
	bool is_cold; /* it was slowed by filling opcache, as the first after a reload are */
	int64_t duration_ns;
	int64_t cpu_ns;
	int64_t peak_bytes;
	int64_t left_bytes; /* by how much a job, or a worker's request, has grown the heap; else 0 */

	/* Of SQL statements, if they were recorded to the end. */
	bool has_statements;
	int64_t statements;
	int64_t statement_ns;
} xprof_request;

/* The thread's. */
xprof_request *xprof_request_current(void);

/* Replaces the request by a new one, as the SAPI describes it now. */
void xprof_request_begin(xprof_request *request);

void xprof_request_set_web(xprof_request *request, xprof_text method, xprof_text uri, xprof_text traceparent);
void xprof_request_set_route(xprof_request *request, xprof_text route);

/* Takes note of the labels `route` and `release`. */
void xprof_request_label(xprof_request *request, xprof_text key, xprof_text value);

/* Appends the route of a request that has no other: its path or its command, without ids. */
void xprof_route_of_subject(xprof_buffer *out, xprof_text subject);

/* Appends the request's own route, or else a rule's `found_route`, or else that. */
xprof_route_origin xprof_request_find_route(const xprof_request *request, xprof_text found_route, xprof_buffer *route);

/* Works out how the request has gone. It may be called again, as for a snapshot. */
const xprof_request *xprof_request_complete(xprof_request *request, xprof_ending ending, int64_t duration_ns);

/* Copies a completed request into the profile's metadata. */
void xprof_request_describe(const xprof_request *request, xprof_profile *profile);

void xprof_request_free(xprof_request *request);

#endif
