/* Byte strings and growing arrays outside the Zend heap. Running out of memory is reported, never fatal. */

#ifndef XPROF_BASE_TEXT_H
#define XPROF_BASE_TEXT_H

#include "php_xprof.h"

/* -1, 0 or 1, for qsort(). */
#define XPROF_COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* Any bytes. Whoever holds the struct says who owns them. A copy made here also ends in a NUL. */
typedef struct {
	const char *bytes; /* may be NULL when the length is 0 */
	size_t length;
} xprof_text;

#define XPROF_TEXT(literal) ((xprof_text){"" literal, sizeof(literal) - 1})

static inline xprof_text xprof_text_of(const char *string)
{
	return (xprof_text){string, string ? strlen(string) : 0};
}

static inline xprof_text xprof_text_of_zstr(const zend_string *string)
{
	return string ? (xprof_text){ZSTR_VAL(string), ZSTR_LEN(string)} : (xprof_text){0};
}

static inline bool xprof_text_equals(xprof_text a, xprof_text b)
{
	return a.length == b.length && (!a.length || memcmp(a.bytes, b.bytes, a.length) == 0);
}

static inline bool xprof_text_is(xprof_text text, const char *string)
{
	return xprof_text_equals(text, xprof_text_of(string));
}

static inline bool xprof_text_is_any_case(xprof_text text, const char *string)
{
	return zend_binary_strcasecmp(text.bytes, text.length, string, strlen(string)) == 0;
}

static inline bool xprof_text_starts_with(xprof_text text, xprof_text prefix)
{
	return text.length >= prefix.length && xprof_text_equals((xprof_text){text.bytes, prefix.length}, prefix);
}

static inline bool xprof_text_ends_with(xprof_text text, xprof_text suffix)
{
	return text.length >= suffix.length
		&& (!suffix.length || memcmp(text.bytes + text.length - suffix.length, suffix.bytes, suffix.length) == 0);
}

static inline bool xprof_text_has(xprof_text text, char byte)
{
	return text.length && memchr(text.bytes, byte, text.length);
}

/* Where the string first occurs, or NULL. */
static inline const char *xprof_text_find(xprof_text text, const char *string)
{
	return text.length ? zend_memnstr(text.bytes, string, strlen(string), text.bytes + text.length) : NULL;
}

/* The text's position among the words, or `count`. */
int xprof_text_position(xprof_text text, const char *const *words, int count);

/* What is left after the first `count` bytes. */
static inline xprof_text xprof_text_skip(xprof_text text, size_t count)
{
	return count ? (xprof_text){text.bytes + count, text.length - count} : text;
}

/* Only for tables in memory: it differs between machines. */
uint64_t xprof_text_hash(xprof_text text);

#define XPROF_INT_BYTES 20

/* The number in decimal, written somewhere in `digits`. */
xprof_text xprof_text_of_int(int64_t number, char digits[XPROF_INT_BYTES]);

/* Replaces what `owned` holds by a copy of `text`. False, with nothing changed, if memory ran out. */
bool xprof_text_set(xprof_text *owned, xprof_text text);
void xprof_text_free(xprof_text *owned);

/* Text under construction. All zero is empty. After a failure appending does nothing, so check once, at the end. */
typedef struct {
	char *bytes;
	size_t length;
	size_t capacity;
	bool failed;
} xprof_buffer;

/* Makes room for at least `count` more bytes. Returns whether there is. */
bool xprof_buffer_reserve(xprof_buffer *buffer, size_t count);

static inline void xprof_buffer_append(xprof_buffer *buffer, xprof_text text)
{
	const bool fits = text.length <= buffer->capacity - buffer->length && !buffer->failed;

	if (text.length && (EXPECTED(fits) || xprof_buffer_reserve(buffer, text.length))) {
		memcpy(buffer->bytes + buffer->length, text.bytes, text.length);
		buffer->length += text.length;
	}
}

static inline void xprof_buffer_append_char(xprof_buffer *buffer, char byte)
{
	xprof_buffer_append(buffer, (xprof_text){&byte, 1});
}

/* As a callback, whose target is a buffer. False if that has failed. */
bool xprof_buffer_collect(void *buffer, xprof_text text);

void xprof_buffer_append_int(xprof_buffer *buffer, int64_t number);

/* Seven bits to a byte, the lowest first, as in protocol buffers. */
void xprof_buffer_append_varint(xprof_buffer *buffer, uint64_t value);

void xprof_buffer_free(xprof_buffer *buffer);

/* Gives back the spare room. A sanitizer can then see a read past the end. */
void xprof_buffer_trim(xprof_buffer *buffer);

static inline xprof_text xprof_buffer_text(const xprof_buffer *buffer)
{
	return (xprof_text){buffer->bytes, buffer->length};
}

/* realloc() for the array at this address. False, leaving it as it was, if memory ran out. */
bool xprof_array_resize(void *items_address, size_t count, size_t item_bytes);

/* Likewise, with room for item number `count`. The array must only ever have grown by this macro, an item at a time. */
#define XPROF_ARRAY_GROW(items, count) xprof_array_make_room((void *) &(items), count, sizeof(*(items)))
bool xprof_array_make_room(void *items_address, size_t count, size_t item_bytes);

#endif
