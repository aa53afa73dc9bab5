#include "src/format/output.h"

#include "src/format/digits.h"

void xprof_output_begin(xprof_output *out, xprof_drain drain, void *target)
{
	*out = (xprof_output){.bytes = malloc(XPROF_OUTPUT_CHUNK_BYTES), .drain = drain, .target = target};
	out->failed = !out->bytes;
}

bool xprof_output_flush(xprof_output *out)
{
	out->failed = out->failed || (out->length && !out->drain(out->target, (xprof_text){out->bytes, out->length}));
	out->length = 0;
	return !out->failed;
}

bool xprof_output_finish(xprof_output *out)
{
	out->failed |= !xprof_arena_free(&out->arena) || out->escaped.failed;
	xprof_output_flush(out);
	xprof_buffer_free(&out->escaped);
	free(out->bytes);
	out->bytes = NULL;
	return !out->failed;
}

void xprof_put(xprof_output *out, xprof_text text)
{
	while (text.length && !out->failed) {
		size_t count = MIN(text.length, XPROF_OUTPUT_CHUNK_BYTES - out->length);

		memcpy(out->bytes + out->length, text.bytes, count);
		out->length += count;
		text = xprof_text_skip(text, count);
		if (out->length == XPROF_OUTPUT_CHUNK_BYTES) {
			xprof_output_flush(out);
		}
	}
}

void xprof_put_int(xprof_output *out, int64_t number)
{
	char *at = xprof_output_room(out, XPROF_DIGITS_ROOM);

	if (at) {
		xprof_output_advance(out, xprof_digits_write(at, number));
	}
}

void xprof_put_format(xprof_output *out, const char *format, ...)
{
	char piece[201];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(piece, sizeof(piece), format, arguments);
	va_end(arguments);
	xprof_put_string(out, piece);
}

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* Whether any of eight bytes is a quote, a backslash, or not printable ASCII. */
static zend_always_inline bool has_special_byte(uint64_t word)
{
	uint64_t quotes = (word ^ EACH_BYTE('"')) - EACH_BYTE(1), backslashes = (word ^ EACH_BYTE('\\')) - EACH_BYTE(1);

	return ((word | (word + EACH_BYTE(1)) | (word - EACH_BYTE(' ')) | quotes | backslashes) & EACH_BYTE(0x80)) != 0;
}

bool xprof_put_plain_json(xprof_output *out, xprof_text text)
{
	char *at = text.length < XPROF_OUTPUT_CHUNK_BYTES / 8 ? xprof_output_room(out, text.length * 2 + 2) : NULL;
	bool is_plain = true;
	uint64_t word;

	if (!at) {
		return false;
	}
	*at++ = '"';
	for (size_t i = 0; i < text.length;) {
		size_t count = MIN(sizeof(word), text.length - i);

		/* At the end, the word reaches back over bytes that are written already. */
		if (text.length >= sizeof(word)) {
			memcpy(&word, text.bytes + i + count - sizeof(word), sizeof(word));
			if (!has_special_byte(word)) {
				memcpy(at + count - sizeof(word), &word, sizeof(word));
				at += count;
				i += count;
				continue;
			}
		}
		for (size_t end = i + count; i < end; i++) {
			unsigned char byte = (unsigned char) text.bytes[i];

			is_plain &= (unsigned char) (byte - ' ') < 0x7F - ' ';
			*at = '\\';
			at += (byte == '"') | (byte == '\\');
			*at++ = (char) byte;
		}
	}
	*at++ = '"';
	if (is_plain) {
		xprof_output_advance(out, at);
	}
	return is_plain;
}

void xprof_put_json(xprof_output *out, xprof_text text)
{
	size_t plain_from = 0;

	xprof_put_char(out, '"');
	for (size_t i = 0; i < text.length; i++) {
		unsigned char byte = (unsigned char) text.bytes[i];
		bool is_control = byte < ' ' || byte == 0x7F;

		if (!is_control && byte != '"' && byte != '\\') {
			continue;
		}
		xprof_put(out, (xprof_text){text.bytes + plain_from, i - plain_from});
		if (is_control) {
			xprof_put_format(out, "\\u%04x", byte);
		} else {
			xprof_put_char(out, '\\');
		}
		plain_from = i + is_control;
	}
	xprof_put(out, xprof_text_skip(text, plain_from));
	xprof_put_char(out, '"');
}
