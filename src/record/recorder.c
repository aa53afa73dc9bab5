/* The life of a recording. */

#include "src/record/recorder.h"

XPROF_SHARED_TLS xprof_recorder xprof_rec;
XPROF_SHARED_TLS xprof_node xprof_no_node;

static void go_idle(void)
{
	xprof_rec.top = &xprof_no_node;
	xprof_rec.room = 0;
	xprof_rec.recent = &xprof_no_node.first_callee;
	xprof_rec.recent_mask = 0;
	xprof_rec.recording = false;
}

void xprof_recorder_init(void)
{
	xprof_no_node.first_callee = &xprof_no_node;
	xprof_no_node.expected = &xprof_no_node.first_callee;
	go_idle();
}

static xprof_symbol *marker(const char *name, xprof_kind kind)
{
	xprof_symbol *symbol = xprof_recorder_symbol(&(xprof_function){.name = xprof_text_of(name), .kind = kind});

	if (symbol) {
		symbol->ignored = false;
	}
	return symbol;
}

static bool is_sampled(void)
{
	return (xprof_rec.config.flags & XPROF_FLAG_SAMPLE) != 0;
}

static void open_at(xprof_node *node, const xprof_readings *now)
{
	node->calls = 1;
	xprof_readings_add(&node->total, now, -1);
}

bool xprof_recorder_start(const xprof_recorder_config *config)
{
	xprof_rec.config = *config;
	xprof_rec.store.budget_bytes = config->max_bytes;

	xprof_symbol *main = marker(XPROF_MAIN_NAME, XPROF_KIND_MAIN);
	xprof_symbol *halted = marker("{max_memory}", XPROF_KIND_LIMIT);
	xprof_rec.too_deep = marker("{max_depth}", XPROF_KIND_LIMIT);
	xprof_rec.root = main && halted && xprof_rec.too_deep ? xprof_recorder_find_node(NULL, main) : NULL;
	xprof_rec.halted = xprof_rec.root ? xprof_recorder_find_node(xprof_rec.root, halted) : NULL;
	if (!xprof_rec.halted) {
		xprof_recorder_free();
		return false;
	}
	/* The marker that waits in reserve does not count towards max_nodes. */
	xprof_rec.tree_node_count = 1;

	xprof_rec.last_in_tree = xprof_rec.halted->below = xprof_rec.root;
	xprof_rec.root->expected = &xprof_rec.root->first_callee;
	if (!is_sampled()) {
		xprof_recorder_wake();
	}
	xprof_recorder_restart();
	return true;
}

void xprof_recorder_wake(void)
{
	xprof_rec.top = xprof_rec.root;
	xprof_rec.room = xprof_rec.config.max_depth;
	xprof_rec.recording = true;
}

void xprof_recorder_sleep(void)
{
	while (xprof_rec.top->below) {
		xprof_recorder_unlink(xprof_rec.top);
	}
	go_idle();
}

void xprof_recorder_halt(void)
{
	if (!xprof_rec.recording) {
		return;
	}
	xprof_rec.has_halted = true;
	if (!is_sampled()) {
		xprof_recorder_unwind(xprof_rec.config.max_depth);

		xprof_readings now = xprof_meters_read(&xprof_rec.meters);
		open_at(xprof_rec.halted, &now);
	}
	xprof_recorder_sleep();
}

xprof_node *xprof_recorder_running_frames(void)
{
	if (is_sampled()) {
		return NULL;
	}
	return xprof_rec.has_halted ? xprof_rec.halted : xprof_rec.top;
}

void xprof_recorder_restart(void)
{
	for (xprof_node *node = xprof_rec.root; node; node = node->newer) {
		node->calls = 0;
		node->total = (xprof_readings){0};
	}
	xprof_rec.script_has_ended = false;
	xprof_rec.samples.count = 0;
	xprof_rec.samples.is_cut = false;
	xprof_meters_start(&xprof_rec.meters, xprof_rec.config.flags, xprof_rec.config.use_tsc);

	xprof_readings now = xprof_meters_read(&xprof_rec.meters);
	for (xprof_node *node = xprof_recorder_running_frames(); node; node = node->below) {
		open_at(node, &now);
	}
}

void xprof_recorder_free(void)
{
	xprof_table_free(&xprof_rec.symbols);
	xprof_table_free(&xprof_rec.nodes);
	free(xprof_rec.samples.items);
	xprof_store_free(&xprof_rec.store);
	xprof_rec = (xprof_recorder){0};
	go_idle();
}
