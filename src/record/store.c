#include "src/record/store.h"

#include "src/platform/os.h"

/* Chunks double in size, so that a short profile touches few pages and a long one makes few requests. */
#define FIRST_CHUNK_BYTES ((size_t) 4 << 10)
#define LARGEST_CHUNK_BYTES ((size_t) 1 << 20)

/* The first chunks, a megabyte in all, are kept for the next recording, which would pay a page fault for each 4 KB. */
#define SPARE_CHUNKS 8

/* The most of what is left of the budget that goes on a guess. */
#define RESERVE_SHARE 64

struct xprof_chunk {
	xprof_chunk *older;
	size_t bytes;
};

ZEND_TLS xprof_chunk *spares[SPARE_CHUNKS];

bool xprof_store_charge(xprof_store *store, size_t bytes)
{
	if (bytes > store->budget_bytes) {
		return false;
	}
	store->budget_bytes -= bytes;
	return true;
}

void xprof_store_refund(xprof_store *store, size_t bytes)
{
	store->budget_bytes += bytes;
}

/* Follows a charge, with what the system gave for it. */
static void *settle(xprof_store *store, void *memory, size_t bytes)
{
	if (!memory) {
		store->system_refused = true;
		xprof_store_refund(store, bytes);
	}
	return memory;
}

void *xprof_store_borrow(xprof_store *store, size_t bytes)
{
	return xprof_store_charge(store, bytes) ? settle(store, calloc(1, bytes), bytes) : NULL;
}

void xprof_store_return(xprof_store *store, void *memory, size_t bytes)
{
	free(memory);
	xprof_store_refund(store, bytes);
}

bool xprof_store_grow(xprof_store *store, void *items, uint32_t *capacity, uint32_t first_capacity, size_t item_bytes)
{
	const uint32_t more = *capacity ? *capacity : first_capacity;
	void *memory;

	if (more > UINT32_MAX / 2 || more > SIZE_MAX / 2 / item_bytes || !xprof_store_charge(store, more * item_bytes)) {
		return false;
	}
	memcpy(&memory, items, sizeof(memory));
	memory = settle(store, realloc(memory, (*capacity + more) * item_bytes), more * item_bytes);
	if (memory) {
		memcpy(items, &memory, sizeof(memory));
		*capacity += more;
	}
	return memory != NULL;
}

static size_t bytes_of_table(const xprof_table *table)
{
	return table->slots ? (table->mask + 1) * sizeof(xprof_slot) : 0;
}

void xprof_store_reserve_table(xprof_store *store, xprof_table *table, size_t count)
{
	const size_t old_bytes = bytes_of_table(table), bytes = xprof_table_bytes_for(count);

	if (bytes > old_bytes && bytes < store->budget_bytes / RESERVE_SHARE && xprof_table_reserve(table, count)) {
		store->budget_bytes -= bytes - old_bytes;
	}
}

void xprof_store_free_table(xprof_store *store, xprof_table *table)
{
	xprof_store_refund(store, bytes_of_table(table));
	xprof_table_free(table);
}

/* Where a chunk of this size is kept, or NULL. */
static xprof_chunk **place_of_spare(size_t bytes)
{
	for (int i = 0; i < SPARE_CHUNKS; i++) {
		if (bytes == FIRST_CHUNK_BYTES << i) {
			return &spares[i];
		}
	}
	return NULL;
}

static xprof_chunk *take_chunk(xprof_store *store, size_t bytes)
{
	xprof_chunk **spare = place_of_spare(bytes);
	xprof_chunk *chunk = spare && bytes <= store->budget_bytes ? *spare : NULL;

	if (chunk) {
		*spare = NULL;
		store->budget_bytes -= bytes;
		return chunk;
	}
	chunk = xprof_store_borrow(store, bytes);
	if (chunk && bytes >= LARGEST_CHUNK_BYTES) {
		xprof_os_prefault(chunk, bytes);
	}
	return chunk;
}

static bool add_chunk(xprof_store *store, size_t needed_bytes)
{
	size_t bytes = store->chunks ? MIN(store->chunks->bytes * 2, LARGEST_CHUNK_BYTES) : FIRST_CHUNK_BYTES;

	bytes = MAX(MIN(bytes, store->budget_bytes), sizeof(xprof_chunk) + needed_bytes);
	xprof_chunk *chunk = take_chunk(store, bytes);
	if (!chunk) {
		return false;
	}
	*chunk = (xprof_chunk){store->chunks, bytes};
	store->chunks = chunk;
	store->free_from = (char *) (chunk + 1);
	store->free_to = (char *) chunk + bytes;
	return true;
}

static zend_always_inline void *carve(xprof_store *store, size_t bytes)
{
	bytes = ZEND_MM_ALIGNED_SIZE_EX(bytes, sizeof(uint64_t));
	if ((!store->chunks || bytes > (size_t) (store->free_to - store->free_from)) && !add_chunk(store, bytes)) {
		return NULL;
	}
	store->free_from += bytes;
	XPROF_PREFETCH(store->free_from, XPROF_BYTES_AHEAD);
	return store->free_from - bytes;
}

void *xprof_store_alloc(xprof_store *store, size_t bytes)
{
	void *memory = carve(store, bytes);

	return memory ? memset(memory, 0, bytes) : NULL;
}

bool xprof_store_copy(xprof_store *store, xprof_text *copy, xprof_text text)
{
	char *bytes = carve(store, text.length);

	if (bytes && text.length) {
		memcpy(bytes, text.bytes, text.length);
	}
	*copy = (xprof_text){bytes, bytes ? text.length : 0};
	return bytes != NULL;
}

bool xprof_store_add_word(xprof_store *store, xprof_table *table, uint64_t key, uint64_t value)
{
	size_t growth_bytes = xprof_table_growth_bytes(table);

	/* While a table doubles, the old one is still there. */
	if (growth_bytes * 2 > store->budget_bytes) {
		return false;
	}
	if (!xprof_table_add(table, key, value)) {
		store->system_refused = true;
		return false;
	}
	store->budget_bytes -= growth_bytes;
	return true;
}

void xprof_store_free(xprof_store *store)
{
	while (store->chunks) {
		xprof_chunk *chunk = store->chunks;
		xprof_chunk **spare = place_of_spare(chunk->bytes);

		store->chunks = chunk->older;
		if (spare && !*spare && xprof_spares_are_kept()) {
			*spare = chunk;
		} else {
			free(chunk);
		}
	}
	*store = (xprof_store){0};
}

void xprof_store_end_thread(void)
{
	for (int i = 0; i < SPARE_CHUNKS; i++) {
		free(spares[i]);
		spares[i] = NULL;
	}
}
