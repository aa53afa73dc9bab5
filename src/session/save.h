/* Saving a profile from C. xprof_format_named() finds a format. */

#ifndef XPROF_SESSION_SAVE_H
#define XPROF_SESSION_SAVE_H

#include "src/base/error.h"
#include "src/format/format.h"

/*
 * Writes the file whole, for its owner alone, or leaves nothing and sets the error, which must be clear and does not
 * name the path. It runs no PHP code, throws and prints nothing, and is not held to memory_limit, so it works after a
 * fatal error and until the request's heap is torn down. It does not heed open_basedir.
 */
bool xprof_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options, const char *path,
	xprof_error *error);

#endif
