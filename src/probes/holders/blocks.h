/*
 * Whether an address is a block of the heap, and its size.
 *
 * A walk can begin in the middle of a failed allocation, when a variable may still point to what was just freed. So on
 * Zend's allocator no pointer is followed until it is known to lead into the heap, to a block that is large enough.
 * That also leaves out whatever is persistent or shared by opcache. The system allocator has no map, and its blocks
 * have the size that was asked for.
 */

#ifndef XPROF_PROBES_HOLDERS_BLOCKS_H
#define XPROF_PROBES_HOLDERS_BLOCKS_H

#include "src/record/store.h"

typedef struct {
	zend_mm_heap *heap;       /* NULL on another allocator */
	xprof_table chunks;       /* by address */
	xprof_table huge;         /* the size of each block that is in no chunk, by address */
	const HashTable *tracked; /* the sizes that PHP's tracking allocator keeps, or NULL */
	uintptr_t last_chunk;
	int had_handlers;
} xprof_heap_map;

/* Nothing may be allocated on the heap until the map is closed, which must follow a failure too. */
bool xprof_heap_map_open(xprof_heap_map *map, xprof_store *store);
void xprof_heap_map_close(xprof_heap_map *map, xprof_store *store);

/* The size of the block at this address, which was allocated with at least `asked_bytes`. 0 if there is none. */
size_t xprof_heap_map_size(xprof_heap_map *map, const void *block, size_t asked_bytes);

/* Whether an object's header can be read here. That of a builtin class lies inside its block, even pages into it. */
bool xprof_heap_map_has_inside(xprof_heap_map *map, const void *address);

#endif
