#include "src/base/error.h"

bool xprof_fail(xprof_error *error, const char *format, ...)
{
	va_list arguments;

	if (xprof_failed(error)) {
		return false;
	}
	va_start(arguments, format);
	vsnprintf(error->text, sizeof(error->text), format, arguments);
	va_end(arguments);
	/* It may quote a file, and ends up on a terminal or in a log. */
	for (char *at = error->text; *at; at++) {
		if ((unsigned char) *at < ' ' || *at == 0x7F) {
			*at = '?';
		}
	}
	return false;
}

xprof_quotation xprof_quote(xprof_text text)
{
	xprof_quotation quotation = {0};

	if (text.length) {
		memcpy(quotation.text, text.bytes, MIN(text.length, sizeof(quotation.text) - 1));
	}
	return quotation;
}
