/*
 * Memory that a thread keeps from one recording for the next, since a page fault costs more than filling the page does.
 *
 * Each recording uses the large block twice: for the log while the program runs, and for the profile's tree afterwards.
 */

#ifndef XPROF_BASE_SPARE_H
#define XPROF_BASE_SPARE_H

#include "php_xprof.h"

/* Only the part that was ever used takes memory. */
#define XPROF_LARGE_BLOCK_BYTES ((size_t) 6 << 20)

/* Whether memory is worth keeping at all. */
bool xprof_spares_are_kept(void);

/* NULL if the thread has none. It is malloc()'s. */
void *xprof_large_block_take(void);

/* Keeps or frees a block of that size. */
void xprof_large_block_give(void *block);

#endif
