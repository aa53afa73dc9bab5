#include "src/record/nodes.h"

ZEND_TLS xprof_nodes spare;

/* The first `kept` nodes stay. After a failure to grow, all are as they were. */
static bool resize(xprof_nodes *nodes, uint32_t capacity, uint32_t kept)
{
	const size_t old_offset = (uintptr_t) nodes->at - (uintptr_t) nodes->memory;
	xprof_rare_totals *rare = realloc(nodes->rare, capacity * sizeof(xprof_rare_totals));

	if (!rare) {
		return false;
	}
	nodes->rare = rare;

	/* realloc() moves a large block without copying it, which no call for aligned memory does. */
	const size_t bytes = (capacity + (size_t) 1) * sizeof(xprof_node);
	char *memory = realloc(nodes->memory, bytes);

	if (!memory) {
		return false;
	}
	const size_t offset = (0 - (uintptr_t) memory) % sizeof(xprof_node);

	if (offset != old_offset) {
		memmove(memory + offset, memory + old_offset, kept * sizeof(xprof_node));
	}
	*nodes = (xprof_nodes){.at = (void *) (memory + offset), .rare = rare, .capacity = capacity, .memory = memory};
	return true;
}

static void release(xprof_nodes *nodes)
{
	free(nodes->memory);
	free(nodes->rare);
	*nodes = (xprof_nodes){0};
}

void xprof_nodes_start(xprof_nodes *nodes, xprof_store *store, uint32_t most)
{
	*nodes = (xprof_nodes){0};
	if (spare.capacity <= most && xprof_store_charge(store, spare.capacity * XPROF_NODE_BYTES)) {
		*nodes = spare;
		spare = (xprof_nodes){0};
	}
}

bool xprof_nodes_grow(xprof_nodes *nodes, xprof_store *store, uint32_t first_capacity)
{
	const uint32_t more = nodes->capacity ? nodes->capacity : first_capacity;

	if (more > MIN(UINT32_MAX / 2, SIZE_MAX / 2 / XPROF_NODE_BYTES)
		|| !xprof_store_charge(store, more * XPROF_NODE_BYTES)) {
		return false;
	}
	if (!resize(nodes, nodes->capacity + more, nodes->capacity)) {
		store->system_refused = true;
		xprof_store_refund(store, more * XPROF_NODE_BYTES);
		return false;
	}
	return true;
}

void xprof_nodes_free(xprof_nodes *nodes)
{
	xprof_nodes unwanted = *nodes;

	*nodes = (xprof_nodes){0};
	if (unwanted.capacity > spare.capacity && xprof_spares_are_kept()
		&& resize(&unwanted, MIN(unwanted.capacity, XPROF_USUAL_NODES), 0)) {
		const xprof_nodes smaller = spare;

		spare = unwanted;
		unwanted = smaller;
	}
	release(&unwanted);
}

void xprof_nodes_end_thread(void)
{
	release(&spare);
}
