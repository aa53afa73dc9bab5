#include "src/probes/heap/blocks.h"

#define SMALLEST_GRAIN 3

/* A loose block's owner is in the low bits of its value, and its size above them. */
#define OWNER_BITS 26

static size_t array_bytes(unsigned grain)
{
	return MAX(sizeof(void *), sizeof(uint32_t) << (XPROF_PAGE_BITS - grain));
}

static uint32_t *take_array(xprof_blocks *blocks, xprof_store *store, unsigned grain)
{
	uint32_t *owners = blocks->spare_arrays[grain];

	if (!owners) {
		return xprof_store_alloc(store, array_bytes(grain));
	}
	memcpy(&blocks->spare_arrays[grain], owners, sizeof(owners));
	memset(owners, 0, array_bytes(grain));
	return owners;
}

static void give_array(xprof_blocks *blocks, xprof_page page)
{
	uint32_t *owners = xprof_page_owners(page);
	uint32_t **spare = &blocks->spare_arrays[xprof_page_grain(page)];

	memcpy(owners, spare, sizeof(owners));
	*spare = owners;
}

static xprof_page *make_page(xprof_blocks *blocks, xprof_store *store, const void *block)
{
	if (!xprof_blocks_page(blocks, block)) {
		xprof_page *pages = xprof_store_alloc(store, ZEND_MM_PAGES * sizeof(xprof_page));
		uintptr_t chunk = (uintptr_t) block & ~(uintptr_t) (ZEND_MM_CHUNK_SIZE - 1);

		if (!pages || !xprof_store_add(store, &blocks->chunks, chunk, pages)) {
			return NULL;
		}
	}
	return xprof_blocks_page(blocks, block);
}

uint32_t *xprof_blocks_make_place(xprof_blocks *blocks, xprof_store *store, const void *block, size_t bytes)
{
	xprof_page *page = make_page(blocks, store, block);
	unsigned grain = SMALLEST_GRAIN;

	while (grain < XPROF_PAGE_BITS && bytes >> (grain + 1)) {
		grain++;
	}
	uint32_t *owners = page ? take_array(blocks, store, grain) : NULL;
	if (!owners) {
		return NULL;
	}
	/* The page has gone to smaller blocks, so none of the larger ones is left in it. */
	if (*page) {
		give_array(blocks, *page);
	}
	*page = (uint64_t) (uintptr_t) owners << XPROF_PAGE_GRAIN_BITS | grain;
	return xprof_page_owner(*page, block);
}

bool xprof_blocks_add_loose(xprof_blocks *blocks, xprof_store *store, const void *block, uint32_t owner, size_t bytes)
{
	return xprof_store_add_word(store, &blocks->loose, (uintptr_t) block, (uint64_t) bytes << OWNER_BITS | owner);
}

uint32_t xprof_blocks_owner(const xprof_blocks *blocks, const void *block)
{
	const uint32_t *place = xprof_block_is_huge(block) ? NULL : xprof_blocks_find(blocks, block);
	const xprof_slot *slot = place ? NULL : xprof_table_find(&blocks->loose, (uintptr_t) block);

	return place ? *place : slot ? (uint32_t) (slot->value & XPROF_MAX_OWNER) : 0;
}

uint32_t xprof_blocks_take_loose(xprof_blocks *blocks, const void *block, size_t *bytes)
{
	xprof_slot *slot = xprof_table_find(&blocks->loose, (uintptr_t) block);
	uint64_t value = slot ? slot->value : 0;

	if (slot) {
		xprof_table_remove(&blocks->loose, slot);
	}
	*bytes = (size_t) (value >> OWNER_BITS);
	return (uint32_t) (value & XPROF_MAX_OWNER);
}

void xprof_blocks_free(xprof_blocks *blocks)
{
	xprof_table_free(&blocks->chunks);
	xprof_table_free(&blocks->loose);
	*blocks = (xprof_blocks){0};
}
