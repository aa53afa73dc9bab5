#include "src/base/table.h"

#define FIRST_CAPACITY 64

static size_t capacity(const xprof_table *table)
{
	return table->slots ? table->mask + 1 : 0;
}

static void place(xprof_table *table, xprof_slot entry)
{
	xprof_slot *slot = xprof_table_home(table, entry.key);

	while (slot->value) {
		slot = xprof_table_step(table, slot);
	}
	*slot = entry;
}

size_t xprof_table_growth_bytes(const xprof_table *table)
{
	if (table->count < capacity(table) / 2) {
		return 0;
	}
	return MAX(capacity(table), FIRST_CAPACITY) * sizeof(xprof_slot);
}

size_t xprof_table_bytes_for(size_t count)
{
	size_t slots = FIRST_CAPACITY;

	while (slots / 2 < count) {
		slots *= 2;
	}
	return slots * sizeof(xprof_slot);
}

bool xprof_table_reserve(xprof_table *table, size_t count)
{
	size_t old_capacity = capacity(table);
	size_t new_capacity = xprof_table_bytes_for(count) / sizeof(xprof_slot);
	xprof_table grown = {calloc(new_capacity, sizeof(xprof_slot)), new_capacity - 1, table->count};

	if (!grown.slots) {
		return false;
	}
	for (size_t i = 0; i < old_capacity; i++) {
		if (table->slots[i].value) {
			place(&grown, table->slots[i]);
		}
	}
	free(table->slots);
	*table = grown;
	return true;
}

bool xprof_table_add(xprof_table *table, uint64_t key, uint64_t value)
{
	if (xprof_table_growth_bytes(table) && !xprof_table_reserve(table, table->count + 1)) {
		return false;
	}
	place(table, (xprof_slot){key, value});
	table->count++;
	return true;
}

bool xprof_table_set(xprof_table *table, uint64_t key, uint64_t value)
{
	xprof_slot *slot = xprof_table_find(table, key);

	return slot ? (slot->value = value) : xprof_table_add(table, key, value);
}

void xprof_table_remove(xprof_table *table, xprof_slot *slot)
{
	/* Whatever a search would have reached through the hole moves into it. */
	for (xprof_slot *next = xprof_table_step(table, slot); next->value; next = xprof_table_step(table, next)) {
		size_t from_home = (size_t) (next - xprof_table_home(table, next->key)) & table->mask;

		if (from_home >= ((size_t) (next - slot) & table->mask)) {
			*slot = *next;
			slot = next;
		}
	}
	slot->value = 0;
	table->count--;
}

void xprof_table_free(xprof_table *table)
{
	free(table->slots);
	*table = (xprof_table){0};
}
