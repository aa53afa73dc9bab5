/* Saving a profile from C. xprof_format_named() finds a format. */

#ifndef XPROF_SPOOL_SAVE_H
#define XPROF_SPOOL_SAVE_H

#include "src/format/format.h"
#include "src/platform/file.h"

/*
 * Writes the file whole, for its owner alone, or leaves nothing and sets the error, which must be clear and does not
 * name the path. It runs no PHP code, throws and prints nothing, and is not held to memory_limit, so it works after a
 * fatal error and until the request's heap is torn down. It does not heed open_basedir.
 */
bool xprof_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options, const char *path,
	xprof_error *error);

/* The writing alone, between xprof_file_create() and xprof_file_finish(). A failure sets the file's error. */
void xprof_save_into(
	xprof_new_file *file, const xprof_profile *profile, const xprof_format *format, const xprof_export *options);

/* Appends the native file. A failure is the buffer's. */
void xprof_save_to_memory(const xprof_profile *profile, xprof_buffer *bytes);

/* How many bytes the file would have, which takes as long as writing it. 0 if memory ran out. */
uint64_t xprof_save_size(const xprof_profile *profile, const xprof_format *format, const xprof_export *options);

#endif
