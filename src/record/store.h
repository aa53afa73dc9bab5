/* The memory of one recording: outside the Zend heap, so that it never shows in `mu`, and within a budget. */

#ifndef XPROF_RECORD_STORE_H
#define XPROF_RECORD_STORE_H

#include "src/base/spare.h"
#include "src/base/table.h"
#include "src/base/text.h"

typedef struct xprof_chunk xprof_chunk;

typedef struct {
	size_t budget_bytes; /* what may still be taken */
	xprof_chunk *chunks; /* newest first */
	char *free_from;     /* the unused part of the newest chunk */
	char *free_to;
	bool system_refused; /* a request failed although the budget allowed it */
} xprof_store;

/* Each of these returns NULL or false when the budget or the system has no more to give. */

/* Zeroed memory that lasts until xprof_store_free(). */
void *xprof_store_alloc(xprof_store *store, size_t bytes);
bool xprof_store_copy(xprof_store *store, xprof_text *copy, xprof_text text);

/* xprof_table_add(), with the table's growth taken from the budget. The table's owner frees it. */
bool xprof_store_add_word(xprof_store *store, xprof_table *table, uint64_t key, uint64_t value);

static inline bool xprof_store_add(xprof_store *store, xprof_table *table, uint64_t key, const void *value)
{
	return xprof_store_add_word(store, table, key, (uintptr_t) value);
}

/* Zeroed memory that is given back early, through xprof_store_return(). */
void *xprof_store_borrow(xprof_store *store, size_t bytes);
void xprof_store_return(xprof_store *store, void *memory, size_t bytes);

/*
 * Doubles a borrowed array, or makes it with `first_capacity` items. The new items are not zeroed. After a failure it
 * is as it was.
 */
/* NOLINTBEGIN(bugprone-sizeof-expression): the items may be pointers */
#define XPROF_STORE_GROW(store, items, capacity, first_capacity) \
	xprof_store_grow(store, &(items), &(capacity), first_capacity, sizeof(*(items)))
/* NOLINTEND(bugprone-sizeof-expression) */
bool xprof_store_grow(xprof_store *store, void *items, uint32_t *capacity, uint32_t first_capacity, size_t item_bytes);

/* Spares a table the steps of growing to this count, if that takes little of the budget. */
void xprof_store_reserve_table(xprof_store *store, xprof_table *table, size_t count);

/* Empties a table that grew through xprof_store_add_word(), and gives its memory back to the budget. */
void xprof_store_free_table(xprof_store *store, xprof_table *table);

/* For memory that its owner gets elsewhere. */
bool xprof_store_charge(xprof_store *store, size_t bytes);
void xprof_store_refund(xprof_store *store, size_t bytes);

void xprof_store_free(xprof_store *store);

/* Frees what the thread keeps between recordings. */
void xprof_store_end_thread(void);

#endif
