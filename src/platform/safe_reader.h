/*
 * Reads memory that another thread may unmap at any moment, by having the kernel copy it.
 *
 * On Unix the copy goes through a pipe. process_vm_readv() needs no descriptor, but only Linux has it, and a seccomp
 * filter may kill whoever calls it. /proc/self/mem is closed to a worker that has changed its user.
 */

#ifndef XPROF_PLATFORM_SAFE_READER_H
#define XPROF_PLATFORM_SAFE_READER_H

#include "php_xprof.h"

/* All zero is closed. It serves one thread, and a forked child must open its own. */
typedef struct {
	bool is_open;
	int pipe[2];
} xprof_safe_reader;

/* False if the system refuses. It must be closed either way. */
bool xprof_safe_reader_open(xprof_safe_reader *reader);
void xprof_safe_reader_close(xprof_safe_reader *reader);

/* Copies up to 512 bytes. False if any of them is not mapped. */
bool xprof_safe_read(const xprof_safe_reader *reader, void *copy, const void *address, size_t bytes);

#endif
