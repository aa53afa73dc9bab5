/* The folder that automatic profiles go to. */

#ifndef XPROF_PLATFORM_FOLDER_H
#define XPROF_PLATFORM_FOLDER_H

#include "src/base/error.h"

/* The effective user's id; 0 on Windows, where the temporary folder is the user's own. */
int64_t xprof_folder_user(void);

/* Makes a folder that only this user can enter, or checks that the one there is such a folder, and not a link. */
bool xprof_folder_make_private(const char *path, xprof_error *error);

/* If the folder could not be opened, all that is done with it fails or finds nothing. */
typedef struct {
	const char *path; /* the caller's */
	int descriptor;
} xprof_folder;

xprof_folder xprof_folder_open(const char *path);
void xprof_folder_close(const xprof_folder *folder);

typedef struct {
	const char *name;
	uint64_t bytes;
	int64_t modified_ns; /* since the Unix epoch */
} xprof_folder_file;

/* Visits this user's regular files whose names are `wanted`. A file's name lasts only for the visit. */
void xprof_folder_scan(const xprof_folder *folder, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument);

/* Removes the file, if it is still a regular one of this user's. Returns whether it did. */
bool xprof_folder_remove(const xprof_folder *folder, const char *name);

/* Does nothing on Windows. */
void xprof_folder_remove_if_unlocked(const xprof_folder *folder, const char *name);

#endif
