#include "src/spool/save.h"

#include "src/engine/headroom.h"
#include "src/format/gzip.h"

static bool write_chunk(void *file, xprof_text chunk)
{
	return xprof_file_write(file, chunk);
}

static bool count_chunk(void *size, xprof_text chunk)
{
	*(uint64_t *) size += chunk.length;
	return true;
}

static bool write_profile(xprof_drain drain, void *target, const xprof_profile *profile, const xprof_format *format,
	const xprof_export *options)
{
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_output out;
	xprof_gzip gzip;

	xprof_output_begin(&out, drain, target);
	if (options->gzip) {
		xprof_gzip_begin(&gzip, &out, Z_BEST_SPEED);
		format->write(&gzip.in, profile, options);
		xprof_gzip_finish(&gzip);
	} else {
		format->write(&out, profile, options);
	}
	xprof_headroom_end(headroom);
	return xprof_output_finish(&out);
}

void xprof_save_into(
	xprof_new_file *file, const xprof_profile *profile, const xprof_format *format, const xprof_export *options)
{
	/* If writing the file failed, the error has that cause already, and keeps it. */
	if (xprof_format_check(format, profile, file->error)
		&& !write_profile(write_chunk, file, profile, format, options)) {
		xprof_fail(file->error, XPROF_NO_MEMORY);
	}
}

void xprof_save_to_memory(const xprof_profile *profile, xprof_buffer *bytes)
{
	const xprof_export options = XPROF_EXPORT_DEFAULTS;

	bytes->failed |= !write_profile(xprof_buffer_collect, bytes, profile, xprof_formats, &options);
}

uint64_t xprof_save_size(const xprof_profile *profile, const xprof_format *format, const xprof_export *options)
{
	uint64_t size = 0;

	return write_profile(count_chunk, &size, profile, format, options) ? size : 0;
}

bool xprof_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options, const char *path,
	xprof_error *error)
{
	xprof_new_file file;

	if (!xprof_file_create(&file, path, error)) {
		return false;
	}
	xprof_save_into(&file, profile, format, options);
	return xprof_file_finish(&file);
}
