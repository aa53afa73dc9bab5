/* Classes of bytes, whatever the locale, and helpers that consume a text from its front. */

#ifndef XPROF_BASE_ASCII_H
#define XPROF_BASE_ASCII_H

#include "src/base/text.h"

#define XPROF_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define XPROF_DIGITS "0123456789"
#define XPROF_SMALL_HEX_DIGITS "0123456789abcdef"
#define XPROF_CAPITALS "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static inline bool xprof_is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

static inline bool xprof_is_small(char byte)
{
	return byte >= 'a' && byte <= 'z';
}

static inline bool xprof_is_capital(char byte)
{
	return byte >= 'A' && byte <= 'Z';
}

static inline bool xprof_is_letter(char byte)
{
	return xprof_is_small((char) (byte | 0x20));
}

static inline bool xprof_is_alphanumeric(char byte)
{
	return xprof_is_letter(byte) || xprof_is_digit(byte);
}

/* The digit's value, or -1. */
static inline int xprof_hex_digit(char byte)
{
	if (xprof_is_digit(byte)) {
		return byte - '0';
	}
	return (byte | 0x20) >= 'a' && (byte | 0x20) <= 'f' ? (byte | 0x20) - 'a' + 10 : -1;
}

static inline bool xprof_is_space(char byte)
{
	return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t';
}

/* Whether a name in PHP's code can have it. Only the first byte cannot be a digit. */
static inline bool xprof_is_name_byte(char byte)
{
	return xprof_is_alphanumeric(byte) || byte == '_' || (byte & 0x80);
}

static inline bool xprof_is_in(char byte, const char *set)
{
	while (*set && *set != byte) {
		set++;
	}
	return *set;
}

/* Takes the bytes that are in the set, or with `wanted` false those that are not. */
static inline xprof_text xprof_take(xprof_text *text, const char *set, bool wanted)
{
	xprof_text taken = {text->bytes, 0};

	while (taken.length < text->length && xprof_is_in(text->bytes[taken.length], set) == wanted) {
		taken.length++;
	}
	*text = xprof_text_skip(*text, taken.length);
	return taken;
}

static inline bool xprof_take_prefix(xprof_text *text, const char *prefix)
{
	const bool found = xprof_text_starts_with(*text, xprof_text_of(prefix));

	*text = xprof_text_skip(*text, found ? strlen(prefix) : 0);
	return found;
}

/* False for an empty text. */
static inline bool xprof_is_made_of(xprof_text text, const char *set)
{
	return xprof_take(&text, set, true).length && !text.length;
}

static inline xprof_text xprof_skip_space(xprof_text text)
{
	while (text.length && xprof_is_space(text.bytes[0])) {
		text = xprof_text_skip(text, 1);
	}
	return text;
}

static inline xprof_text xprof_trim_end(xprof_text text)
{
	while (text.length && xprof_is_space(text.bytes[text.length - 1])) {
		text.length--;
	}
	return text;
}

/* Takes what comes before the separator, or all that is left, and steps over the separator. */
static inline xprof_text xprof_take_until(xprof_text *text, char separator)
{
	const char *found = text->length ? memchr(text->bytes, separator, text->length) : NULL;
	xprof_text taken = {text->bytes, found ? (size_t) (found - text->bytes) : text->length};

	*text = xprof_text_skip(*text, taken.length + (found != NULL));
	return taken;
}

/* The next line, without the space at its end. */
static inline xprof_text xprof_take_line(xprof_text *text)
{
	return xprof_trim_end(xprof_take_until(text, '\n'));
}

/* Takes the digits off the text's end. */
static inline xprof_text xprof_take_last_digits(xprof_text *text)
{
	const xprof_text whole = *text;

	while (text->length && xprof_is_digit(text->bytes[text->length - 1])) {
		text->length--;
	}
	return xprof_text_skip(whole, text->length);
}

/* False unless the text is only digits, and their number fits. */
static inline bool xprof_parse_digits(xprof_text text, int64_t *number)
{
	*number = 0;
	for (size_t i = 0; i < text.length; i++) {
		const int digit = text.bytes[i] - '0';

		if (digit < 0 || digit > 9 || *number > (INT64_MAX - digit) / 10) {
			return false;
		}
		*number = *number * 10 + digit;
	}
	return text.length > 0;
}

#endif
