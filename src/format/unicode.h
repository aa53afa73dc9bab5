/* UTF-8 and hexadecimal digits, for the readers and the writers alike. */

#ifndef XPROF_FORMAT_UNICODE_H
#define XPROF_FORMAT_UNICODE_H

#include "src/base/ascii.h"

#define XPROF_HEX_DIGITS "0123456789ABCDEF"

/* The length of the character that starts at this offset, or 0 if the bytes there are not UTF-8. */
size_t xprof_utf8_length(xprof_text text, size_t offset);

bool xprof_utf8_is_valid(xprof_text text);

void xprof_buffer_append_utf8(xprof_buffer *buffer, uint32_t code_point);

#endif
