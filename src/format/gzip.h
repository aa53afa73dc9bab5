/* gzip, by zlib. */

#ifndef XPROF_FORMAT_GZIP_H
#define XPROF_FORMAT_GZIP_H

#include "src/format/output.h"
#include "src/platform/file.h"

#define ZLIB_CONST
#include <zlib.h>

#define XPROF_GZIP_CUT_OFF "its gzip data is cut off, or followed by something else"

/* It must stay at one address from begin to finish. */
typedef struct {
	xprof_output in; /* what is put here is compressed */
	xprof_output *out;
	z_stream stream;
	int level;
	bool was_dense; /* the `is_dense` of the last chunk */
} xprof_gzip;

/* `level` is zlib's, such as Z_BEST_SPEED. */
void xprof_gzip_begin(xprof_gzip *gzip, xprof_output *out, int level);

/* A failure shows in the output. */
void xprof_gzip_finish(xprof_gzip *gzip);

static inline bool xprof_is_gzip(xprof_text bytes)
{
	return xprof_text_starts_with(bytes, XPROF_TEXT("\x1F\x8B"));
}

/* As xprof_file_read(), but unpacks member after member. At first `content` holds what was read of the file so far. */
bool xprof_gunzip(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error);

#endif
