/*
 * What each stack holds of the heap, now and at the heap's peak.
 *
 * A new peak needs no copy of the tree: a node saves its figure the first time that it changes after that peak.
 */

#ifndef XPROF_PROBES_HEAP_LEDGER_H
#define XPROF_PROBES_HEAP_LEDGER_H

#include "src/probes/heap/blocks.h"
#include "src/record/recorder.h"

/* One node's own blocks, without its callees'. */
typedef struct {
	int64_t live_bytes;
	int64_t live_blocks;
	int64_t saved_bytes; /* what it held when the peak was `saved_at_bytes` */
	size_t saved_at_bytes;
	uint32_t node; /* in the latest profile */
} xprof_holding;

typedef struct {
	bool following; /* changes count; false without XPROF_FLAG_HEAP, and once the figures are final */
	uint32_t capacity;
	xprof_holding *holdings; /* by owner (xprof_recorder_owner()); borrowed from the recorder's store */
	size_t peak_bytes;       /* it only rises, so it tells one peak from another */
	xprof_blocks blocks;
} xprof_heap_ledger;

extern XPROF_SHARED_TLS xprof_heap_ledger xprof_heap;

/* Forgets all blocks and holdings. */
void xprof_heap_free(void);

/* Makes room for this owner's holding. False if memory ran out. */
bool xprof_heap_grow(uint32_t owner);

/* Sets XPROF_LIVE, XPROF_LIVE_CT and XPROF_AT_PEAK to what the node itself holds. */
void xprof_heap_costs(uint32_t owner, uint32_t node, xprof_costs *costs);

/* The owner of a block that is allocated now, or 0 if memory ran out. */
static zend_always_inline uint32_t xprof_heap_owner(void)
{
	uint32_t owner = xprof_recorder_owner();

	return EXPECTED(owner < xprof_heap.capacity) || xprof_heap_grow(owner) ? owner : 0;
}

static zend_always_inline void xprof_heap_change(uint32_t owner, int64_t bytes, int blocks)
{
	xprof_holding *holding = &xprof_heap.holdings[owner];

	if (holding->saved_at_bytes != xprof_heap.peak_bytes) {
		holding->saved_at_bytes = xprof_heap.peak_bytes;
		holding->saved_bytes = holding->live_bytes;
	}
	holding->live_bytes += bytes;
	holding->live_blocks += blocks;
}

/* Follows the changes that brought the heap to this size. */
static zend_always_inline void xprof_heap_reached(size_t bytes)
{
	xprof_heap.peak_bytes = MAX(xprof_heap.peak_bytes, bytes);
}

#endif
