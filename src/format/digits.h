/* Integers in decimal. A saved request has hundreds of thousands, so this avoids loops and unpredictable branches. */

#ifndef XPROF_FORMAT_DIGITS_H
#define XPROF_FORMAT_DIGITS_H

#include "src/base/text.h"

#include "Zend/zend_bitset.h"

/* The bytes that xprof_digits_write() may touch. */
#define XPROF_DIGITS_ROOM XPROF_INT_BYTES

/* The four digits of each number below 10,000, as values from 0 to 9, with the first in the lowest byte. */
extern const uint32_t xprof_digit_groups[10000];

char *xprof_digits_write_long(char *at, int64_t number);

static zend_always_inline unsigned xprof_trailing_zero_bits(uint64_t word)
{
#ifdef __GNUC__
	return (unsigned) __builtin_ctzll(word);
#else
	return (
		unsigned) ((uint32_t) word ? zend_ulong_ntz((uint32_t) word) : 32 + zend_ulong_ntz((uint32_t) (word >> 32)));
#endif
}

/* For a number below 100,000,000. */
static zend_always_inline char *xprof_digits_write_short(char *at, uint32_t number)
{
	uint64_t digits = xprof_digit_groups[number / 10000] | (uint64_t) xprof_digit_groups[number % 10000] << 32;
	/* The last digit is written even if it is 0. */
	unsigned leading_zeros = xprof_trailing_zero_bits(digits | UINT64_C(1) << 56) / 8;

	digits = (digits | UINT64_C(0x3030303030303030)) >> leading_zeros * 8;
#ifdef WORDS_BIGENDIAN
	digits = __builtin_bswap64(digits);
#endif
	memcpy(at, &digits, sizeof(digits));
	return at + sizeof(digits) - leading_zeros;
}

/* Returns the end of the number. */
static zend_always_inline char *xprof_digits_write(char *at, int64_t number)
{
	uint64_t is_negative = (uint64_t) number >> 63, size = ((uint64_t) number ^ (0 - is_negative)) + is_negative;

	if (UNEXPECTED(size >= 100000000)) {
		return xprof_digits_write_long(at, number);
	}
	*at = '-';
	return xprof_digits_write_short(at + is_negative, (uint32_t) size);
}

#endif
