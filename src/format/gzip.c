#include "src/format/gzip.h"

/* zlib's largest window, with gzip's header and trailer, and its default amount of state. */
#define WINDOW_BITS (MAX_WBITS + 16)
#define MEMORY_LEVEL 8

/* On the stack, which may be a fiber's. */
#define DEFLATE_STEP_BYTES 1024

#define INFLATE_STEP_BYTES 65536

static bool run_deflate(xprof_gzip *gzip, xprof_text bytes, int flush)
{
	z_stream *stream = &gzip->stream;
	char step[DEFLATE_STEP_BYTES];

	stream->next_in = (const Bytef *) bytes.bytes;
	stream->avail_in = (uInt) bytes.length;
	do {
		stream->next_out = (Bytef *) step;
		stream->avail_out = sizeof(step);
		deflate(stream, flush);
		xprof_put(gzip->out, (xprof_text){step, sizeof(step) - stream->avail_out});
	} while (!stream->avail_out);
	return !gzip->out->failed;
}

static bool deflate_chunk(void *target, xprof_text chunk)
{
	xprof_gzip *gzip = target;

	if (gzip->in.is_dense != gzip->was_dense && run_deflate(gzip, (xprof_text){0}, Z_BLOCK)) {
		char step[DEFLATE_STEP_BYTES];

		/* Some versions of zlib write an empty block here. */
		gzip->stream.next_out = (Bytef *) step;
		gzip->stream.avail_out = sizeof(step);
		gzip->was_dense = gzip->in.is_dense;
		deflateParams(&gzip->stream, gzip->level, gzip->was_dense ? Z_HUFFMAN_ONLY : Z_DEFAULT_STRATEGY);
		xprof_put(gzip->out, (xprof_text){step, sizeof(step) - gzip->stream.avail_out});
	}
	return run_deflate(gzip, chunk, Z_NO_FLUSH);
}

void xprof_gzip_begin(xprof_gzip *gzip, xprof_output *out, int level)
{
	*gzip = (xprof_gzip){.out = out, .level = level};
	xprof_output_begin(&gzip->in, deflate_chunk, gzip);
	gzip->in.is_compressed = true;
	gzip->in.failed |=
		deflateInit2(&gzip->stream, level, Z_DEFLATED, WINDOW_BITS, MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK;
}

void xprof_gzip_finish(xprof_gzip *gzip)
{
	if (!xprof_output_finish(&gzip->in) || !run_deflate(gzip, (xprof_text){0}, Z_FINISH)) {
		gzip->out->failed = true;
	}
	deflateEnd(&gzip->stream);
}

/* Returns zlib's status. */
static int inflate_step(z_stream *stream, size_t length, xprof_buffer *content)
{
	size_t room = MIN(INFLATE_STEP_BYTES, length - content->length);

	if (!xprof_buffer_reserve(content, room)) {
		return Z_MEM_ERROR;
	}
	stream->next_out = (Bytef *) content->bytes + content->length;
	stream->avail_out = (uInt) room;
	int status = inflate(stream, Z_NO_FLUSH);
	content->length += room - stream->avail_out;
	return status;
}

bool xprof_gunzip(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error)
{
	xprof_buffer compressed = *content;
	z_stream stream = {.next_in = (const Bytef *) compressed.bytes, .avail_in = (uInt) compressed.length};
	int status = inflateInit2(&stream, WINDOW_BITS);

	*content = (xprof_buffer){0};
	while ((status == Z_OK || status == Z_STREAM_END) && content->length < length) {
		if (!stream.avail_in) {
			compressed.length = 0;
			xprof_file_read(file, MIN(INFLATE_STEP_BYTES, length), &compressed, error);
			stream.next_in = (const Bytef *) compressed.bytes;
			stream.avail_in = (uInt) compressed.length;
		}
		if (status == Z_STREAM_END) {
			if (!stream.avail_in) {
				break;
			}
			inflateReset(&stream);
		}
		status = inflate_step(&stream, length, content);
	}
	/* zlib has read no more than two bytes when it finds that a member does not start as gzip does. */
	if (status == Z_BUF_ERROR || (status == Z_DATA_ERROR && stream.total_in <= 2)) {
		xprof_fail(error, XPROF_GZIP_CUT_OFF);
	} else if (status != Z_OK && status != Z_STREAM_END) {
		xprof_fail(error, status == Z_MEM_ERROR ? XPROF_NO_MEMORY : "its gzip data is damaged");
	}
	inflateEnd(&stream);
	xprof_buffer_free(&compressed);
	return !xprof_failed(error);
}
