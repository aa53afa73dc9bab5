#include "src/request/sapi.h"

#include "SAPI.h"
#include "src/engine/builtin.h"
#include "src/scrub/scrub.h"

#define STATUS_HEADER "Status:"

static zif_handler next_response_code, next_header;

/* The HTTP status that a command has set since the request began, or 0. PHP's own lasts from one job to the next. */
ZEND_TLS int32_t command_status;

static ZEND_NAMED_FUNCTION(on_response_code)
{
	next_response_code(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	/* The argument, since PHP ignores it once the command has printed something. */
	if (ZEND_NUM_ARGS() && Z_TYPE_P(ZEND_CALL_ARG(execute_data, 1)) == IS_LONG) {
		command_status = (int32_t) Z_LVAL_P(ZEND_CALL_ARG(execute_data, 1));
	}
}

static ZEND_NAMED_FUNCTION(on_header)
{
	const zval *line = ZEND_CALL_ARG(execute_data, 1);
	const int before = SG(sapi_headers).http_response_code;

	next_header(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (!EG(exception) && !SG(headers_sent)
		&& (SG(sapi_headers).http_response_code != before
			|| (Z_TYPE_P(line) == IS_STRING && strncasecmp(Z_STRVAL_P(line), "HTTP/", strlen("HTTP/")) == 0))) {
		command_status = SG(sapi_headers).http_response_code;
	}
}

bool xprof_sapi_is_cli(void)
{
	return strcmp(sapi_module.name, "cli") == 0;
}

void xprof_sapi_startup(void)
{
	if (xprof_sapi_is_cli()) {
		next_response_code = xprof_builtin_replace(CG(function_table), "http_response_code", on_response_code);
		next_header = xprof_builtin_replace(CG(function_table), "header", on_header);
	}
}

bool xprof_sapi_is_command(void)
{
	return !SG(request_info).request_method;
}

const char *xprof_sapi_variable(const char *name)
{
	if (!SG(server_context)) {
		return NULL;
	}
	/* PHP's own server has no getenv, and FrankenPHP's knows only the process's environment. */
	if (sapi_module.getenv && sapi_module.getenv(ZEND_STRL("REQUEST_METHOD"))) {
		return sapi_module.getenv(name, strlen(name));
	}
	zend_is_auto_global_str(ZEND_STRL("_SERVER"));

	const zval *server = &PG(http_globals)[TRACK_VARS_SERVER];
	const zval *value =
		Z_TYPE_P(server) == IS_ARRAY ? zend_hash_str_find(Z_ARRVAL_P(server), name, strlen(name)) : NULL;
	return value && Z_TYPE_P(value) == IS_STRING ? Z_STRVAL_P(value) : NULL;
}

static void append_command(xprof_buffer *subject, const sapi_request_info *request)
{
	bool after_secret_name = false;

	if (request->argc < 1) {
		return;
	}
	xprof_scrubbed_path_append(subject, xprof_scrub_path(xprof_text_of(request->argv[0])));
	/* php-cgi makes a query string of the arguments that follow the script. */
	for (int i = 1; i < request->argc && !request->query_string && subject->length <= XPROF_MAX_SUBJECT_BYTES; i++) {
		xprof_buffer_append_char(subject, ' ');
		after_secret_name = xprof_scrub_argument(subject, xprof_text_of(request->argv[i]), after_secret_name);
	}
}

int xprof_sapi_swap_status(int status)
{
	const int old = command_status;

	command_status = status;
	return old;
}

void xprof_sapi_read_start(xprof_request *request)
{
	const sapi_request_info *info = &SG(request_info);

	if (xprof_sapi_is_command()) {
		request->type = XPROF_TYPE_SCRIPT;
		append_command(&request->subject, info);
		return;
	}
	/* Under FastCGI request_uri is only the script's name. */
	const char *uri = xprof_sapi_variable("REQUEST_URI");

	xprof_request_set_web(request, xprof_text_of(info->request_method), xprof_text_of(uri ? uri : info->request_uri),
		xprof_text_of(xprof_sapi_variable("HTTP_TRACEPARENT")));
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

/* What PHP will make of an exception that is still on its way, as in a worker of FrankenPHP. */
static bool will_answer_500(xprof_ending ending)
{
	return ending == XPROF_ENDING_EXCEPTION && !(EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !PG(display_errors)
		&& !SG(headers_sent);
}

static int http_status(xprof_ending ending)
{
	int status = status_of_header();

	status = status ? status : SG(sapi_headers).http_response_code;
	status = status > 0 ? status : 200;
	return status == 200 && will_answer_500(ending) ? 500 : status;
}

void xprof_sapi_read_status(xprof_request *request, bool is_cut_off)
{
	if (!xprof_sapi_is_command()) {
		request->has_status = (request->ending != XPROF_ENDING_RUNNING && !is_cut_off) || SG(headers_sent);
		request->status = request->has_status ? http_status(request->ending) : 0;
	} else if ((EG(flags) & EG_FLAGS_IN_SHUTDOWN) && !is_cut_off) {
		request->has_status = true;
		request->status = EG(exit_status) & 0xFF;
	} else {
		request->has_status = command_status > 0;
		request->status = MAX(command_status, 0);
	}
}

bool xprof_php_owns_process(void)
{
	static const char *const programs[] = {"cli", "cli-server", "phpdbg", "cgi-fcgi", "fpm-fcgi", "litespeed"};

#ifdef ZTS
	if (!tsrm_is_main_thread()) {
		return false;
	}
#endif
	for (size_t i = 0; i < XPROF_COUNT_OF(programs); i++) {
		if (strcmp(sapi_module.name, programs[i]) == 0) {
			return true;
		}
	}
	return false;
}
