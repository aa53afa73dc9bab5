#include "src/request/outcome.h"

#include "SAPI.h"
#include "Zend/zend_observer.h"
#include "ext/standard/basic_functions.h"
#include "src/engine/vm_stack.h"
#include "src/request/request.h"
#include "src/request/session.h"

#define FATAL_EXIT_STATUS 255
#define STATUS_HEADER "Status:"

/* PHP remembers only the last error, and a shutdown function may clear that or cause another. */
ZEND_TLS xprof_ending first_failure;

ZEND_TLS xprof_open_stack stack;

static bool had_fatal_error(void)
{
	return (PG(last_error_message) && (PG(last_error_type) & E_FATAL_ERRORS))
		|| (CG(unclean_shutdown) && EG(exit_status) == FATAL_EXIT_STATUS);
}

/* PHP tells these apart only by their messages. Other errors may yet be caught, as SoapClient catches its own. */
static xprof_ending ending_of_error(xprof_text message)
{
	if (xprof_text_starts_with(message, XPROF_TEXT("Uncaught "))) {
		return XPROF_ENDING_EXCEPTION;
	}
	if (xprof_text_starts_with(message, XPROF_TEXT("Allowed memory size of"))) {
		return XPROF_ENDING_MEMORY;
	}
	return xprof_text_starts_with(message, XPROF_TEXT("Maximum execution time of")) ? XPROF_ENDING_TIMEOUT
																					: XPROF_ENDING_UNKNOWN;
}

static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (first_failure != XPROF_ENDING_UNKNOWN) {
		return;
	}
	if (had_fatal_error()) {
		first_failure = XPROF_ENDING_FATAL;
	} else if (type & E_ERROR) {
		first_failure = ending_of_error(xprof_text_of_zstr(message));
	}
	if (first_failure == XPROF_ENDING_TIMEOUT && xprof_session_exists()) {
		xprof_outcome_keep_stack(true);
	}
}

void xprof_outcome_startup(void)
{
	zend_observer_error_register(on_error);
}

void xprof_outcome_end_request(void)
{
	first_failure = XPROF_ENDING_UNKNOWN;
	xprof_outcome_forget_stack();
	xprof_vm_stack_forget_signal();
}

xprof_open_stack *xprof_outcome_keep_stack(bool as_of_signal)
{
	xprof_outcome_forget_stack();
	if (!xprof_vm_stack_read(&stack, as_of_signal)) {
		xprof_outcome_forget_stack();
	}
	return &stack;
}

void xprof_outcome_forget_stack(void)
{
	xprof_open_stack_free(&stack);
}

void xprof_outcome_add_stack(xprof_profile *profile, const xprof_function *innermost)
{
	xprof_open_stack *added = &profile->meta.open_stack;

	if (stack.count && innermost) {
		profile->failed |= !xprof_open_stack_add(added, (xprof_open_frame){.name = innermost->name});
	}
	profile->failed |= !xprof_open_stack_append(added, &stack);
}

xprof_ending xprof_outcome_ending(void)
{
	if (first_failure != XPROF_ENDING_UNKNOWN) {
		return first_failure;
	}
	return had_fatal_error() ? XPROF_ENDING_FATAL : XPROF_ENDING_NORMAL;
}

/* Under CGI a `Status` header is the status, unless a status line has set another than 200. */
static int status_of_header(void)
{
	sapi_headers_struct *response = &SG(sapi_headers);
	zend_llist_position position;

	if (!strstr(sapi_module.name, "cgi") || (response->http_status_line && response->http_response_code != 200)) {
		return 0;
	}
	for (const sapi_header_struct *header = zend_llist_get_first_ex(&response->headers, &position); header;
		 header = zend_llist_get_next_ex(&response->headers, &position)) {
		if (strncasecmp(header->header, STATUS_HEADER, strlen(STATUS_HEADER)) == 0) {
			zend_long status = ZEND_STRTOL(header->header + strlen(STATUS_HEADER), NULL, 10);

			return status >= 100 && status <= 999 ? (int) status : 0;
		}
	}
	return 0;
}

static int http_status(void)
{
	int status = status_of_header();

	status = status ? status : SG(sapi_headers).http_response_code;
	return status > 0 ? status : 200;
}

bool xprof_outcome_is_failure(xprof_ending ending)
{
	const bool is_error =
		ending != XPROF_ENDING_NORMAL && ending != XPROF_ENDING_RUNNING && ending != XPROF_ENDING_EXEC;

	return is_error || (!xprof_request_is_command() && http_status() / 100 == 5);
}

void xprof_outcome_describe(xprof_meta *meta, xprof_ending ending)
{
	/* After PHP's hard timeout there is no shutdown. */
	const bool is_cut_off = ending == XPROF_ENDING_SIGNAL || ending == XPROF_ENDING_EXEC
		|| (ending == XPROF_ENDING_TIMEOUT && first_failure != XPROF_ENDING_TIMEOUT);

	meta->ending = ending;
	if (xprof_request_is_command()) {
		meta->has_status = (EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !is_cut_off;
		meta->status = meta->has_status ? EG(exit_status) & 0xFF : 0;
	} else {
		meta->has_status = (ending != XPROF_ENDING_RUNNING && !is_cut_off) || SG(headers_sent);
		meta->status = meta->has_status ? http_status() : 0;
	}
}

/* The kind of error and no more: its message can hold what the request sent. */
void xprof_outcome_add_note(xprof_profile *profile)
{
	switch (profile->meta.ending) {
		case XPROF_ENDING_TIMEOUT:
			xprof_profile_note(profile, "timeout", "The script ran out of time (max_execution_time).");
			break;
		case XPROF_ENDING_MEMORY:
			xprof_profile_note(profile, "memory_limit", "The script ran out of memory (memory_limit).");
			break;
		case XPROF_ENDING_EXCEPTION:
		case XPROF_ENDING_FATAL:
			xprof_profile_note(profile, "fatal_error", "The script ended with a fatal error.");
			break;
		case XPROF_ENDING_SIGNAL:
			xprof_profile_note(profile, "signal", "A signal ended the script.");
			break;
		default:
			break;
	}
}
