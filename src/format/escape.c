#include "src/format/escape.h"

#include "src/format/unicode.h"

/* The C1 control characters, the line and paragraph separators, and the two characters that XML forbids. */
static bool is_unprintable(xprof_text character)
{
	const unsigned char *bytes = (const unsigned char *) character.bytes;

	return (bytes[0] == 0xC2 && bytes[1] < 0xA0) || (bytes[0] == 0xE2 && bytes[1] == 0x80 && bytes[2] >> 1 == 0xA8 >> 1)
		|| (bytes[0] == 0xEF && bytes[1] == 0xBF && bytes[2] >= 0xBE);
}

static bool needs_escape(xprof_text text, size_t at, const char *specials)
{
	char byte = text.bytes[at];

	if (byte < ' ' || byte == 0x7F || strchr(specials, byte)) {
		return true;
	}
	if (byte == ' ') {
		return at == 0 || at + 1 == text.length || text.bytes[at - 1] == ' ';
	}
	return byte == '%' && at + 2 < text.length && xprof_hex_digit(text.bytes[at + 1]) >= 0
		&& xprof_hex_digit(text.bytes[at + 2]) >= 0;
}

xprof_text xprof_escape(xprof_buffer *scratch, xprof_text text, const char *specials)
{
	size_t clean_from = 0;

	scratch->length = 0;
	for (size_t at = 0; at < text.length;) {
		size_t length = xprof_utf8_length(text, at);
		unsigned char byte = (unsigned char) text.bytes[at];

		if (length == 1 ? !needs_escape(text, at, specials)
						: length && !is_unprintable((xprof_text){text.bytes + at, length})) {
			at += length;
			continue;
		}
		char escape[] = {'%', XPROF_HEX_DIGITS[byte >> 4], XPROF_HEX_DIGITS[byte & 0xF]};
		xprof_buffer_append(scratch, (xprof_text){text.bytes + clean_from, at - clean_from});
		xprof_buffer_append(scratch, (xprof_text){escape, sizeof(escape)});
		clean_from = ++at;
	}
	if (!clean_from) {
		return text;
	}
	xprof_buffer_append(scratch, xprof_text_skip(text, clean_from));
	return xprof_buffer_text(scratch);
}
