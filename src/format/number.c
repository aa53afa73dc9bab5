#include "src/format/number.h"

#include "src/base/ascii.h"

#define NUMBER_MAX_BYTES 80

bool xprof_number_parse(xprof_text text, int64_t scale, int64_t *number)
{
	char copy[NUMBER_MAX_BYTES + 1];
	const char *end;

	if (!text.length || text.length > NUMBER_MAX_BYTES) {
		return false;
	}
	const bool negative = text.bytes[0] == '-';
	int64_t whole;

	/* Exactly, which a double cannot do past 2^53. */
	if (xprof_parse_digits(xprof_text_skip(text, negative), &whole) && whole <= INT64_MAX / scale) {
		*number = (negative ? -whole : whole) * scale;
		return true;
	}
	memcpy(copy, text.bytes, text.length);
	copy[text.length] = '\0';
	double value = zend_strtod(copy, &end) * (double) scale;
	if (end != copy + text.length || !(fabs(value) < (double) INT64_MAX)) {
		return false;
	}
	*number = (int64_t) (value + (value < 0 ? -0.5 : 0.5));
	return true;
}
