#include "src/format/import/load.h"

#include "src/format/gzip.h"
#include "src/format/import/foreign.h"
#include "src/format/import/reader.h"
#include "src/platform/file.h"

#define TOO_LARGE "it is larger than the limit of %zu MiB"

/* What is read before it is known whether a file is gzipped. */
#define FIRST_READ_BYTES 4096

#define ROW(name) {xprof_is_##name, xprof_read_##name},

static const struct {
	xprof_format_test *recognizes;
	xprof_reader *read;
} readers[] = {XPROF_READERS(ROW)};

static xprof_profile *read_text(xprof_text text, bool edges_only, xprof_error *error)
{
	xprof_profile *profile = NULL;

	if (xprof_text_starts_with(text, XPROF_TEXT("\xEF\xBB\xBF"))) {
		text = xprof_text_skip(text, 3);
	}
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

/* Fills `content` up to `length` bytes. A file of more than XPROF_LOAD_MAX_BYTES fails, if that many are asked for. */
static void read_content(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error)
{
	if (MIN(file->expected_bytes, length) > XPROF_LOAD_MAX_BYTES) {
		xprof_fail(error, TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
		return;
	}
	if (!xprof_file_read(file, MIN(FIRST_READ_BYTES, length), content, error)) {
		return;
	}
	bool is_gzip = xprof_is_gzip(xprof_buffer_text(content));
	if (is_gzip) {
		xprof_buffer compressed = *content;

		*content = (xprof_buffer){0};
		xprof_gunzip(file, &compressed, length, content, error);
		xprof_buffer_free(&compressed);
	} else {
		xprof_file_read(file, length, content, error);
	}
	if (content->length > XPROF_LOAD_MAX_BYTES) {
		xprof_fail(error, is_gzip ? "unpacked, " TOO_LARGE : TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
	}
}

bool xprof_load_start(const char *path, size_t length, xprof_buffer *content, xprof_error *error)
{
	xprof_open_file file;

	if (xprof_file_open(&file, path, error)) {
		read_content(&file, length, content, error);
		xprof_file_close(&file);
	}
	xprof_buffer_trim(content);
	return !xprof_failed(error);
}

xprof_profile *xprof_load_file(const char *path, bool edges_only, xprof_error *error)
{
	xprof_buffer content = {0};
	xprof_profile *profile = NULL;

	xprof_load_start(path, XPROF_LOAD_MAX_BYTES + 1, &content, error);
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
