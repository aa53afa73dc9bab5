/* Opening and closing frames, where the hot path's prediction does not do. */

#include "src/record/recorder.h"

/* The node for a call from the top frame, which from now on is the expected one at this point. */
static zend_always_inline xprof_node *next_node(xprof_symbol *symbol)
{
	xprof_node *top = xprof_rec.top;
	xprof_node *node = *top->expected;

	if (node->symbol != symbol || node->recursion != symbol->open_frames) {
		node = xprof_recorder_find_node(top, symbol);
		/* An edge beneath a full tree has other parents too, whose callees it must not predict. */
		if (UNEXPECTED(!node || node->in_tree != top->in_tree)) {
			xprof_rec.last_in_tree = top;
			return node;
		}
		*top->expected = node;
	}
	top->expected = &node->next_callee;
	return node;
}

static zend_always_inline bool open_frame(xprof_symbol *symbol, const void *key, const void *frame, unsigned calls)
{
	xprof_node *node = next_node(symbol);

	if (UNEXPECTED(!node)) {
		return false;
	}
	/* Most nodes of a tree are called only once, and would push the busy ones out of the cache. */
	if (key && node->calls && xprof_rec.recent_mask) {
		*xprof_recorder_recent(xprof_rec.top, key) = node;
	}
	xprof_recorder_link(node, frame);
	node->calls += calls;
	if (key) {
		node->key = key;
		xprof_meters_charge(&xprof_rec.meters, &node->total, -1);
	} else {
		xprof_meters_charge_any(&xprof_rec.meters, &node->total, -1);
	}
	return true;
}

static zend_never_inline bool open_marker(const void *frame, xprof_doubt why)
{
	if (!xprof_rec.recording || xprof_rec.top->symbol == xprof_rec.too_deep) {
		return false;
	}
	xprof_rec.doubts |= why;
	return open_frame(xprof_rec.too_deep, NULL, frame, 1);
}

void xprof_recorder_mark_no_stack(void)
{
	if (open_marker(&xprof_rec, XPROF_DOUBT_NO_STACK)) {
		xprof_recorder_pop(&xprof_rec);
	}
}

bool xprof_recorder_open(xprof_symbol *symbol, const void *key, const void *frame, unsigned calls)
{
	if (UNEXPECTED(symbol->ignored)) {
		return false;
	}
	if (UNEXPECTED(xprof_rec.room <= 0)) {
		return open_marker(frame, XPROF_DOUBT_TOO_DEEP);
	}
	return open_frame(symbol, key, frame, calls);
}

void xprof_recorder_unwind(int32_t room)
{
	if (!xprof_rec.recording || xprof_rec.room >= room) {
		return;
	}
	xprof_readings now = xprof_meters_read(&xprof_rec.meters);
	while (xprof_rec.room < room) {
		xprof_readings_add(&xprof_rec.top->total, &now, 1);
		xprof_recorder_unlink(xprof_rec.top);
	}
}

void xprof_recorder_close_through(const void *frame)
{
	int32_t room = xprof_rec.room;

	for (const xprof_node *node = xprof_rec.top; node; node = node->below) {
		room++;
		if (node->frame == frame) {
			xprof_recorder_unwind(room);
			return;
		}
	}
}

void xprof_recorder_rename_top(xprof_symbol *symbol, const xprof_readings *since)
{
	xprof_node *old = xprof_rec.top;

	if (old->has_callees || old->symbol == symbol || old->symbol == xprof_rec.too_deep) {
		return;
	}
	xprof_recorder_unlink(old);
	xprof_readings_add(&old->total, since, 1);
	old->calls--;

	xprof_node *node = symbol->ignored ? NULL : next_node(symbol);
	if (node) {
		old->heir = node->in_tree ? node->index : 0;
		xprof_recorder_link(node, old->frame);
		xprof_readings_add(&node->total, since, -1);
		node->calls++;
	}
}
