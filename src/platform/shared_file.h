/* Files that many processes append to. Nothing here waits, or follows a link at the end of a path. */

#ifndef XPROF_PLATFORM_SHARED_FILE_H
#define XPROF_PLATFORM_SHARED_FILE_H

#include "src/base/error.h"

/* Makes a folder that is open to whoever its parent is open to, or checks that the one there is not a link. */
bool xprof_shared_folder_make(const char *path, const char *parent, xprof_error *error);

/*
 * Appends with one write, to a file that it makes if need be, and tells how long that was before. Once a file has been
 * renamed and then locked exclusively, nothing more is added to it.
 */
bool xprof_shared_file_append(const char *path, xprof_text bytes, uint64_t *size_before, xprof_error *error);

#define XPROF_NO_LOCK ((intptr_t) -1)

/* Of a file or a folder. It ends with its process at the latest. XPROF_NO_LOCK if it cannot be had now. */
intptr_t xprof_lock_try(const char *path, bool is_exclusive);
void xprof_lock_release(intptr_t lock);

#endif
