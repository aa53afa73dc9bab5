#include "src/holders/blocks.h"

#include "src/engine/compat.h"

static uintptr_t chunk_of(const void *address)
{
	return (uintptr_t) address & ~(uintptr_t) (ZEND_MM_CHUNK_SIZE - 1);
}

bool xprof_heap_map_open(xprof_heap_map *map, xprof_store *store)
{
	zend_mm_heap *heap = zend_mm_get_heap();
	const xprof_heap_chunk *first = xprof_heap_first_chunk(heap), *chunk = first;

	*map = (xprof_heap_map){0};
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

	/* Another extension's handlers may take their blocks from elsewhere. */
	if (!is_zend_ptr(EG(objects_store).object_buckets)) {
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
	*map = (xprof_heap_map){0};
}

static size_t size_on_zend_heap(xprof_heap_map *map, void *block)
{
	const uintptr_t chunk = chunk_of(block), offset = (uintptr_t) block - chunk;

	if (chunk != map->last_chunk && !xprof_table_find(&map->chunks, chunk)) {
		return !offset && is_zend_ptr(block) ? zend_mm_block_size(map->heap, block) + XPROF_HUGE_RECORD_BYTES : 0;
	}
	map->last_chunk = chunk;
	if (offset < ZEND_MM_PAGE_SIZE || offset % ZEND_MM_ALIGNMENT) {
		return 0;
	}
	const size_t bytes = zend_mm_block_size(map->heap, block);
	return MIN(bytes, ZEND_MM_CHUNK_SIZE - offset);
}

size_t xprof_heap_map_size(xprof_heap_map *map, const void *block, size_t asked_bytes)
{
	const size_t bytes = !block ? 0 : map->heap ? size_on_zend_heap(map, (void *) block) : asked_bytes;

	return bytes >= asked_bytes ? bytes : 0;
}
