#include "src/session/save.h"

#include "src/engine/headroom.h"
#include "src/format/gzip.h"
#include "src/platform/file.h"

static bool write_chunk(void *file, xprof_text chunk)
{
	return xprof_file_write(file, chunk);
}

static void write_gzipped(
	xprof_output *out, const xprof_profile *profile, const xprof_format *format, const xprof_export *options)
{
	xprof_gzip gzip;

	xprof_gzip_begin(&gzip, out, Z_BEST_SPEED);
	format->write(&gzip.in, profile, options);
	xprof_gzip_finish(&gzip);
}

bool xprof_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options, const char *path,
	xprof_error *error)
{
	xprof_headroom headroom = xprof_headroom_begin();
	xprof_new_file file;
	xprof_output out;

	if (xprof_file_create(&file, path, error)) {
		xprof_output_begin(&out, write_chunk, &file);
		if (options->gzip) {
			write_gzipped(&out, profile, format, options);
		} else {
			format->write(&out, profile, options);
		}
		/* If it was the file that failed, that cause is there first. */
		if (!xprof_output_finish(&out)) {
			xprof_fail(error, XPROF_NO_MEMORY);
		}
		xprof_file_finish(&file);
	}
	xprof_headroom_end(headroom);
	return !xprof_failed(error);
}
