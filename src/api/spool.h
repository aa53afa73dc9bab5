/* Where automatic profiles are kept: their folder, their reserved names, and the removal of the oldest. */

#ifndef XPROF_API_SPOOL_H
#define XPROF_API_SPOOL_H

#include "src/format/format.h"
#include "src/profile/error.h"

/* A file's name. It holds the time and a random number, and nothing of the request. */
typedef struct {
	char text[96];
} xprof_spool_name;

xprof_spool_name xprof_spool_new_name(const xprof_format *format);

/* Appends the absolute path of xprof.output_dir, or of its default, without a NUL. */
void xprof_spool_folder(xprof_buffer *folder);

/* Saves the profile in the folder, then prunes that. Appends the file's path, with a NUL, also if it fails. */
bool xprof_spool_save(const xprof_profile *profile, const xprof_format *format, xprof_text folder,
	const xprof_spool_name *name, xprof_buffer *path, xprof_error *error);

#endif
