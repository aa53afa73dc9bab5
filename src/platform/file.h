/*
 * Reading a file, and writing one so that it appears whole or not at all. These know nothing of streams or
 * open_basedir. file.c has what is the same everywhere; file_posix.c and file_windows.c have the rest.
 */

#ifndef XPROF_PLATFORM_FILE_H
#define XPROF_PLATFORM_FILE_H

#include "src/base/error.h"

/* A file being written under a temporary name, beside its place. */
typedef struct {
	xprof_buffer path;      /* ends in a NUL */
	xprof_buffer temporary; /* likewise */
	intptr_t handle;
	uint64_t written_bytes;
	bool is_disk_full; /* that, or a quota, is the cause of the error */
	xprof_error *error;
} xprof_new_file;

/* Makes the file, for its owner alone. What is at the path must be a regular file, or nothing: never a link. */
bool xprof_file_create(xprof_new_file *file, const char *path, xprof_error *error);

bool xprof_file_write(xprof_new_file *file, xprof_text bytes);

/* Must follow a successful xprof_file_create(). Puts the file in its place, or removes it if the error is set. */
bool xprof_file_finish(xprof_new_file *file);

/* Whether it is a temporary file's name. Only a process that was killed while it saved leaves such a file behind. */
bool xprof_file_is_temporary(const char *name);

/* Whether a temporary file of this name stays locked while its writer lives. Those of earlier versions do not. */
bool xprof_file_is_locked_by_writer(const char *name);

/* A file or a pipe being read. */
typedef struct {
	int descriptor;
	uint64_t expected_bytes; /* only a guess: a pipe has no size, and a file can grow */
} xprof_open_file;

bool xprof_file_open(xprof_open_file *file, const char *path, xprof_error *error);

/* Appends to `content` until that is `length` bytes long, or the file ends. */
bool xprof_file_read(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error);

void xprof_file_close(xprof_open_file *file);

/* Each operating system's part. */

bool xprof_file_os_may_replace(const char *path, xprof_error *error);

/* Opens the temporary file, which must be new. If another name may do better it fails, and leaves the error unset. */
bool xprof_file_os_open(xprof_new_file *file);

/* Closes the file. Then it renames it, or removes it if the error is or becomes set. */
void xprof_file_os_close(xprof_new_file *file);

#endif
