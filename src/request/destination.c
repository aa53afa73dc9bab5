#include "src/request/destination.h"

#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/request/log.h"
#include "src/request/sapi.h"
#include "src/spool/save.h"
#include "src/spool/spool.h"

const xprof_process_hooks *xprof_process;

ZEND_TLS bool output_file_is_taken;

bool xprof_output_file_is_set(void)
{
	return xprof_sapi_is_cli()
		&& (xprof_process->is_followed() || (XPROF_SETTING(output_file) && *XPROF_SETTING(output_file)));
}

bool xprof_output_file_is_free(void)
{
	return xprof_output_file_is_set() && !output_file_is_taken;
}

void xprof_output_file_forgo(void)
{
	output_file_is_taken = true;
}

void xprof_destination_take_output_file(xprof_destination *to)
{
	if (xprof_process->is_followed()) {
		xprof_process->name_file(&to->file);
	} else {
		xprof_path_append_absolute(&to->file, XPROF_SETTING(output_file));
	}
	xprof_buffer_append_char(&to->file, '\0');
	/* The program's ini_set() does not change the format of a file that someone else has named. */
	to->format = &xprof_formats[XPROF_SETTING(output_format)];
	output_file_is_taken = true;
}

bool xprof_destination_write(xprof_destination *to, const xprof_profile *profile, xprof_worth worth, xprof_buffer *path)
{
	const xprof_format *format = to->format ? to->format : &xprof_formats[XPROF_SETTING(output_format)];
	xprof_spool_name name = to->format ? to->name : xprof_spool_new_name(format, worth);
	xprof_export options = XPROF_EXPORT_DEFAULTS;
	xprof_error error = {0};

	options.gzip = XPROF_SETTING(compress) && strcmp(format->name, "xprof") == 0;
	if (to->file.length && xprof_process->is_abandoned()) {
		return false;
	}
	if (to->file.length) {
		xprof_buffer_append(path, xprof_buffer_text(&to->file));
		xprof_save(profile, format, &options, to->file.bytes, &error);
	} else {
		xprof_spool_save(profile, format, &options, to->place, &name, path, &error);
	}
	if (xprof_failed(&error)) {
		to->has_logged_failure = true;
		xprof_log("xprof: cannot save %s: %s", path->failed ? "the profile" : path->bytes, error.text);
		return false;
	}
	path->length -= path->length > 0;
	return !path->failed;
}
