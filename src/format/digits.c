#include "src/format/digits.h"

/* The groups that begin with three given digits, with two, and with one. */
/* clang-format off */
#define AFTER_THREE(start) \
	(start), (start) + 0x1000000, (start) + 0x2000000, (start) + 0x3000000, (start) + 0x4000000, \
	(start) + 0x5000000, (start) + 0x6000000, (start) + 0x7000000, (start) + 0x8000000, (start) + 0x9000000
#define AFTER_TWO(start) \
	AFTER_THREE(start), AFTER_THREE((start) + 0x10000), AFTER_THREE((start) + 0x20000), \
	AFTER_THREE((start) + 0x30000), AFTER_THREE((start) + 0x40000), AFTER_THREE((start) + 0x50000), \
	AFTER_THREE((start) + 0x60000), AFTER_THREE((start) + 0x70000), AFTER_THREE((start) + 0x80000), \
	AFTER_THREE((start) + 0x90000)
#define AFTER_ONE(start) \
	AFTER_TWO(start), AFTER_TWO((start) + 0x100), AFTER_TWO((start) + 0x200), AFTER_TWO((start) + 0x300), \
	AFTER_TWO((start) + 0x400), AFTER_TWO((start) + 0x500), AFTER_TWO((start) + 0x600), AFTER_TWO((start) + 0x700), \
	AFTER_TWO((start) + 0x800), AFTER_TWO((start) + 0x900)
/* clang-format on */

const uint32_t xprof_digit_groups[10000] = {AFTER_ONE(0), AFTER_ONE(1), AFTER_ONE(2), AFTER_ONE(3), AFTER_ONE(4),
	AFTER_ONE(5), AFTER_ONE(6), AFTER_ONE(7), AFTER_ONE(8), AFTER_ONE(9)};

char *xprof_digits_write_long(char *at, int64_t number)
{
	char digits[XPROF_INT_BYTES];
	xprof_text text = xprof_text_of_int(number, digits);

	memcpy(at, text.bytes, text.length);
	return at + text.length;
}
