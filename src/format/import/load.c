#include "src/format/import/load.h"

#include "src/format/gzip.h"
#include "src/format/import/reader.h"
#include "src/format/native/native.h"
#include "src/platform/file.h"
#include "src/profile/stacks.h"

#define TOO_LARGE "it is larger than the limit of %zu MiB"

/* What is read before it is known whether a file is gzipped. */
#define FIRST_READ_BYTES 4096

/* Enough for the facts of nearly every file. Many labels, or a large census of objects, take more. */
#define FIRST_HEADER_BYTES 8192
#define HEADER_GROWTH 8

#define ROW(name) {xprof_is_##name, xprof_read_##name},

static const struct {
	xprof_format_test *recognizes;
	xprof_reader *read;
} readers[] = {XPROF_READERS(ROW)};

static xprof_profile *read_text(xprof_text text, bool edges_only, xprof_error *error)
{
	xprof_profile *profile = NULL;

	xprof_take_prefix(&text, XPROF_BYTE_ORDER_MARK);
	for (size_t i = 0; i < XPROF_COUNT_OF(readers) && !profile && !xprof_failed(error); i++) {
		profile = readers[i].recognizes(text) ? readers[i].read(text, edges_only, error) : NULL;
	}
	if (profile) {
		return profile;
	}
	/* A reader's complaint about a file of another format would only mislead. */
	const char *foreign = xprof_foreign_format(text);
	if (foreign) {
		*error = (xprof_error){0};
		xprof_fail(error, "it is %s", foreign);
	}
	xprof_fail(error, xprof_skip_space(text).length ? XPROF_UNKNOWN_FORMAT : "it is empty");
	return NULL;
}

/*
 * Fills the empty buffer with the file's first `length` bytes, unpacked. A file of more than XPROF_LOAD_MAX_BYTES
 * fails, if that many are asked for.
 */
static bool read_content(const char *path, size_t length, xprof_buffer *content, xprof_error *error)
{
	xprof_open_file file;

	if (!xprof_file_open(&file, path, error)) {
		return false;
	}
	if (MIN(file.expected_bytes, length) > XPROF_LOAD_MAX_BYTES) {
		xprof_fail(error, TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
	} else if (xprof_file_read(&file, MIN(FIRST_READ_BYTES, length), content, error)) {
		const bool is_gzip = xprof_is_gzip(xprof_buffer_text(content));

		(is_gzip ? xprof_gunzip : xprof_file_read)(&file, length, content, error);
		if (content->length > XPROF_LOAD_MAX_BYTES) {
			xprof_fail(error, is_gzip ? "unpacked, " TOO_LARGE : TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
		}
	}
	xprof_file_close(&file);
	xprof_buffer_trim(content);
	return !xprof_failed(error);
}

xprof_profile *xprof_load_file(const char *path, bool edges_only, xprof_error *error)
{
	xprof_buffer content = {0};
	xprof_profile *profile = NULL;

	read_content(path, XPROF_LOAD_MAX_BYTES + 1, &content, error);
	/* Xdebug compresses as it goes, so that is what a killed process leaves. Its reader notes what is missing. */
	if (strcmp(error->text, XPROF_GZIP_CUT_OFF) == 0 && xprof_is_xdebug(xprof_buffer_text(&content))) {
		*error = (xprof_error){0};
	}
	if (!xprof_failed(error)) {
		profile = read_text(xprof_buffer_text(&content), edges_only, error);
	}
	xprof_buffer_free(&content);
	return profile;
}

static xprof_profile *read_header(const char *path, bool with_objects, const char **stacks)
{
	xprof_profile *profile = NULL;
	bool is_cut_off = true;

	for (size_t length = FIRST_HEADER_BYTES; is_cut_off && length < XPROF_LOAD_MAX_BYTES; length *= HEADER_GROWTH) {
		xprof_buffer start = {0};
		xprof_error error = {0};
		xprof_json json;

		is_cut_off = false;
		if (read_content(path, length, &start, &error) && start.length) {
			xprof_json_begin(&json, xprof_buffer_text(&start), &error);
			xprof_json_accept(&json, XPROF_TEXT(XPROF_BYTE_ORDER_MARK));
			profile = xprof_native_read_header(&json, with_objects, stacks);
			is_cut_off = xprof_failed(&error) && start.length == length;
			xprof_json_free(&json);
		}
		xprof_buffer_free(&start);
	}
	return profile;
}

xprof_profile *xprof_load_header(const char *path, bool with_objects, const char **stacks, xprof_error *error)
{
	zend_stat_t facts;
	/* What has been read from a pipe cannot be read again. */
	const bool is_regular = VCWD_STAT(path, &facts) == 0 && S_ISREG(facts.st_mode);
	xprof_profile *profile = is_regular ? read_header(path, with_objects, stacks) : NULL;

	/* If the file is damaged, this names the cause. */
	if (!profile && (profile = xprof_load_file(path, false, error))) {
		*stacks = xprof_stacks_kind(profile);
		if (!with_objects) {
			xprof_map_free(&profile->meta.objects);
		}
	}
	return profile;
}
