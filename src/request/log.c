#include "src/request/log.h"

#include "php_main.h"
#include "src/base/compat.h"
#include "src/engine/headroom.h"

#define LINE_BYTES 1024

ZEND_TLS char unsent_line[LINE_BYTES];
ZEND_TLS bool has_response_ended;

static void send_line(void)
{
	/* The log's time stamp is made on a heap that may be full. */
	xprof_headroom headroom = xprof_headroom_begin();

	php_log_err(unsent_line);
	xprof_headroom_end(headroom);
	unsent_line[0] = '\0';
}

void xprof_log(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(unsent_line, sizeof(unsent_line), format, arguments);
	va_end(arguments);
	if (!has_response_ended || xprof_has_error_log()) {
		send_line();
	}
}

void xprof_log_response_ended(void)
{
	has_response_ended = true;
}

void xprof_log_begin_request(void)
{
	has_response_ended = false;
	if (UNEXPECTED(unsent_line[0])) {
		send_line();
	}
}

void xprof_log_before_teardown(void)
{
#if PHP_VERSION_ID < 80200
	const zval *constant = zend_get_constant_str(ZEND_STRL("STDERR"));

	if (constant && Z_TYPE_P(constant) == IS_RESOURCE && Z_RES_TYPE_P(constant) == php_file_le_stream()) {
		((php_stream *) Z_RES_VAL_P(constant))->flags |= PHP_STREAM_FLAG_NO_CLOSE;
	}
#endif
}
