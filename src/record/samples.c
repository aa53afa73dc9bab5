#include "src/record/samples.h"

#define FIRST_CAPACITY 64

bool xprof_sample_begin(void)
{
	if (!xprof_rec.has_halted) {
		xprof_recorder_wake();
	}
	return xprof_rec.recording;
}

bool xprof_sample_descend(xprof_symbol *symbol)
{
	if (!xprof_rec.recording || symbol->ignored) {
		return xprof_rec.recording;
	}
	if (xprof_rec.room <= 0) {
		xprof_rec.doubts |= XPROF_DOUBT_TOO_DEEP;
		symbol = xprof_rec.too_deep;
	}
	xprof_node *node = xprof_recorder_find_node(xprof_rec.top, symbol);
	if (node) {
		xprof_recorder_link(node, node);
	}
	return node && symbol != xprof_rec.too_deep;
}

static void keep_order(const xprof_node *node, const xprof_sample_weight *weight)
{
	xprof_sample_log *log = &xprof_rec.samples;

	if (log->count == log->capacity && log->capacity < XPROF_MAX_ORDERED_SAMPLES && !log->is_cut) {
		uint32_t capacity = MIN(MAX(FIRST_CAPACITY, log->capacity * 2), XPROF_MAX_ORDERED_SAMPLES);
		xprof_sample *items = xprof_store_resize(
			&xprof_rec.store, log->items, log->capacity * sizeof(xprof_sample), capacity * sizeof(xprof_sample));

		if (items) {
			log->items = items;
			log->capacity = capacity;
		}
	}
	log->is_cut = log->count == log->capacity;
	if (!log->is_cut) {
		log->items[log->count++] = (xprof_sample){(int64_t) weight->at_ns, (int64_t) weight->wall_ns, node->index};
	}
}

void xprof_sample_end(const xprof_sample_weight *weight)
{
	const xprof_node *shown = NULL;

	for (xprof_node *node = xprof_rec.recording ? xprof_rec.top : xprof_rec.halted; node; node = node->below) {
		node->calls += weight->ticks;
		node->total.wall_ticks += weight->wall_ns;
		node->total.waiting_ticks += weight->wall_ns - weight->cpu_ns;
		if (!shown && node->in_tree && node->symbol != xprof_rec.too_deep) {
			shown = node;
		}
	}
	keep_order(shown ? shown : xprof_rec.root, weight);
	xprof_recorder_sleep();
}
