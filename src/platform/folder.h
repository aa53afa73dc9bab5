/* The folder that automatic profiles go to. */

#ifndef XPROF_PLATFORM_FOLDER_H
#define XPROF_PLATFORM_FOLDER_H

#include "src/base/error.h"

/* The effective user's id; 0 on Windows, where the temporary folder is the user's own. */
int64_t xprof_folder_user(void);

/* Makes a folder that only this user can enter, or checks that the one there is such a folder, and not a link. */
bool xprof_folder_make_private(const char *path, xprof_error *error);

typedef struct {
	const char *name;
	uint64_t bytes;
	int64_t modified_ns;
} xprof_folder_file;

/* Visits this user's regular files whose names are `wanted`. A file's name lasts only for the visit. */
void xprof_folder_scan(const char *path, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument);

/* Removes the file, if it is still a regular one of this user's. */
void xprof_folder_remove(const char *path, const char *name);

#endif
