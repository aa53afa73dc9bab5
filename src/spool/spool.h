/* Where automatic profiles are kept. A place is a path that is fixed early; the default folder in it is per user. */

#ifndef XPROF_SPOOL_SPOOL_H
#define XPROF_SPOOL_SPOOL_H

#include "src/base/error.h"
#include "src/spool/name.h"

/* Appends the absolute path of xprof.output_dir, or of the temporary folder that holds its default, without a NUL. */
void xprof_spool_place(xprof_buffer *place);

/* Appends the path of the folder at that place, with a NUL, and makes it if it is the default one. */
bool xprof_spool_folder(xprof_text place, xprof_buffer *folder, xprof_error *error);

/* Saves the profile at that place, then prunes the folder. Appends the file's path, with a NUL, also if it fails. */
bool xprof_spool_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options,
	xprof_text place, const xprof_spool_name *name, xprof_buffer *path, xprof_error *error);

#endif
