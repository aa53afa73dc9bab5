#include "src/format/gzip.h"

#include "ext/standard/crc32.h"

#define HEADER "\x1F\x8B\x08\0\0\0\0\0\0\xFF"
#define TRAILER_BYTES 8

/* zlib's windowBits for a bare deflate stream, and for one with gzip's header and trailer. */
#define BARE_WINDOW (-15)
#define GZIP_WINDOW (15 + 16)

/* Deflate packs at most a thousand to one, so this bounds how far a bomb gets past the limit. */
#define FEED_BYTES 4096

/* From the table of built-in filters: the request's own table can hold a user's class under the same name. */
static php_stream_filter *create_filter(const char *name, zend_long window)
{
	const php_stream_filter_factory *factory =
		zend_hash_str_find_ptr(php_get_stream_filters_hash_global(), ZEND_STRL("zlib.*"));
	zval parameters;

	if (!factory) {
		return NULL;
	}
	array_init(&parameters);
	add_assoc_long(&parameters, "window", window);
	php_stream_filter *filter = factory->create_filter(name, &parameters, false);
	zval_ptr_dtor(&parameters);
	return filter;
}

/* What error_get_last() reads. */
typedef struct {
	int type;
	int line;
	zend_string *message;
	zend_string *file;
} last_error;

static last_error swap_last_error(last_error wanted)
{
	last_error old = {PG(last_error_type), PG(last_error_lineno), PG(last_error_message), PG(last_error_file)};

	PG(last_error_type) = wanted.type;
	PG(last_error_lineno) = wanted.line;
	PG(last_error_message) = wanted.message;
	PG(last_error_file) = wanted.file;
	return old;
}

/* zlib's filters raise a notice for bad data. That must not be shown, run the program's handler, or be remembered. */
static php_stream_filter_status_t filter_quietly(php_stream_filter *filter, php_stream *stream,
	php_stream_bucket_brigade *in, php_stream_bucket_brigade *out, int flags)
{
	int reporting = EG(error_reporting), handled = EG(user_error_handler_error_reporting);
	last_error of_program = swap_last_error((last_error){0});
	size_t consumed = 0;

	EG(error_reporting) = 0;
	EG(user_error_handler_error_reporting) = 0;
	php_stream_filter_status_t status = filter->fops->filter(stream, filter, in, out, &consumed, flags);
	EG(error_reporting) = reporting;
	EG(user_error_handler_error_reporting) = handled;

	last_error notice = swap_last_error(of_program);
	if (notice.message) {
		zend_string_release(notice.message);
		zend_string_release(notice.file);
	}
	return status;
}

/* Returns whether the filter accepted the bytes, and the drain the result. */
static bool run_filter(php_stream_filter *filter, xprof_text bytes, int flags, xprof_drain drain, void *target)
{
	/* Buckets ask of a stream only whether it is persistent, and a real one would use up a resource number. */
	php_stream stream = {0};
	php_stream_bucket_brigade in = {0}, out = {0};

	if (bytes.length) {
		php_stream_bucket_append(&in, php_stream_bucket_new(&stream, (char *) bytes.bytes, bytes.length, false, false));
	}
	bool done = filter_quietly(filter, &stream, &in, &out, flags) != PSFS_ERR_FATAL;
	for (php_stream_bucket *bucket; (bucket = out.head);) {
		done = done && drain(target, (xprof_text){bucket->buf, bucket->buflen});
		php_stream_bucket_unlink(bucket);
		php_stream_bucket_delref(bucket);
	}
	return done;
}

static uint32_t update_crc(uint32_t crc, xprof_text bytes)
{
	return bytes.length ? ~php_crc32_bulk_update(~crc, bytes.bytes, bytes.length) : crc;
}

static xprof_text make_trailer(uint32_t crc, uint32_t length, char trailer[TRAILER_BYTES])
{
	for (int i = 0; i < 4; i++) {
		trailer[i] = (char) (crc >> 8 * i);
		trailer[4 + i] = (char) (length >> 8 * i);
	}
	return (xprof_text){trailer, TRAILER_BYTES};
}

static bool pass_on(void *target, xprof_text bytes)
{
	xprof_output *out = target;

	xprof_put(out, bytes);
	return !out->failed;
}

static bool put_stored_block(xprof_output *out, xprof_text bytes, bool is_last)
{
	size_t length = bytes.length;
	char header[] = {(char) is_last, (char) length, (char) (length >> 8), (char) ~length, (char) (~length >> 8)};

	xprof_put(out, (xprof_text){header, sizeof(header)});
	return pass_on(out, bytes);
}

static bool pack(void *target, xprof_text chunk)
{
	xprof_gzip *gzip = target;

	gzip->crc = update_crc(gzip->crc, chunk);
	gzip->length += (uint32_t) chunk.length;
	return gzip->filter ? run_filter(gzip->filter, chunk, PSFS_FLAG_NORMAL, pass_on, gzip->out)
						: put_stored_block(gzip->out, chunk, false);
}

void xprof_gzip_begin(xprof_gzip *gzip, xprof_output *out)
{
	*gzip = (xprof_gzip){.out = out, .filter = create_filter("zlib.deflate", BARE_WINDOW)};
	xprof_output_begin(&gzip->in, pack, gzip);
	xprof_put(out, XPROF_TEXT(HEADER));
}

void xprof_gzip_finish(xprof_gzip *gzip)
{
	char trailer[TRAILER_BYTES];
	bool done = xprof_output_finish(&gzip->in);

	if (gzip->filter) {
		done = done && run_filter(gzip->filter, (xprof_text){0}, PSFS_FLAG_FLUSH_CLOSE, pass_on, gzip->out);
		php_stream_filter_free(gzip->filter);
	} else {
		put_stored_block(gzip->out, (xprof_text){0}, true);
	}
	xprof_put(gzip->out, make_trailer(gzip->crc, gzip->length, trailer));
	gzip->out->failed |= !done;
}

typedef struct {
	xprof_buffer *unpacked;
	size_t max_bytes;
	xprof_error *error;
	uint32_t crc; /* of the member so far */
	uint32_t length;
} member;

static bool collect(void *target, xprof_text bytes)
{
	member *work = target;

	if (bytes.length > work->max_bytes - work->unpacked->length) {
		return xprof_fail(work->error, "unpacked, it is larger than the limit of %zu MiB", work->max_bytes >> 20);
	}
	work->crc = update_crc(work->crc, bytes);
	work->length += (uint32_t) bytes.length;
	xprof_buffer_append(work->unpacked, bytes);
	return !work->unpacked->failed || xprof_fail(work->error, XPROF_NO_MEMORY);
}

/*
 * The filter says neither whether a member ended nor where. But one that did is followed by the checksum and length
 * of what came out, and then by another member or nothing. Returns where that trailer ends, or 0.
 */
static size_t find_end(const member *work, xprof_text packed, size_t from, size_t to)
{
	char bytes[TRAILER_BYTES];
	xprof_text trailer = make_trailer(work->crc, work->length, bytes);

	for (size_t end = MAX(from, sizeof(HEADER) + TRAILER_BYTES) + 1; end <= to; end++) {
		if (xprof_text_ends_with((xprof_text){packed.bytes, end}, trailer)
			&& (end == packed.length || xprof_is_gzip(xprof_text_skip(packed, end)))) {
			return end;
		}
	}
	return 0;
}

/* Returns the member's length, or 0. */
static size_t unpack_member(member *work, xprof_text packed)
{
	php_stream_filter *filter = create_filter("zlib.inflate", GZIP_WINDOW);
	size_t end = 0;

	if (!filter) {
		return xprof_fail(work->error, "it is gzipped, and this PHP lacks the zlib extension; gunzip it first");
	}
	for (size_t fed = 0; !end && fed < packed.length; fed += FEED_BYTES) {
		xprof_text piece = {packed.bytes + fed, MIN(FEED_BYTES, packed.length - fed)};

		if (!run_filter(filter, piece, PSFS_FLAG_NORMAL, collect, work)) {
			xprof_fail(work->error, "its gzip data is damaged");
			break;
		}
		end = find_end(work, packed, fed, fed + piece.length);
	}
	php_stream_filter_free(filter);
	return end ? end : xprof_fail(work->error, "its gzip data is cut off, or followed by something else");
}

bool xprof_gunzip(xprof_text packed, size_t max_bytes, xprof_buffer *unpacked, xprof_error *error)
{
	while (packed.length && !xprof_failed(error)) {
		packed = xprof_text_skip(packed, unpack_member(&(member){unpacked, max_bytes, error, 0, 0}, packed));
	}
	return !xprof_failed(error);
}
