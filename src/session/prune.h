/* Keeps a folder of automatic profiles within xprof.max_files and xprof.max_bytes. */

#ifndef XPROF_SESSION_PRUNE_H
#define XPROF_SESSION_PRUNE_H

#include "php_xprof.h"

#define XPROF_PRUNE_NAME_BYTES 96

/*
 * The files that a thread's last pruning found. They appear whole and never change, so a worker has to ask the system
 * only about those that are new to it. All zero is none.
 */
typedef struct {
	struct xprof_prune_file *files;
	size_t count;
} xprof_prune_memory;

/* Removes the oldest of this user's regular files with a reserved name, but never `newest`. */
void xprof_prune(const char *folder, bool (*is_reserved)(const char *name), const char *newest);

void xprof_prune_forget(xprof_prune_memory *memory);

#endif
