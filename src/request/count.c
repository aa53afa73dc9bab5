#include "src/request/count.h"

#include "src/base/settings.h"
#include "src/engine/headroom.h"
#include "src/platform/os.h"
#include "src/request/log.h"
#include "src/request/outcome.h"
#include "src/spool/counter_write.h"

/* From xprof_count() to xprof_count_finish(). */
ZEND_TLS struct {
	xprof_buffer folder;
	xprof_error error;
	bool needs_folding;
} pending;

/* A failure is likely to last, so a worker logs one in so long. */
#define LOG_INTERVAL_NS UINT64_C(600000000000)

ZEND_TLS uint64_t quiet_until_ns;

static uint64_t microseconds(int64_t ns)
{
	return (uint64_t) MAX(ns, 0) / 1000;
}

void xprof_count(const xprof_request *request, xprof_text found_route, xprof_text place)
{
	const xprof_headroom headroom = xprof_headroom_begin();
	const uint64_t duration = microseconds(request->duration_ns);
	char host[XPROF_MAX_HOST_BYTES];
	xprof_buffer route = {0};
	uint64_t one = 1;
	const xprof_route_origin origin = xprof_request_find_route(request, found_route, &route);

	xprof_os_host(host, sizeof(host));
	const xprof_counter counter = {
		.names = {xprof_buffer_text(&route), xprof_buffer_text(&request->release), xprof_text_of(host)},
		.type = request->type,
		.failed = request->failed,
		.origin = origin,
		.first = (uint64_t) request->started_at_us,
		.last = (uint64_t) request->started_at_us,
		.max = duration,
		.total = duration,
		.cpu = microseconds(request->cpu_ns),
		.peak = (uint64_t) request->peak_bytes,
		.recorded = request->has_statements,
		.queries = (uint64_t) request->statements,
		.query_time = microseconds(request->statement_ns),
		.grown = (uint64_t) MAX(request->left_bytes, 0),
		.shrunk = (uint64_t) MAX(-request->left_bytes, 0),
		.buckets = &one,
		.first_bucket = xprof_counter_bucket_of(duration),
		.bucket_count = 1,
	};

	/* A process that is being killed has no time to fold. */
	pending.needs_folding = xprof_counters_append(place, counter, &pending.folder, &pending.error)
		&& !xprof_outcome_is_cut_off(request->ending);
	xprof_buffer_free(&route);
	xprof_headroom_end(headroom);
}

bool xprof_count_needs_folding(void)
{
	return pending.needs_folding;
}

void xprof_count_finish(bool is_quiet)
{
	if (pending.needs_folding) {
		const xprof_headroom headroom = xprof_headroom_begin();
		xprof_error error = {0};

		xprof_counters_fold(pending.folder.bytes, XPROF_SETTING(counters_days), &error);
		pending.error = xprof_failed(&error) ? error : pending.error;
		xprof_headroom_end(headroom);
	}
	if (xprof_failed(&pending.error) && pending.folder.length && !is_quiet
		&& xprof_os_monotonic_ns() >= quiet_until_ns) {
		quiet_until_ns = xprof_os_monotonic_ns() + LOG_INTERVAL_NS;
		xprof_log("xprof: cannot write the counters in %s: %s", pending.folder.bytes, pending.error.text);
	}
	xprof_buffer_free(&pending.folder);
	pending.error.text[0] = '\0';
	pending.needs_folding = false;
}
