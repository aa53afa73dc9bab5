/*
 * A hash table from 64-bit keys to non-zero words.
 *
 * PHP's own table ends the process when memory runs out, which a profiler may not do. This one says so instead.
 * A key may occur more than once, so a hash can serve as the key, with the caller comparing the candidates.
 */

#ifndef XPROF_BASE_TABLE_H
#define XPROF_BASE_TABLE_H

#include "php_xprof.h"

typedef struct {
	uint64_t key;
	uint64_t value; /* 0 in a free slot */
} xprof_slot;

/* All zero is an empty table. */
typedef struct {
	xprof_slot *slots; /* a power of two, at most half of them used */
	size_t mask;       /* their number, less one */
	size_t count;
} xprof_table;

static zend_always_inline void *xprof_slot_pointer(const xprof_slot *slot)
{
	return (void *) (uintptr_t) slot->value;
}

/* Folds one more word into a key. */
static zend_always_inline uint64_t xprof_table_mix(uint64_t key, uint64_t word)
{
	return (key << 23 | key >> 41) * UINT64_C(0xD6E8FEB86659FD93) + word;
}

/* A number whose low bits depend on much of the key. */
static zend_always_inline size_t xprof_table_spread(uint64_t key)
{
	return (size_t) ((key * UINT64_C(0x9E3779B97F4A7C15)) >> 32);
}

static zend_always_inline xprof_slot *xprof_table_home(const xprof_table *table, uint64_t key)
{
	return &table->slots[xprof_table_spread(key) & table->mask];
}

static zend_always_inline xprof_slot *xprof_table_step(const xprof_table *table, const xprof_slot *slot)
{
	return &table->slots[(size_t) (slot - table->slots + 1) & table->mask];
}

/* The first slot with this key from `slot` on, or NULL. */
static zend_always_inline xprof_slot *xprof_table_seek(const xprof_table *table, xprof_slot *slot, uint64_t key)
{
	for (; slot->value; slot = xprof_table_step(table, slot)) {
		if (EXPECTED(slot->key == key)) {
			return slot;
		}
	}
	return NULL;
}

static zend_always_inline xprof_slot *xprof_table_find(const xprof_table *table, uint64_t key)
{
	return table->slots ? xprof_table_seek(table, xprof_table_home(table, key), key) : NULL;
}

/* Visits every slot with this key. */
/* NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable */
#define XPROF_TABLE_FOREACH(table, wanted, slot) \
	for (const xprof_slot *slot = xprof_table_find(table, wanted); slot; \
		 (slot) = xprof_table_seek(table, xprof_table_step(table, slot), (slot)->key))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The memory that the next xprof_table_add() takes on top of what the table holds: 0 unless it has to grow. */
size_t xprof_table_growth_bytes(const xprof_table *table);

/* The memory of a table with room for this many. */
size_t xprof_table_bytes_for(size_t count);

/* Gives the table that room, which is more than it has. False if memory ran out. */
bool xprof_table_reserve(xprof_table *table, size_t count);

/* False, with the table unchanged, if memory ran out. */
bool xprof_table_add(xprof_table *table, uint64_t key, uint64_t value);

/* Likewise, but replaces the value if the key is there already. */
bool xprof_table_set(xprof_table *table, uint64_t key, uint64_t value);

/* Removes a slot that was just found. Others may move. */
void xprof_table_remove(xprof_table *table, xprof_slot *slot);

/* Leaves an empty table. */
void xprof_table_free(xprof_table *table);

#endif
