/* Text that is written piece by piece into a fixed space, and ends in `...` if something was left out. */

#ifndef XPROF_SCRUB_LINE_H
#define XPROF_SCRUB_LINE_H

#include "src/base/text.h"

#define XPROF_LINE_BYTES 4096
#define XPROF_LINE_ELLIPSIS "..."

typedef struct {
	size_t length;
	bool too_long; /* a piece did not fit; neither it nor any after it was written */
	char bytes[XPROF_LINE_BYTES];
} xprof_line;

static inline void xprof_line_clear(xprof_line *line)
{
	line->length = 0;
	line->too_long = false;
}

static inline size_t xprof_line_room(const xprof_line *line)
{
	return XPROF_LINE_BYTES - MIN(XPROF_LINE_BYTES, line->length + strlen(XPROF_LINE_ELLIPSIS));
}

/* A piece is written whole or not at all, so no character is ever split. */
static inline void xprof_line_append(xprof_line *line, xprof_text piece)
{
	line->too_long |= piece.length > xprof_line_room(line);
	if (!line->too_long && piece.length) {
		memcpy(line->bytes + line->length, piece.bytes, piece.length);
		line->length += piece.length;
	}
}

/* Comes last, and once. `incomplete` says that the writer itself left something out. */
static inline void xprof_line_finish(xprof_line *line, bool incomplete)
{
	if (incomplete || line->too_long) {
		memcpy(line->bytes + line->length, XPROF_LINE_ELLIPSIS, strlen(XPROF_LINE_ELLIPSIS));
		line->length += strlen(XPROF_LINE_ELLIPSIS);
	}
}

static inline xprof_text xprof_line_text(const xprof_line *line)
{
	return (xprof_text){line->bytes, line->length};
}

#endif
