/* gzip through PHP's zlib extension, which may be absent. It uses the Zend heap, but runs no PHP code. */

#ifndef XPROF_FORMAT_GZIP_H
#define XPROF_FORMAT_GZIP_H

#include "src/base/error.h"
#include "src/format/output.h"

/* Without zlib it stores the bytes as they are, which is valid gzip too. */
typedef struct {
	xprof_output in; /* what is put here is packed */
	xprof_output *out;
	php_stream_filter *filter;
	uint32_t crc;
	uint32_t length; /* modulo 2^32, as the format has it */
} xprof_gzip;

void xprof_gzip_begin(xprof_gzip *gzip, xprof_output *out);

/* A failure shows in the output. */
void xprof_gzip_finish(xprof_gzip *gzip);

static inline bool xprof_is_gzip(xprof_text bytes)
{
	return xprof_text_starts_with(bytes, XPROF_TEXT("\x1F\x8B"));
}

/* Unpacks every member, and fails as soon as they come to more than `max_bytes`. */
bool xprof_gunzip(xprof_text packed, size_t max_bytes, xprof_buffer *unpacked, xprof_error *error);

#endif
