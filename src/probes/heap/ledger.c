#include "src/probes/heap/ledger.h"

#define FIRST_CAPACITY 64

XPROF_SHARED_TLS xprof_heap_ledger xprof_heap;

void xprof_heap_free(void)
{
	xprof_store_return(xprof_recorder_store(), xprof_heap.holdings, xprof_heap.capacity * sizeof(xprof_holding));
	xprof_blocks_free(&xprof_heap.blocks);
	xprof_heap = (xprof_heap_ledger){0};
}

bool xprof_heap_grow(uint32_t owner)
{
	if (owner > XPROF_MAX_OWNER) {
		return false;
	}
	while (owner >= xprof_heap.capacity) {
		const uint32_t old_capacity = xprof_heap.capacity;

		if (!XPROF_STORE_GROW(xprof_recorder_store(), xprof_heap.holdings, xprof_heap.capacity, FIRST_CAPACITY)) {
			return false;
		}
		memset(xprof_heap.holdings + old_capacity, 0, (xprof_heap.capacity - old_capacity) * sizeof(xprof_holding));
	}
	return true;
}

void xprof_heap_costs(uint32_t owner, uint32_t node, xprof_costs *costs)
{
	if (owner >= xprof_heap.capacity) {
		return;
	}
	xprof_holding *holding = &xprof_heap.holdings[owner];

	holding->node = node;
	costs->of[XPROF_LIVE] = holding->live_bytes;
	costs->of[XPROF_LIVE_CT] = holding->live_blocks;
	costs->of[XPROF_AT_PEAK] =
		holding->saved_at_bytes == xprof_heap.peak_bytes ? holding->saved_bytes : holding->live_bytes;
}
