#include "src/format/output.h"

void xprof_output_begin(xprof_output *out, xprof_drain drain, void *target)
{
	*out = (xprof_output){.bytes = malloc(XPROF_OUTPUT_CHUNK_BYTES), .drain = drain, .target = target};
	out->failed = !out->bytes;
}

static void flush(xprof_output *out)
{
	out->failed = out->failed || (out->length && !out->drain(out->target, (xprof_text){out->bytes, out->length}));
	out->length = 0;
}

bool xprof_output_finish(xprof_output *out)
{
	flush(out);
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
			flush(out);
		}
	}
}

void xprof_put_int(xprof_output *out, int64_t number)
{
	char digits[XPROF_INT_BYTES];

	xprof_put(out, xprof_text_of_int(number, digits));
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
