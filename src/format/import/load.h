/* Reads a profile in any format that holds one, told apart by content. */

#ifndef XPROF_FORMAT_IMPORT_LOAD_H
#define XPROF_FORMAT_IMPORT_LOAD_H

#include "src/format/format.h"

/*
 * Puts the first `length` bytes of the file, at least 2, in the empty buffer; fewer only if the file has no more.
 * A gzipped file is decompressed that far and no further. The caller frees the buffer, also after a failure.
 */
bool xprof_load_start(const char *path, size_t length, xprof_buffer *content, xprof_error *error);

/*
 * Returns the profile, for the caller to free, or NULL. It may use the Zend heap, but runs no PHP code.
 * `edges_only` is as for xprof_native_read_edges(), and means nothing to other formats.
 */
xprof_profile *xprof_load_file(const char *path, bool edges_only, xprof_error *error);

#endif
