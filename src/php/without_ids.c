/* Xprof\Profile::withoutIds() */

#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "src/scrub/id.h"

#include "Zend/zend_exceptions.h"

ZEND_METHOD(Xprof_Profile, withoutIds)
{
	xprof_buffer out = {0};
	bool keeps_numbers = false;
	zend_string *text;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "S|b", &text, &keeps_numbers) == FAILURE) {
		RETURN_THROWS();
	}
	xprof_id_replace(&out, xprof_text_of_zstr(text), keeps_numbers ? XPROF_ID_SECRET : XPROF_ID_NUMBER);
	if (out.failed) {
		zend_throw_exception(xprof_exception_ce, "Out of memory", 0);
	} else {
		RETVAL_STRINGL_FAST(out.bytes, out.length);
	}
	xprof_buffer_free(&out);
}
