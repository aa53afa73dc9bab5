/* A sampled recording. It has no log: each sample goes straight into the tree. */

#include "src/record/state.h"

#define FIRST_CAPACITY 64

bool xprof_sample_begin(void)
{
	xprof_tree_undo_sum();
	if (!xprof_rec.has_halted && xprof_rec.tree.count >= xprof_rec.tree.flush_at) {
		xprof_tree_flush();
	}
	xprof_rec.samples.node = XPROF_ROOT_NODE;
	xprof_sample_lines_push(XPROF_SYMBOL_MAIN);
	return !xprof_rec.has_halted;
}

bool xprof_sample_descend(xprof_code code)
{
	xprof_symbol symbol = xprof_rec.has_halted ? XPROF_NO_FRAME : xprof_symbol_of_code(code);

	if (symbol == XPROF_NO_FRAME) {
		return !xprof_rec.has_halted;
	}
	if (xprof_rec.tree.nodes.at[xprof_rec.samples.node].depth >= (uint32_t) xprof_rec.config.max_depth) {
		xprof_rec.warnings |= XPROF_WARN_TOO_DEEP;
		symbol = XPROF_SYMBOL_MAX_DEPTH;
	} else {
		xprof_sample_lines_push(symbol);
	}
	xprof_rec.samples.node = xprof_tree_child(xprof_rec.samples.node, symbol);
	return !xprof_rec.has_halted && symbol != XPROF_SYMBOL_MAX_DEPTH;
}

void xprof_sample_name(xprof_code code)
{
	if (!xprof_rec.has_halted) {
		xprof_symbol_of_code(code);
	}
}

static void keep_order(uint32_t node, const xprof_sample_weight *weight)
{
	xprof_sample_log *log = &xprof_rec.samples;

	log->is_cut = log->is_cut || log->count == XPROF_MAX_ORDERED_SAMPLES
		|| (log->count == log->capacity
			&& !XPROF_STORE_GROW(&xprof_rec.store, log->items, log->capacity, FIRST_CAPACITY));
	if (!log->is_cut) {
		log->items[log->count++] = (xprof_sample){(int64_t) weight->at_ns, (int64_t) weight->wall_ns, node};
	}
}

void xprof_sample_end(const xprof_sample_weight *weight)
{
	xprof_node *node = &xprof_rec.tree.nodes.at[xprof_rec.has_halted ? XPROF_HALTED_NODE : xprof_rec.samples.node];

	node->calls += weight->ticks;
	/* The marker only counts. The time is the deepest recorded frame's own. */
	if (node->symbol == XPROF_SYMBOL_MAX_DEPTH) {
		node = &xprof_rec.tree.nodes.at[node->parent];
	}
	node->wall_ticks += weight->wall_ns;
	xprof_rare_of(node)->waiting_ticks += weight->wall_ns - weight->cpu_ns;
	keep_order(node->shown_in, weight);
	xprof_sample_lines_count(weight);
}
