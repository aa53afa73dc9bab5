/*
 * Who owns each live block of the heap. An owner is any number but 0.
 *
 * Zend's allocator hands out pages of 4 KB from aligned chunks of 2 MB, and all blocks that start in one page have one
 * size. So each page gets an array of owners, by offset, that is as coarse as its blocks allow. That takes 4 to 8 bytes
 * a block, needs no probing, and is as local as the heap itself, however many blocks there are.
 *
 * Huge blocks, and all those of another allocator, are in a hash table instead, with their size.
 */

#ifndef XPROF_PROBES_HEAP_BLOCKS_H
#define XPROF_PROBES_HEAP_BLOCKS_H

#include "src/record/store.h"

#define XPROF_PAGE_BITS 12
#define XPROF_MAX_OWNER ((1u << 26) - 1)

/* The address of an array of owners, shifted left, and in the low bits the log2 of the bytes that each one covers. */
typedef uint64_t xprof_page;

#define XPROF_PAGE_GRAIN_BITS 4

/* All zero is empty. */
typedef struct {
	xprof_table chunks;                          /* a chunk's address => its ZEND_MM_PAGES xprof_pages */
	xprof_table loose;                           /* a block's address => its owner and size */
	uint32_t *spare_arrays[XPROF_PAGE_BITS + 1]; /* a list for each grain, linked through the arrays */
} xprof_blocks;

static zend_always_inline bool xprof_block_is_huge(const void *block)
{
	return ((uintptr_t) block & (ZEND_MM_CHUNK_SIZE - 1)) == 0;
}

static zend_always_inline unsigned xprof_page_grain(xprof_page page)
{
	return page & ((1u << XPROF_PAGE_GRAIN_BITS) - 1);
}

static zend_always_inline uint32_t *xprof_page_owners(xprof_page page)
{
	return (uint32_t *) (uintptr_t) (page >> XPROF_PAGE_GRAIN_BITS);
}

static zend_always_inline uint32_t *xprof_page_owner(xprof_page page, const void *block)
{
	return xprof_page_owners(page) + (((uintptr_t) block & (ZEND_MM_PAGE_SIZE - 1)) >> xprof_page_grain(page));
}

/* NULL if no block of its chunk was ever added. */
static zend_always_inline xprof_page *xprof_blocks_page(const xprof_blocks *blocks, const void *block)
{
	uintptr_t offset = (uintptr_t) block & (ZEND_MM_CHUNK_SIZE - 1);
	const xprof_slot *chunk = xprof_table_find(&blocks->chunks, (uintptr_t) block - offset);

	return chunk ? (xprof_page *) xprof_slot_pointer(chunk) + (offset >> XPROF_PAGE_BITS) : NULL;
}

/* Where the owner of a block in a chunk is kept; NULL, or 0 there, if it has none. */
static zend_always_inline uint32_t *xprof_blocks_find(const xprof_blocks *blocks, const void *block)
{
	const xprof_page *page = xprof_blocks_page(blocks, block);

	return page && *page ? xprof_page_owner(*page, block) : NULL;
}

uint32_t *xprof_blocks_make_place(xprof_blocks *blocks, xprof_store *store, const void *block, size_t bytes);

/* Where to keep the owner of a new block in a chunk. NULL if memory ran out. */
static zend_always_inline uint32_t *xprof_blocks_place(
	xprof_blocks *blocks, xprof_store *store, const void *block, size_t bytes)
{
	const xprof_page *page = xprof_blocks_page(blocks, block);

	if (EXPECTED(page && *page && bytes >> xprof_page_grain(*page))) {
		return xprof_page_owner(*page, block);
	}
	return xprof_blocks_make_place(blocks, store, block, bytes);
}

/* False if memory ran out. */
bool xprof_blocks_add_loose(xprof_blocks *blocks, xprof_store *store, const void *block, uint32_t owner, size_t bytes);

/* 0 if the block has none. */
uint32_t xprof_blocks_owner(const xprof_blocks *blocks, const void *block);

/* Removes the block, and gives its size. Returns its owner, or 0 if it is not there. */
uint32_t xprof_blocks_take_loose(xprof_blocks *blocks, const void *block, size_t *bytes);

/* Leaves it empty. The arrays are the store's. */
void xprof_blocks_free(xprof_blocks *blocks);

#endif
