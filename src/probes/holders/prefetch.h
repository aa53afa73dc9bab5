/* A walk mostly waits for cache misses, so it prefetches the values that are some places ahead in its queue. */

#ifndef XPROF_PROBES_HOLDERS_PREFETCH_H
#define XPROF_PROBES_HOLDERS_PREFETCH_H

#include "src/probes/holders/blocks.h"

#define XPROF_LOOK_AHEAD 8

/* The first properties of an object; none of any other value. */
static inline const zval *xprof_first_properties(const zend_refcounted *value, int *count)
{
	const zend_object *object = value && GC_TYPE(value) == IS_OBJECT ? (const zend_object *) value : NULL;

	*count = object ? MIN(object->ce->default_properties_count, XPROF_LOOK_AHEAD) : 0;
	return object ? object->properties_table : NULL;
}

/* Asks for the values that this one holds. */
static inline void xprof_prefetch_held(const zend_refcounted *value)
{
	int count;

	for (const zval *held = xprof_first_properties(value, &count); count--; held++) {
		if (Z_REFCOUNTED_P(held)) {
			XPROF_PREFETCH(Z_COUNTED_P(held), 0);
		}
	}
}

/* Once those have come: asks for their places in PHP's table of objects, and in `by_handle` unless that is NULL. */
static inline void xprof_prefetch_handles(xprof_heap_map *map, const zend_refcounted *value, const uint32_t *by_handle)
{
	int count;

	for (const zval *held = xprof_first_properties(value, &count); count--; held++) {
		if (Z_TYPE_P(held) == IS_OBJECT && map->heap
			&& xprof_heap_map_size(map, Z_OBJ_P(held), offsetof(zend_object, properties_table))) {
			XPROF_PREFETCH(&EG(objects_store).object_buckets[Z_OBJ_HANDLE_P(held)], 0);
			XPROF_PREFETCH(by_handle ? &by_handle[Z_OBJ_HANDLE_P(held)] : NULL, 0);
		}
	}
}

#endif
