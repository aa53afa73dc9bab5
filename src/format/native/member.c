#include "src/format/native/member.h"

#include "src/format/unicode.h"

static void read_hex(xprof_json *json, xprof_buffer *bytes)
{
	xprof_text key, digits = {0};

	xprof_json_open(json, '{');
	bool good = xprof_json_next_member(json, &key) && xprof_text_is(key, "hex");
	if (good) {
		digits = xprof_json_string(json);
		good = digits.length % 2 == 0;
	}
	for (size_t i = 0; good && i < digits.length; i += 2) {
		int high = xprof_hex_digit(digits.bytes[i]), low = xprof_hex_digit(digits.bytes[i + 1]);

		good = high >= 0 && low >= 0;
		xprof_buffer_append_char(bytes, (char) (high * 16 + low));
	}
	if (!good || xprof_json_next_member(json, &key)) {
		xprof_json_expected(json, "bytes as {\"hex\": \"...\"}");
	}
}

xprof_text xprof_native_text(xprof_native_reader *in, xprof_buffer *bytes)
{
	bytes->length = 0;
	if (xprof_json_peek(in->json) == '{') {
		read_hex(in->json, bytes);
	} else if (!xprof_json_accept(in->json, XPROF_TEXT("null"))) {
		xprof_buffer_append(bytes, xprof_json_string(in->json));
	}
	in->profile->failed |= bytes->failed;
	return xprof_buffer_text(bytes);
}

bool xprof_native_next_row(xprof_native_reader *in)
{
	if (in->profile->failed) {
		return xprof_fail(in->error, XPROF_NO_MEMORY);
	}
	if (!xprof_json_next_item(in->json)) {
		return false;
	}
	xprof_json_open(in->json, '[');
	return true;
}

static void next_cell(xprof_native_reader *in)
{
	if (xprof_json_peek(in->json) == ']') {
		xprof_json_expected(in->json, "a longer row");
	}
	xprof_json_next_item(in->json);
}

int64_t xprof_native_number_cell(xprof_native_reader *in, int64_t min, int64_t max)
{
	next_cell(in);
	return xprof_json_integer(in->json, min, max);
}

xprof_text xprof_native_text_cell(xprof_native_reader *in, xprof_buffer *bytes)
{
	next_cell(in);
	return xprof_native_text(in, bytes);
}

bool xprof_native_end_row(xprof_native_reader *in)
{
	if (xprof_json_next_item(in->json)) {
		xprof_json_expected(in->json, "a shorter row");
	}
	return !xprof_failed(in->error);
}

/* A JSON string can hold only Unicode. */
void xprof_native_put_text(xprof_output *out, xprof_text text)
{
	if (xprof_put_plain_json(out, text)) {
		return;
	}
	if (xprof_utf8_is_valid(text)) {
		xprof_put_json(out, text);
		return;
	}
	xprof_put_string(out, "{\"hex\":\"");
	for (size_t i = 0; i < text.length; i++) {
		xprof_put_char(out, XPROF_HEX_DIGITS[(unsigned char) text.bytes[i] >> 4]);
		xprof_put_char(out, XPROF_HEX_DIGITS[text.bytes[i] & 0xF]);
	}
	xprof_put_string(out, "\"}");
}

bool xprof_native_next_place(xprof_native_reader *in, xprof_function *place)
{
	if (!xprof_native_next_row(in)) {
		return false;
	}
	*place = (xprof_function){.name = xprof_native_text_cell(in, &in->first)};
	place->file = xprof_native_text_cell(in, &in->second);
	place->line = (uint32_t) xprof_native_number_cell(in, 0, UINT32_MAX);
	return xprof_native_end_row(in);
}

void xprof_native_put_place(xprof_output *out, uint32_t row, const xprof_function *place)
{
	xprof_native_open_row(out, row);
	xprof_native_put_text(out, place->name);
	xprof_put_char(out, ',');
	xprof_native_put_text(out, place->file);
	xprof_put_char(out, ',');
	xprof_put_int(out, place->line);
	xprof_put_char(out, ']');
}
