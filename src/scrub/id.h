/*
 * The one definition of an id: a part of a path, a key or a name that is data. Every scrubber and the command use it.
 * It takes any bytes, reads `%40` as `@`, runs in linear time and allocates nothing.
 */

#ifndef XPROF_SCRUB_ID_H
#define XPROF_SCRUB_ID_H

#include "src/base/text.h"

/* What to look for. Each kind includes those before it. A version, as `v2`, `v1.1` or `oauth2`, is none of them. */
typedef enum {
	XPROF_ID_SECRET, /* a random token, a hash, a UUID or an email address */
	XPROF_ID_NUMBER, /* `order-42` */
	XPROF_ID_SUFFIX, /* `order42`, but not `wpcf7` or the class `App\Http404` */
	XPROF_ID_CODE,   /* all but plain words, however short: `x7Kp` */
} xprof_id_kind;

/* Offsets in a text. */
typedef struct {
	size_t start;
	size_t end;
} xprof_id_span;

/* A search from left to right. Set `text` and `kind`, and leave the rest zero. */
typedef struct {
	xprof_text text;
	xprof_id_kind kind;

	xprof_text before; /* what lies between the last id and this one; at the end, all that is left */
	xprof_text id;
	bool is_secret;

	size_t at;
	xprof_id_span address; /* the next of each, so that no part of the text is searched again */
	xprof_id_span token;
} xprof_id_search;

/* Finds the next id. False at the end. */
bool xprof_id_next(xprof_id_search *search);

/*
 * Appends a path or a command with `?` for each id. A secret takes its whole segment or argument with it, so that
 * `/reset/?` reads the same for every token.
 */
void xprof_id_replace(xprof_buffer *out, xprof_text text, xprof_id_kind kind);

#endif
