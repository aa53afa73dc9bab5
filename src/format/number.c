#include "src/format/number.h"

#define NUMBER_MAX_BYTES 80

/* Exactly, which a double cannot do past 2^53. */
static bool parse_integer(xprof_text text, int64_t scale, int64_t *number)
{
	bool negative = text.bytes[0] == '-';
	int64_t value = 0;

	for (size_t i = negative; i < text.length; i++) {
		int digit = text.bytes[i] - '0';

		if (digit < 0 || digit > 9 || value > (INT64_MAX - digit) / 10) {
			return false;
		}
		value = value * 10 + digit;
	}
	if (text.length == negative || value > INT64_MAX / scale) {
		return false;
	}
	*number = (negative ? -value : value) * scale;
	return true;
}

bool xprof_number_parse(xprof_text text, int64_t scale, int64_t *number)
{
	char copy[NUMBER_MAX_BYTES + 1];
	const char *end;

	if (!text.length || text.length > NUMBER_MAX_BYTES) {
		return false;
	}
	if (parse_integer(text, scale, number)) {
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
