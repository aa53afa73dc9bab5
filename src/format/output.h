/* Where a writer's bytes go, a chunk at a time. After a failure writing does nothing, so check once, at the end. */

#ifndef XPROF_FORMAT_OUTPUT_H
#define XPROF_FORMAT_OUTPUT_H

#include "src/base/arena.h"
#include "src/base/text.h"

#define XPROF_OUTPUT_CHUNK_BYTES 65536

/* Takes a chunk. False if it could not. */
typedef bool (*xprof_drain)(void *target, xprof_text chunk);

typedef struct {
	char *bytes;
	size_t length;
	xprof_drain drain;
	void *target;
	bool failed;        /* the drain did, or memory ran out: a writer sets it too */
	bool is_compressed; /* by the drain */
	bool is_dense;      /* the chunk has no repeats that would be worth a compressor's search */

	/* For the writer. The output frees them, and fails if they have. */
	xprof_arena arena;
	xprof_buffer escaped;
} xprof_output;

void xprof_output_begin(xprof_output *out, xprof_drain drain, void *target);

/* Drains the rest and frees the chunk. Returns whether all was written. */
bool xprof_output_finish(xprof_output *out);

/* Drains the chunk. Returns whether all was written so far. */
bool xprof_output_flush(xprof_output *out);

/* Sets `is_dense` for what is put from now on. */
static inline void xprof_output_set_dense(xprof_output *out, bool is_dense)
{
	xprof_output_flush(out);
	out->is_dense = is_dense;
}

/*
 * For writing straight into the chunk: where the next bytes go, with room for `count`, which is at most a chunk.
 * NULL after a failure. Follow it with xprof_output_advance().
 */
static inline char *xprof_output_room(xprof_output *out, size_t count)
{
	if (UNEXPECTED(XPROF_OUTPUT_CHUNK_BYTES - out->length < count || out->failed) && !xprof_output_flush(out)) {
		return NULL;
	}
	return out->bytes + out->length;
}

static inline void xprof_output_advance(xprof_output *out, const char *end)
{
	out->length = (size_t) (end - out->bytes);
}

void xprof_put(xprof_output *out, xprof_text text);
void xprof_put_int(xprof_output *out, int64_t number);

static inline void xprof_put_string(xprof_output *out, const char *string)
{
	xprof_put(out, xprof_text_of(string));
}

static inline void xprof_put_char(xprof_output *out, char byte)
{
	if (EXPECTED(out->length < XPROF_OUTPUT_CHUNK_BYTES && !out->failed)) {
		out->bytes[out->length++] = byte;
	} else {
		xprof_put(out, (xprof_text){&byte, 1});
	}
}

/* For short pieces: the result is cut at 200 bytes. */
void xprof_put_format(xprof_output *out, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

/* A JSON string, with its quotes. The text must be UTF-8. */
void xprof_put_json(xprof_output *out, xprof_text text);

/* The quick way for most texts. It writes nothing, and returns false, unless the text is short and printable ASCII. */
bool xprof_put_plain_json(xprof_output *out, xprof_text text);

#endif
