/* The life of a recording. */

#include "src/record/overhead.h"
#include "src/record/state.h"

/* More than the thread keeps for its next recording. */
#define LARGE_BYTES ((size_t) 12 << 20)

XPROF_SHARED_TLS xprof_recorder xprof_rec;

bool xprof_recorder_start(const xprof_recorder_config *config)
{
	xprof_rec.config = *config;
	xprof_rec.store.budget_bytes = config->max_bytes;
	xprof_events.flags = config->flags;
	xprof_overhead_start();

	if (!xprof_symbols_start() || !xprof_tree_start() || !xprof_call_stacks_start()
		|| !xprof_timeline_start(&xprof_rec.timeline)
		|| (!xprof_recorder_has(XPROF_FLAG_SAMPLE) && !xprof_events_start())) {
		xprof_recorder_free();
		return false;
	}
	return true;
}

uint64_t xprof_recorder_start_ns(void)
{
	return xprof_rec.meters.start_ns;
}

void xprof_recorder_halt(void)
{
	if (xprof_rec.fold.is_folding || !xprof_events.is_tracing) {
		/* A fold that is under way closes the frames itself, once they are in order. */
		xprof_rec.has_halted = xprof_rec.tree.count > 0;
		xprof_events_stop();
		return;
	}
	xprof_events_catch_up();
	xprof_events_stop();
	if (!xprof_rec.has_halted) {
		xprof_rec.has_halted = true;
		xprof_call_stacks_halt();
	}
}

void xprof_recorder_free(void)
{
	const bool is_large = xprof_rec.config.max_bytes - xprof_rec.store.budget_bytes > LARGE_BYTES;

	xprof_events_free();
	xprof_timeline_free(&xprof_rec.timeline);
	xprof_call_stacks_free();
	xprof_edges_clear();
	xprof_tree_free();
	xprof_symbols_free();
	free(xprof_rec.samples.items);
	xprof_sample_lines_clear();
	xprof_store_free(&xprof_rec.store);
	xprof_rec = (xprof_recorder){0};
	if (is_large) {
		xprof_os_return_free_memory();
	}
}

void xprof_recorder_end_thread(void)
{
	free(xprof_large_block_take());
	xprof_nodes_end_thread();
	xprof_store_end_thread();
}

xprof_store *xprof_recorder_store(void)
{
	return &xprof_rec.store;
}

bool xprof_recorder_is_too_deep(void)
{
	if (!xprof_events.is_tracing) {
		return false;
	}
	xprof_recorder_pause();
	xprof_events_fold();
	xprof_recorder_unpause();

	const xprof_call_stack *stack = xprof_rec.stacks.running;
	return stack->frames[stack->count - 1].token == XPROF_TOKEN_CUT;
}

bool xprof_recorder_is_folding(void)
{
	return xprof_rec.fold.is_folding;
}

const xprof_function *xprof_recorder_top(void)
{
	return xprof_events.is_tracing ? &xprof_rec.symbols.functions[xprof_node_at(xprof_rec.stacks.running->top)->symbol]
								   : NULL;
}

uint32_t xprof_recorder_owner(void)
{
	xprof_events_fold();
	return xprof_events.is_tracing ? xprof_rec.tree.nodes.at[xprof_rec.stacks.running->top].shown_in : 0;
}

void xprof_recorder_ask_for_holdings(void (*holdings_of)(uint32_t owner, uint32_t node, xprof_costs *costs))
{
	xprof_rec.holdings_of = holdings_of;
}
