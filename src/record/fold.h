/*
 * Replays the log into the tree, the stacks and the timeline.
 *
 * All of them run on one clock. With XPROF_FLAG_NO_OVERHEAD it stands still for xprof's lengthy work, which is timed,
 * and each gap is shortened by what an event costs (overhead.h). Without the flag it is elapsed time, but the time to
 * fold a block is shared among a later block's events, so that it lands on no function by chance.
 */

#ifndef XPROF_RECORD_FOLD_H
#define XPROF_RECORD_FOLD_H

#include "src/record/tree.h"

/* An earlier peak that hides less than this misleads nobody. */
#define XPROF_NOTABLE_GROWTH_BYTES (256 << 10)

typedef struct {
	uint64_t now_ticks;      /* kept up only for the timeline */
	uint64_t overhead_ticks; /* taken out so far */
	uint64_t unpaid_ticks;   /* the cost of events that their gaps were too short for */
	uint64_t unshared_ticks; /* spent folding, and not yet charged */
	uint64_t share_ticks;    /* what each event of this fold is charged of that */

	uint64_t heap_bytes;
	uint64_t high_bytes; /* what an event's 32 bits lack */
	uint64_t high_peak_bytes;
	uint64_t peak_bytes;
	uint64_t highest_peak_bytes;
	uint64_t earlier_peak_bytes; /* the peak at the start, until PHP resets it */
	uint64_t hidden_bytes;       /* how far that lay above the heap's size */
	uint64_t watched_bytes;
	bool has_grown; /* past that, which is XPROF_NOTABLE_GROWTH_BYTES more than at the start */

	bool script_has_ended;
	uint64_t main_bytes_at_end; /* main()'s own memory then */

	struct {
		uint32_t node;
		unsigned calls;
		xprof_node_totals before;
	} draft; /* the latest one that was folded while it was open */

	bool is_folding;
} xprof_fold_state;

void xprof_fold(const xprof_event_slot *from, const xprof_event_slot *to);

#endif
