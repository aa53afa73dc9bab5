/* Xprof\Profile::withoutIds() and routeOf() */

#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "src/request/request.h"
#include "src/scrub/id.h"

static void return_and_free(xprof_buffer *out, zval *return_value)
{
	if (out->failed) {
		zend_throw_exception(xprof_exception_ce, "Out of memory", 0);
	} else {
		RETVAL_STRINGL_FAST(out->bytes, out->length);
	}
	xprof_buffer_free(out);
}

ZEND_METHOD(Xprof_Profile, withoutIds)
{
	xprof_buffer out = {0};
	bool keeps_numbers = false;
	zend_string *text;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|b", &text, &keeps_numbers) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_id_replace(&out, xprof_text_of_zstr(text), keeps_numbers ? XPROF_ID_SECRET : XPROF_ID_NUMBER);
	return_and_free(&out, return_value);
}

ZEND_METHOD(Xprof_Profile, routeOf)
{
	xprof_buffer out = {0};
	zend_string *subject;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S", &subject) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_route_of_subject(&out, xprof_text_of_zstr(subject));
	return_and_free(&out, return_value);
}
