/* Reads a profile in any format that holds one, told apart by content. */

#ifndef XPROF_FORMAT_IMPORT_LOAD_H
#define XPROF_FORMAT_IMPORT_LOAD_H

#include "src/format/format.h"

/*
 * Returns the profile, for the caller to free, or NULL. It may use the Zend heap, but runs no PHP code.
 * `edges_only` is as for xprof_native_read(), and means nothing to other formats.
 */
xprof_profile *xprof_load_file(const char *path, bool edges_only, xprof_error *error);

/*
 * Likewise, but only `meta` and `metrics` count, and `stacks` gets what xprof_stacks_kind() would give. A file that
 * does not begin with all its facts is loaded whole.
 */
xprof_profile *xprof_load_header(const char *path, bool with_objects, const char **stacks, xprof_error *error);

#endif
