/* Names for formats that cannot hold every byte. Distinct names stay distinct: rawurldecode() gives each one back. */

#ifndef XPROF_FORMAT_ESCAPE_H
#define XPROF_FORMAT_ESCAPE_H

#include "src/format/output.h"

/*
 * The text with %XX for the `specials`, for control characters, for bytes that are not UTF-8, for a space at either
 * end or after another, and for a % that could be taken for an escape. It is valid until `scratch` is used again.
 */
xprof_text xprof_escape(xprof_buffer *scratch, xprof_text text, const char *specials);

/* The same without specials, for a writer. It is valid until the next one. */
static inline xprof_text xprof_escaped(xprof_output *out, xprof_text text)
{
	return xprof_escape(&out->escaped, text, "");
}

#endif
