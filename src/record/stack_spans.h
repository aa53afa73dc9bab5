/* Turns frames into the timeline's spans. Each span ends now; `node` is the innermost node of its frame. */

#ifndef XPROF_RECORD_STACK_SPANS_H
#define XPROF_RECORD_STACK_SPANS_H

#include "src/record/state.h"

/* A span's depth is its node's, less this. */
static zend_always_inline uint32_t xprof_span_depth_offset(const xprof_call_stack *stack)
{
	return xprof_node_at(stack->base)->depth + (stack->lane != 0);
}

/* Adds the span of a frame that has a node of its own. Returns what is to be its caller's `named_ticks`, at least. */
uint32_t xprof_frame_add_span(xprof_timeline_builder *timeline, const xprof_call_stack *stack, const xprof_frame *frame,
	uint32_t node, uint64_t now_ticks, bool may_repeat);

void xprof_chain_add_spans(
	xprof_timeline_builder *timeline, const xprof_call_stack *stack, const xprof_frame *frame, uint32_t node);

/* Adds a span for a fiber's suspension, which is kept as a named frame is. Returns its `named_ticks`. */
uint32_t xprof_suspension_add_span(xprof_timeline_builder *timeline, const xprof_call_stack *stack);

/* For all its open frames, and its suspension. */
void xprof_call_stack_add_spans(xprof_timeline_builder *timeline, const xprof_call_stack *stack);

#endif
