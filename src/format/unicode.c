#include "src/format/unicode.h"

#include "ext/standard/html.h"

size_t xprof_utf8_length(xprof_text text, size_t offset)
{
	size_t cursor = offset;
	zend_result status;

	if ((unsigned char) text.bytes[offset] < 0x80) {
		return 1;
	}
	php_next_utf8_char((const unsigned char *) text.bytes, text.length, &cursor, &status);
	return status == SUCCESS ? cursor - offset : 0;
}

bool xprof_utf8_is_valid(xprof_text text)
{
	size_t length = 1;

	for (size_t i = 0; length && i < text.length; i += length) {
		length = xprof_utf8_length(text, i);
	}
	return length > 0;
}

void xprof_buffer_append_utf8(xprof_buffer *buffer, uint32_t code_point)
{
	static const unsigned char leads[] = {0x00, 0xC0, 0xE0, 0xF0};
	int more = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);

	xprof_buffer_append_char(buffer, (char) (leads[more] | code_point >> 6 * more));
	while (more--) {
		xprof_buffer_append_char(buffer, (char) (0x80 | (code_point >> 6 * more & 0x3F)));
	}
}
