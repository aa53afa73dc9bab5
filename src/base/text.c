#include "src/base/text.h"

#define FIRST_BUFFER_BYTES 256
#define FIRST_ARRAY_ITEMS 8

bool xprof_text_set(xprof_text *owned, xprof_text text)
{
	char *copy = malloc(text.length + 1);

	if (!copy) {
		return false;
	}
	if (text.length) {
		memcpy(copy, text.bytes, text.length);
	}
	copy[text.length] = '\0';
	xprof_text_free(owned);
	*owned = (xprof_text){copy, text.length};
	return true;
}

void xprof_text_free(xprof_text *owned)
{
	free((char *) owned->bytes);
	*owned = (xprof_text){0};
}

int xprof_text_position(xprof_text text, const char *const *words, int count)
{
	int position = 0;

	while (position < count && !xprof_text_is(text, words[position])) {
		position++;
	}
	return position;
}

bool xprof_buffer_reserve(xprof_buffer *buffer, size_t count)
{
	if (!buffer->failed && count > buffer->capacity - buffer->length) {
		size_t capacity = MAX(FIRST_BUFFER_BYTES, buffer->length * 2 + count);
		char *bytes = realloc(buffer->bytes, capacity);

		if (!bytes) {
			buffer->failed = true;
			return false;
		}
		buffer->bytes = bytes;
		buffer->capacity = capacity;
	}
	return !buffer->failed;
}

static zend_always_inline uint64_t hash_word(uint64_t hash, uint64_t word)
{
	hash = (hash ^ word) * UINT64_C(0x9FB21C651E98DF25);
	return hash ^ hash >> 29;
}

/* A word at a time, as names with their namespace are long. */
uint64_t xprof_text_hash(xprof_text text)
{
	uint64_t hash = text.length, word = 0;

	if (text.length < sizeof(word)) {
		for (size_t i = 0; i < text.length; i++) {
			word = word << 8 | (unsigned char) text.bytes[i];
		}
		return hash_word(hash << 56, word);
	}
	for (size_t i = 0; i + sizeof(word) < text.length; i += sizeof(word)) {
		memcpy(&word, text.bytes + i, sizeof(word));
		hash = hash_word(hash, word);
	}
	memcpy(&word, text.bytes + text.length - sizeof(word), sizeof(word));
	return hash_word(hash, word);
}

xprof_text xprof_text_of_int(int64_t number, char digits[XPROF_INT_BYTES])
{
	char *end = digits + XPROF_INT_BYTES, *start = end;
	uint64_t rest = number < 0 ? 0 - (uint64_t) number : (uint64_t) number;

	do {
		*--start = (char) ('0' + rest % 10);
		rest /= 10;
	} while (rest);
	if (number < 0) {
		*--start = '-';
	}
	return (xprof_text){start, (size_t) (end - start)};
}

bool xprof_buffer_collect(void *buffer, xprof_text text)
{
	xprof_buffer_append(buffer, text);
	return !((xprof_buffer *) buffer)->failed;
}

void xprof_buffer_append_int(xprof_buffer *buffer, int64_t number)
{
	char digits[XPROF_INT_BYTES];

	xprof_buffer_append(buffer, xprof_text_of_int(number, digits));
}

void xprof_buffer_append_varint(xprof_buffer *buffer, uint64_t value)
{
	char bytes[10];
	size_t length = 0;

	for (; value >= 0x80; value >>= 7) {
		bytes[length++] = (char) (value | 0x80);
	}
	bytes[length++] = (char) value;
	xprof_buffer_append(buffer, (xprof_text){bytes, length});
}

void xprof_buffer_free(xprof_buffer *buffer)
{
	free(buffer->bytes);
	*buffer = (xprof_buffer){0};
}

void xprof_buffer_trim(xprof_buffer *buffer)
{
	char *bytes = buffer->length ? realloc(buffer->bytes, buffer->length) : NULL;

	if (bytes) {
		buffer->bytes = bytes;
		buffer->capacity = buffer->length;
	}
}

bool xprof_array_resize(void *items_address, size_t count, size_t item_bytes)
{
	void *items;

	memcpy((void *) &items, items_address, sizeof(items));
	items = count > SIZE_MAX / item_bytes ? NULL : realloc(items, count * item_bytes);
	if (items) {
		memcpy(items_address, (void *) &items, sizeof(items));
	}
	return items != NULL;
}

bool xprof_array_make_room(void *items_address, size_t count, size_t item_bytes)
{
	/* The capacity is not stored: it is the next power of two. */
	const bool is_full = count == 0 || (count >= FIRST_ARRAY_ITEMS && (count & (count - 1)) == 0);

	return !is_full
		|| (count <= SIZE_MAX / 2 && xprof_array_resize(items_address, MAX(FIRST_ARRAY_ITEMS, count * 2), item_bytes));
}
