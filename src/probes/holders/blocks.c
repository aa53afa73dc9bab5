#include "src/probes/holders/blocks.h"

#include "src/base/layouts.h"

static uintptr_t chunk_of(const void *address)
{
	return (uintptr_t) address & ~(uintptr_t) (ZEND_MM_CHUNK_SIZE - 1);
}

/* is_zend_ptr() would take a search for each block, and some releases of PHP 8.1 crash in it. */
static bool list_huge_blocks(xprof_heap_map *map, const xprof_heap_chunk *first, xprof_store *store)
{
	size_t record_bytes;

	for (const xprof_huge_block *huge = xprof_heap_huge_blocks(first);
		 (record_bytes = xprof_heap_map_size(map, huge, sizeof(xprof_huge_block))); huge = huge->next) {
		if (!xprof_store_add_word(store, &map->huge, (uintptr_t) huge->address, huge->bytes + record_bytes)) {
			return false;
		}
	}
	return true;
}

bool xprof_heap_map_open(xprof_heap_map *map, xprof_store *store)
{
	zend_mm_heap *heap = zend_mm_get_heap();
	const xprof_heap_chunk *first = xprof_heap_first_chunk(heap), *chunk = first;

	*map = (xprof_heap_map){.tracked = xprof_heap_tracked_sizes(heap)};
	if (!first) {
		return true;
	}
	do {
		if (!xprof_store_add_word(store, &map->chunks, (uintptr_t) chunk, true)) {
			return false;
		}
		chunk = chunk->next;
	} while (chunk != first);

	/* The allocator answers no question while it has handlers, such as those of XPROF_FLAG_HEAP. */
	map->heap = heap;
	map->last_chunk = (uintptr_t) first;
	map->had_handlers = ((xprof_heap_fields *) heap)->has_handlers;
	((xprof_heap_fields *) heap)->has_handlers = 0;

	if (!list_huge_blocks(map, first, store)) {
		return false;
	}
	/* Another extension's handlers may take their blocks from elsewhere. */
	if (!xprof_heap_map_size(map, EG(objects_store).object_buckets, 1)) {
		xprof_heap_map_close(map, store);
	}
	return true;
}

void xprof_heap_map_close(xprof_heap_map *map, xprof_store *store)
{
	if (map->heap) {
		((xprof_heap_fields *) map->heap)->has_handlers = map->had_handlers;
	}
	xprof_store_free_table(store, &map->chunks);
	xprof_store_free_table(store, &map->huge);
	*map = (xprof_heap_map){0};
}

static size_t size_on_zend_heap(xprof_heap_map *map, void *block)
{
	const uintptr_t chunk = chunk_of(block), offset = (uintptr_t) block - chunk;

	if (chunk != map->last_chunk && !xprof_table_find(&map->chunks, chunk)) {
		const xprof_slot *huge = offset ? NULL : xprof_table_find(&map->huge, chunk);

		return huge ? (size_t) huge->value : 0;
	}
	map->last_chunk = chunk;
	if (offset < ZEND_MM_PAGE_SIZE || offset % ZEND_MM_ALIGNMENT) {
		return 0;
	}
	const size_t bytes = zend_mm_block_size(map->heap, block);
	return MIN(bytes, ZEND_MM_CHUNK_SIZE - offset);
}

static size_t size_elsewhere(const xprof_heap_map *map, const void *block, size_t asked_bytes)
{
	if (!map->tracked) {
		return asked_bytes;
	}
	const zval *size = zend_hash_index_find(map->tracked, (uintptr_t) block >> ZEND_MM_ALIGNMENT_LOG2);

	return size ? (size_t) Z_LVAL_P(size) : 0;
}

bool xprof_heap_map_has_inside(xprof_heap_map *map, const void *address)
{
	const uintptr_t chunk = chunk_of(address), offset = (uintptr_t) address - chunk;

	return !map->heap
		|| (offset >= ZEND_MM_PAGE_SIZE && offset <= ZEND_MM_CHUNK_SIZE - offsetof(zend_object, properties_table)
			&& offset % ZEND_MM_ALIGNMENT == 0 && (chunk == map->last_chunk || xprof_table_find(&map->chunks, chunk)));
}

size_t xprof_heap_map_size(xprof_heap_map *map, const void *block, size_t asked_bytes)
{
	const size_t bytes = !block ? 0
		: map->heap             ? size_on_zend_heap(map, (void *) block)
								: size_elsewhere(map, block, asked_bytes);

	return bytes >= asked_bytes ? bytes : 0;
}
