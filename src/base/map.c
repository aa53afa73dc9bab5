#include "src/base/map.h"

const xprof_entry *xprof_map_find(const xprof_map *map, xprof_text key)
{
	XPROF_TABLE_FOREACH(&map->index, xprof_text_hash(key), slot) {
		if (xprof_text_equals(map->entries[slot->value - 1].key, key)) {
			return &map->entries[slot->value - 1];
		}
	}
	return NULL;
}

xprof_entry *xprof_map_entry(xprof_map *map, xprof_text key)
{
	xprof_entry *entry = (xprof_entry *) xprof_map_find(map, key);

	if (entry) {
		return entry;
	}
	if (!XPROF_ARRAY_GROW(map->entries, map->count)) {
		return NULL;
	}
	entry = &map->entries[map->count];
	*entry = (xprof_entry){0};
	if (!xprof_text_set(&entry->key, key) || !xprof_table_add(&map->index, xprof_text_hash(key), map->count + 1)) {
		xprof_text_free(&entry->key);
		return NULL;
	}
	map->count++;
	return entry;
}

void xprof_map_free(xprof_map *map)
{
	for (uint32_t i = 0; i < map->count; i++) {
		xprof_text_free(&map->entries[i].key);
		xprof_text_free(&map->entries[i].text);
	}
	free(map->entries);
	xprof_table_free(&map->index);
	*map = (xprof_map){0};
}
