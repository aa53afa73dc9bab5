#include "src/format/digits.h"

/* These expand to `start` followed by every string of one, two and three digits. */
/* clang-format off */
#define ONE_MORE(start) \
	start "0" start "1" start "2" start "3" start "4" start "5" start "6" start "7" start "8" start "9"
#define TWO_MORE(start) \
	ONE_MORE(start "0") ONE_MORE(start "1") ONE_MORE(start "2") ONE_MORE(start "3") ONE_MORE(start "4") \
	ONE_MORE(start "5") ONE_MORE(start "6") ONE_MORE(start "7") ONE_MORE(start "8") ONE_MORE(start "9")
#define THREE_MORE(start) \
	TWO_MORE(start "0") TWO_MORE(start "1") TWO_MORE(start "2") TWO_MORE(start "3") TWO_MORE(start "4") \
	TWO_MORE(start "5") TWO_MORE(start "6") TWO_MORE(start "7") TWO_MORE(start "8") TWO_MORE(start "9")

#define NINE(text) text text text text text text text text text
#define TEN(text) NINE(text) text

const char xprof_digit_groups[] =
	THREE_MORE("0") THREE_MORE("1") THREE_MORE("2") THREE_MORE("3") THREE_MORE("4")
	THREE_MORE("5") THREE_MORE("6") THREE_MORE("7") THREE_MORE("8") THREE_MORE("9");

const char xprof_group_lengths[] = TEN("\1") NINE(TEN("\2")) NINE(TEN(TEN("\3"))) NINE(TEN(TEN(TEN("\4"))));
/* clang-format on */

char *xprof_digits_write_any(char *at, int64_t number)
{
	uint64_t size = number < 0 ? 0 - (uint64_t) number : (uint64_t) number;
	uint64_t high = size / XPROF_GROUP_COUNT;

	*at = '-';
	at += number < 0;
	if (!high) {
		return xprof_digits_write_group(at, (size_t) size);
	}
	at = xprof_digits_write(at, (int64_t) high);
	memcpy(at, &xprof_digit_groups[size % XPROF_GROUP_COUNT * 4], 4);
	return at + 4;
}
