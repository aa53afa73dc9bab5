/* Building paths. */

#ifndef XPROF_BASE_PATH_H
#define XPROF_BASE_PATH_H

#include "src/base/text.h"

/* Appends the path without trailing separators. Returns whether anything was left of it. */
bool xprof_path_append_folder(xprof_buffer *out, const char *path, size_t length);

/* The same, after the working directory if the path is relative. */
void xprof_path_append_absolute(xprof_buffer *absolute, const char *path);

/* Appends to a path and ends it in a NUL, in place of any NUL that it ended in. Returns it; NULL if memory ran out. */
const char *xprof_path_format(xprof_buffer *path, const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 2, 3);

#endif
