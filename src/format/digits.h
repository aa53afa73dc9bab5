/* Integers in decimal, four digits at a time from a table. A saved request has hundreds of thousands of them. */

#ifndef XPROF_FORMAT_DIGITS_H
#define XPROF_FORMAT_DIGITS_H

#include "src/base/text.h"

/* The bytes that xprof_digits_write() may touch. */
#define XPROF_DIGITS_ROOM XPROF_INT_BYTES

/* A group is four digits. */
#define XPROF_GROUP_COUNT 10000

extern const char xprof_digit_groups[];  /* "0000", "0001" and so on, with nothing between them */
extern const char xprof_group_lengths[]; /* of each, without its leading zeros */

char *xprof_digits_write_any(char *at, int64_t number);

static zend_always_inline char *xprof_digits_write_group(char *at, size_t group)
{
	size_t length = (unsigned char) xprof_group_lengths[group];

	memcpy(at, &xprof_digit_groups[group * 4 + 4 - length], 4);
	return at + length;
}

/* Returns the end of the number. */
static zend_always_inline char *xprof_digits_write(char *at, int64_t number)
{
	return EXPECTED((uint64_t) number < XPROF_GROUP_COUNT) ? xprof_digits_write_group(at, (size_t) number)
														   : xprof_digits_write_any(at, number);
}

#endif
