#include "src/request/request.h"

#include "src/request/outcome.h"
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

xprof_request *xprof_request_begin(void)
{
	xprof_request_free();
	xprof_outcome_begin_request();
	xprof_sapi_read_start(&current);
	shorten(&current.subject);
	return &current;
}

xprof_request *xprof_request_current(void)
{
	return &current;
}

void xprof_request_set_web(xprof_request *request, xprof_text method, xprof_text uri, const char *traceparent)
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
	/* Not on the stack, which may be a small fiber's. */
	xprof_line *line = malloc(sizeof(*line));

	request->route.length = 0;
	request->route.failed |= !line;
	if (line) {
		xprof_line_clear(line);
		xprof_scrub_name(line, route, true);
		xprof_buffer_append(&request->route, xprof_line_text(line));
	}
	free(line);
}

const xprof_request *xprof_request_complete(xprof_ending ending, int64_t duration_ns)
{
	current.ending = ending;
	current.duration_ns = duration_ns;
	xprof_sapi_read_status(&current, xprof_outcome_is_cut_off(ending));
	if (current.reported.has_status) {
		current.has_status = true;
		current.status = current.reported.status;
	}
	current.failed = current.reported.failed || xprof_is_failure(ending, current.status);
	return &current;
}

void xprof_request_describe(const xprof_request *request, xprof_profile *profile)
{
	xprof_meta *meta = &profile->meta;

	meta->type = request->type;
	meta->ending = request->ending;
	meta->has_status = request->has_status;
	meta->status = request->status;
	meta->failed = request->failed;
	meta->duration_ns = request->duration_ns;
	profile->failed |= request->subject.failed || request->route.failed;
	xprof_profile_set_text(profile, &meta->subject, xprof_buffer_text(&request->subject));
	if (request->route.length) {
		xprof_profile_label(profile, XPROF_TEXT("route"), xprof_buffer_text(&request->route));
	}
	if (request->trace_id.digits[0]) {
		xprof_profile_label(profile, XPROF_TEXT("trace_id"), xprof_text_of(request->trace_id.digits));
	}
}

void xprof_request_free(void)
{
	xprof_buffer_free(&current.subject);
	xprof_buffer_free(&current.route);
	current = (xprof_request){0};
}
