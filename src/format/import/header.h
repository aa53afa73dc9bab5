/* A file's facts without its tables. */

#ifndef XPROF_FORMAT_IMPORT_HEADER_H
#define XPROF_FORMAT_IMPORT_HEADER_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/*
 * A profile of which only `meta` and `metrics` count, for the caller to free, or NULL. `stacks` is what
 * xprof_stacks_kind() would give. A file that does not begin with all its facts is loaded whole.
 */
xprof_profile *xprof_header_read(const char *path, bool with_objects, const char **stacks, xprof_error *error);

#endif
