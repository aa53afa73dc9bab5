/* Blocks of memory that a server's workers share: its threads, and every process forked after start-up. */

#ifndef XPROF_PLATFORM_SHARED_MEMORY_H
#define XPROF_PLATFORM_SHARED_MEMORY_H

#include "php_xprof.h"

#define XPROF_SHARED_BLOCKS 16

/* `block_bytes` is a multiple of 8. A block takes up memory only once it is used. */
void xprof_shared_memory_startup(size_t block_bytes);
void xprof_shared_memory_shutdown(void);

/*
 * The block for this key, which is all zero at first, and the key's for good. NULL if all the blocks are taken, and on
 * Windows. It comes with no lock.
 */
void *xprof_shared_memory_block(uint64_t key);

#endif
