#include "src/probes/io/multi.h"

#include "src/probes/io/backtrace.h"
#include "src/probes/io/curl.h"
#include "src/probes/io/repeats.h"
#include "src/probes/io/state.h"
#include "src/profile/lanes.h"
#include "src/record/meters.h"
#include "src/record/moments.h"

#define MAX_SPANS 4096

typedef struct request_span request_span;
typedef struct multi_handle multi_handle;
typedef struct transfer transfer;

struct request_span {
	request_span *older;
	uint64_t at_ticks;  /* UINT64_MAX until the log is folded */
	uint64_t end_ticks; /* likewise; when it was found to be over, which bounds it where overhead is taken out */
	int64_t duration_ns;
	xprof_symbol symbol;
};

/* A request, from when its handle is added until it is known to be over. */
struct transfer {
	multi_handle *multi; /* NULL once it is over */
	transfer *newer;
	transfer *older;
	uint32_t handle_id;
	xprof_io_work work;
	bool has_started;
	bool has_overlapped;
	uint64_t start_ticks;
	int64_t duration_ns; /* as much as its backtrace has been given */
	request_span *span;
};

struct multi_handle {
	transfer *newest;
	uint64_t driven_ticks; /* when it last ran or waited */
	enum {
		OLDER_UNKNOWN, /* it was made before the recording, and has not run since */
		OLDER_RUNNING,
		OLDER_NONE,
	} older_requests; /* those that were added before the recording */
};

static multi_handle *multi_of(const zend_object *object)
{
	return xprof_io_entry_of(&xprof_io.multi.handles, object, sizeof(multi_handle));
}

static transfer *transfer_of(const zend_object *handle)
{
	return xprof_io_entry_of(&xprof_io.multi.transfers, handle, sizeof(transfer));
}

/* If libcurl gives no duration, the request is taken to have lasted until its multi handle last ran. */
static void update_duration(transfer *request, zend_object *handle)
{
	if (!request->has_started) {
		return;
	}
	int64_t duration_ns = handle ? xprof_io_curl_duration_ns(handle) : 0;

	if (duration_ns <= 0 && request->multi->driven_ticks > request->start_ticks) {
		duration_ns =
			xprof_ticks_to_ns(request->multi->driven_ticks - request->start_ticks, xprof_recorder_ns_per_tick());
	}
	xprof_io_backtrace_add_duration(request->work.backtrace, duration_ns - request->duration_ns);
	request->duration_ns = duration_ns;
	if (request->span) {
		request->span->duration_ns = duration_ns;
	}
}

static void end_transfer(transfer *request, zend_object *handle)
{
	if (!request || !request->multi) {
		return;
	}
	update_duration(request, handle);
	if (request->has_started && !request->has_overlapped) {
		xprof_io_repeats_count(&request->work);
	}
	if (request->span) {
		xprof_recorder_mark_time(&request->span->end_ticks);
	}
	*(request->newer ? &request->newer->older : &request->multi->newest) = request->older;
	if (request->older) {
		request->older->newer = request->newer;
	}
	request->multi = NULL;
}

/* `has_handles` says that the multi handle still holds them. */
static void end_all(multi_handle *multi, bool has_handles)
{
	while (multi && multi->newest) {
		end_transfer(multi->newest, has_handles ? xprof_io_curl_handle_of_id(multi->newest->handle_id) : NULL);
	}
}

static void start_span(transfer *request)
{
	if (!request->work.backtrace || !xprof_recorder_has(XPROF_FLAG_TIMELINE) || !xprof_recorder_is_tracing()) {
		return;
	}
	request_span *span =
		xprof_io.multi.span_count < MAX_SPANS ? xprof_store_alloc(xprof_recorder_store(), sizeof(*span)) : NULL;

	xprof_io.multi.lacks_spans |= !span;
	if (span) {
		*span = (request_span){.older = xprof_io.multi.newest_span,
			.at_ticks = UINT64_MAX,
			.end_ticks = UINT64_MAX,
			.symbol = request->work.detail->code.line};
		request->span = xprof_io.multi.newest_span = span;
		xprof_io.multi.span_count++;
		xprof_recorder_mark_time(&span->at_ticks);
	}
}

/* Those that have been added since the last time start now. Of the others, only one can have been alone so far. */
static void start_transfers(multi_handle *multi)
{
	const bool overlap = multi->newest && multi->newest->older;

	for (transfer *request = multi->newest; request && !request->has_overlapped; request = request->older) {
		if (!request->has_started) {
			request->has_started = true;
			request->start_ticks = xprof_recorder_last_ticks();
			start_span(request);
		}
		if (overlap) {
			request->has_overlapped = true;
			xprof_io_backtrace_count_batched(request->work.backtrace);
		}
	}
}

void xprof_io_multi_init(const xprof_io_call *call)
{
	multi_handle *multi = xprof_io_pass(call) ? multi_of(xprof_io_result(call)) : NULL;

	end_all(multi, false);
	if (multi) {
		multi->older_requests = OLDER_NONE;
	}
}

static bool was_accepted(const xprof_io_call *call)
{
	return Z_TYPE_P(call->result) == IS_LONG && Z_LVAL_P(call->result) == 0;
}

void xprof_io_multi_add(const xprof_io_call *call)
{
	zend_object *handle = xprof_io_curl_handle(call, 1);
	xprof_io_work work = {.detail = xprof_io_curl_next_request(handle)};

	if (!xprof_io_run(call, &work, 1) || !was_accepted(call)) {
		return;
	}
	multi_handle *multi = multi_of(xprof_io_object(call, 0));
	transfer *request = multi ? transfer_of(handle) : NULL;

	if (request) {
		work.values = xprof_io_curl_values(handle);
		end_transfer(request, NULL);
		*request = (transfer){.multi = multi, .older = multi->newest, .handle_id = handle->handle, .work = work};
		if (multi->newest) {
			multi->newest->newer = request;
		}
		multi->newest = request;
	}
}

void xprof_io_multi_remove(const xprof_io_call *call)
{
	if (xprof_io_pass(call) && was_accepted(call)) {
		zend_object *handle = xprof_io_curl_handle(call, 1);

		end_transfer(transfer_of(handle), handle);
	}
}

/* Returns the multi handle, if the recording goes on. */
static multi_handle *drive(const xprof_io_call *call, const multi_handle *before, bool waits)
{
	/* The first curl_multi_exec() tells whether there are older requests, and takes little time. */
	const bool may_have_older =
		before && before->older_requests != OLDER_NONE && (before->older_requests == OLDER_RUNNING || waits);
	xprof_io_work work = {0};

	if (may_have_older || (before && before->newest && before->newest->older)) {
		work.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_CONCURRENT);
	} else if (before && before->newest) {
		work = before->newest->work;
	}
	multi_handle *multi = xprof_io_run(call, &work, 0) ? multi_of(xprof_io_object(call, 0)) : NULL;

	if (multi) {
		multi->driven_ticks = xprof_recorder_last_ticks();
	}
	return multi;
}

static zend_long count_transfers(const multi_handle *multi)
{
	zend_long count = 0;

	for (const transfer *request = multi->newest; request; request = request->older) {
		count++;
	}
	return count;
}

void xprof_io_multi_exec(const xprof_io_call *call)
{
	multi_handle *multi = multi_of(xprof_io_object(call, 0));

	if (multi) {
		start_transfers(multi);
	}
	multi = drive(call, multi, false);

	const zval *running = xprof_io_operand(call, 1);

	ZVAL_DEREF(running);
	if (!multi || !was_accepted(call) || Z_TYPE_P(running) != IS_LONG) {
		return;
	}
	if (Z_LVAL_P(running) == 0) {
		multi->older_requests = OLDER_NONE;
		end_all(multi, true);
	} else if (multi->older_requests == OLDER_UNKNOWN) {
		multi->older_requests = Z_LVAL_P(running) > count_transfers(multi) ? OLDER_RUNNING : OLDER_NONE;
	}
}

void xprof_io_multi_select(const xprof_io_call *call)
{
	drive(call, multi_of(xprof_io_object(call, 0)), true);
}

void xprof_io_multi_info_read(const xprof_io_call *call)
{
	const zval *done = xprof_io_pass(call) && Z_TYPE_P(call->result) == IS_ARRAY
		? zend_hash_str_find(Z_ARRVAL_P(call->result), ZEND_STRL("handle"))
		: NULL;

	if (done && Z_TYPE_P(done) == IS_OBJECT) {
		end_transfer(transfer_of(Z_OBJ_P(done)), Z_OBJ_P(done));
	}
}

void xprof_io_multi_close(const xprof_io_call *call)
{
	end_all(multi_of(xprof_io_object(call, 0)), true);
	xprof_io_pass(call);
}

void xprof_io_multi_forked(void)
{
	xprof_io.multi.newest_span = NULL;
	xprof_io.multi.span_count = 0;
	xprof_io.multi.lacks_spans = false;
}

static void add_spans(xprof_profile *profile)
{
	const double ns_per_tick = xprof_recorder_ns_per_tick();
	const int64_t end_ns = profile->timeline.spans[0].wall_ns;
	xprof_span *spans = calloc(xprof_io.multi.span_count, sizeof(xprof_span));
	uint32_t first = xprof_io.multi.span_count;

	for (const request_span *span = xprof_io.multi.newest_span; spans && span; span = span->older) {
		const uint32_t function = xprof_recorder_function_in(profile, span->symbol);

		if (span->at_ticks != UINT64_MAX && function != XPROF_NONE) {
			const int64_t at_ns = MIN(xprof_ticks_to_ns(span->at_ticks, ns_per_tick), end_ns);
			const int64_t over_ns =
				span->end_ticks == UINT64_MAX ? end_ns : MIN(xprof_ticks_to_ns(span->end_ticks, ns_per_tick), end_ns);

			spans[--first] =
				(xprof_span){.at_ns = at_ns, .wall_ns = MIN(span->duration_ns, over_ns - at_ns), .function = function};
		}
	}
	profile->failed |= !spans || !xprof_lanes_add(&profile->timeline, spans + first, xprof_io.multi.span_count - first);
	free(spans);
}

void xprof_io_multi_finish(xprof_profile *profile)
{
	for (size_t i = 0; xprof_io.multi.transfers.slots && i <= xprof_io.multi.transfers.mask; i++) {
		transfer *request = xprof_slot_pointer(&xprof_io.multi.transfers.slots[i]);

		if (request && request->multi) {
			update_duration(request, NULL);
		}
	}
	if (xprof_io.multi.span_count && profile->timeline.span_count && !profile->failed) {
		add_spans(profile);
	}
	if (xprof_io.multi.lacks_spans) {
		xprof_profile_note(profile, "timeline_requests",
			"The timeline has lanes for only the first %u requests in curl_multi.", xprof_io.multi.span_count);
	}
}
