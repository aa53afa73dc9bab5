#include "src/request/request.h"

#include "src/engine/compile.h"
#include "src/platform/os.h"
#include "src/probes/rules/loaded.h"
#include "src/request/outcome.h"
#include "src/request/root.h"
#include "src/request/sapi.h"
#include "src/scrub/scrub.h"

ZEND_TLS xprof_request current;

static void shorten(xprof_buffer *subject)
{
	if (subject->length > XPROF_MAX_SUBJECT_BYTES) {
		subject->length = XPROF_MAX_SUBJECT_BYTES;
		/* Not in the middle of a UTF-8 sequence. */
		for (int i = 0; i < 3 && (subject->bytes[subject->length] & 0xC0) == 0x80; i++) {
			subject->length--;
		}
		xprof_buffer_append(subject, XPROF_TEXT("..."));
	}
}

void xprof_request_begin(xprof_request *request)
{
	xprof_request_free(request);
	/* How the open request goes is not forgotten for a profile that starts inside it. */
	if (!current.is_open) {
		xprof_outcome_begin_request();
		xprof_sapi_swap_status(0);
	}
	xprof_sapi_read_start(request);
	shorten(&request->subject);
	xprof_root_find(&request->root, &request->release);
	request->started_bytes = EG(current_execute_data) && xprof_worker_is_possible() ? zend_memory_usage(false) : 0;
	request->started_at_us = xprof_os_epoch_us();
	request->cached_lines_at_start = xprof_compile_cached_lines();
	request->started_cpu_ns = xprof_os_cpu_ns();
	request->started_ns = xprof_os_monotonic_ns();
}

xprof_request *xprof_request_current(void)
{
	return &current;
}

void xprof_request_set_web(xprof_request *request, xprof_text method, xprof_text uri, xprof_text traceparent)
{
	request->type = XPROF_TYPE_WEB;
	request->trace_id = xprof_trace_id_parse(traceparent);
	request->subject.length = 0;
	xprof_buffer_append(&request->subject, method);
	xprof_buffer_append_char(&request->subject, ' ');
	xprof_scrub_request_uri(&request->subject, uri);
	shorten(&request->subject);
}

void xprof_request_set_route(xprof_request *request, xprof_text route)
{
	if (request->is_route_a_label) {
		return;
	}
	/* Not on the stack, which may be a small fiber's. */
	xprof_line *line = malloc(sizeof(*line));

	request->route.length = 0;
	request->route.failed |= !line;
	if (line) {
		xprof_line_clear(line);
		xprof_scrub_route(line, route);
		xprof_buffer_append(&request->route, xprof_line_text(line));
	}
	free(line);
}

void xprof_request_label(xprof_request *request, xprof_text key, xprof_text value)
{
	const bool is_route = xprof_text_equals(key, XPROF_TEXT("route"));

	if (is_route || xprof_text_equals(key, XPROF_TEXT("release"))) {
		xprof_buffer *text = is_route ? &request->route : &request->release;

		request->is_route_a_label |= is_route;
		text->length = 0;
		xprof_buffer_append(text, value);
	}
}

void xprof_route_of_subject(xprof_buffer *out, xprof_text subject)
{
	const xprof_text path = xprof_subject_path(subject);

	xprof_id_replace(out, path.length ? path : subject, XPROF_ID_NUMBER);
}

xprof_route_origin xprof_request_find_route(const xprof_request *request, xprof_text found_route, xprof_buffer *route)
{
	const bool has_own = request->route.length || request->is_route_a_label;

	if (has_own || found_route.length) {
		xprof_buffer_append(route, has_own ? xprof_buffer_text(&request->route) : found_route);
		return XPROF_ROUTE_NAMED;
	}
	xprof_route_of_subject(route, xprof_buffer_text(&request->subject));
	return request->status / 100 == 4 ? XPROF_ROUTE_NOT_FOUND : XPROF_ROUTE_PATH;
}

/* Compiling a line for opcache takes about a microsecond. It makes a request cold if that is a tenth of its time.
 */
static bool is_cold(const xprof_request *request)
{
	const uint64_t lines = xprof_compile_cached_lines() - request->cached_lines_at_start;

	/* A script has a cache of its own, so each run compiles as much as the first. */
	return (request->type == XPROF_TYPE_WEB || request->type == XPROF_TYPE_JOB) && lines
		&& lines * 1000 >= (uint64_t) request->duration_ns / 10;
}

const xprof_request *xprof_request_complete(xprof_request *request, xprof_ending ending, int64_t duration_ns)
{
	request->ending = ending;
	request->duration_ns = duration_ns;
	request->cpu_ns = (int64_t) (xprof_os_cpu_ns() - request->started_cpu_ns);
	request->peak_bytes = (int64_t) zend_memory_peak_usage(false);
	/* What a job holds as its process ends is not left behind. */
	request->left_bytes =
		request->started_bytes && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !xprof_outcome_is_cut_off(ending)
		? (int64_t) zend_memory_usage(false) - (int64_t) (request->bytes_to_free + request->started_bytes)
		: 0;
	xprof_sapi_read_status(request, xprof_outcome_is_cut_off(ending));
	if (request->reported.has_status) {
		request->has_status = true;
		request->status = request->reported.status;
	}
	request->failed = request->reported.failed || xprof_is_failure(ending, request->status);
	request->is_cold = is_cold(request);
	return request;
}

void xprof_request_describe(const xprof_request *request, xprof_profile *profile)
{
	xprof_meta *meta = &profile->meta;

	meta->type = request->type;
	meta->ending = request->ending;
	meta->has_status = request->has_status;
	meta->status = request->status;
	meta->failed = request->failed;
	meta->cold = request->is_cold;
	meta->duration_ns = request->duration_ns;
	if (request->is_open && request->started_bytes && request->type != XPROF_TYPE_SCRIPT) {
		meta->peak_bytes = request->peak_bytes;
		meta->left_bytes = request->left_bytes;
	}
	profile->failed |= request->subject.failed || request->route.failed || request->release.failed;
	xprof_profile_set_text(profile, &meta->root, xprof_buffer_text(&request->root));
	xprof_profile_set_text(profile, &meta->subject, xprof_buffer_text(&request->subject));
	if (request->route.length) {
		xprof_profile_label(profile, XPROF_TEXT("route"), xprof_buffer_text(&request->route));
	}
	if (request->release.length) {
		xprof_profile_label(profile, XPROF_TEXT("release"), xprof_buffer_text(&request->release));
	}
	if (request->trace_id.digits[0]) {
		xprof_profile_label(profile, XPROF_TEXT("trace_id"), xprof_text_of(request->trace_id.digits));
	}
}

void xprof_request_free(xprof_request *request)
{
	xprof_buffer_free(&request->subject);
	xprof_buffer_free(&request->route);
	xprof_buffer_free(&request->release);
	xprof_buffer_free(&request->root);
	*request = (xprof_request){0};
}
