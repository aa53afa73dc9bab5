/* Classes of bytes, whatever the locale, and helpers that consume a text from its front. */

#ifndef XPROF_SCRUB_ASCII_H
#define XPROF_SCRUB_ASCII_H

#include "src/base/text.h"

#define XPROF_DIGITS "0123456789"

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

#endif
