/* A small ordered map with texts for keys. */

#ifndef XPROF_BASE_MAP_H
#define XPROF_BASE_MAP_H

#include "src/base/table.h"
#include "src/base/text.h"

typedef struct {
	xprof_text key;
	xprof_text text; /* the value is this or the number, as the map's owner likes */
	int64_t number;
} xprof_entry;

/* Entries in the order they were added, one for each key. Owns its texts. All zero is empty. */
typedef struct {
	xprof_entry *entries;
	uint32_t count;
	xprof_table index;
} xprof_map;

/* The entry for this key, added blank if it is new, and valid until the next one is added. NULL if memory ran out. */
xprof_entry *xprof_map_entry(xprof_map *map, xprof_text key);
const xprof_entry *xprof_map_find(const xprof_map *map, xprof_text key);
void xprof_map_free(xprof_map *map);

#endif
