#include "src/record/stack_spans.h"

static uint32_t level_of(xprof_place place)
{
	return xprof_node_at(place.node)->depth - xprof_node_at(place.base)->depth;
}

static zend_always_inline xprof_recorded_span span_at(
	const xprof_call_stack *stack, uint32_t node, uint64_t start_ticks, uint64_t end_ticks)
{
	return (xprof_recorded_span){
		.start_ticks = start_ticks,
		.ticks = end_ticks - start_ticks,
		.symbol = xprof_node_at(node)->symbol,
		.lane = stack->lane,
		.depth = xprof_node_at(node)->depth - xprof_span_depth_offset(stack),
	};
}

static zend_always_inline uint32_t rank_of_named(const xprof_recorded_span *span)
{
	return (uint32_t) MAX(1, MIN(span->ticks, UINT32_MAX));
}

uint32_t xprof_frame_add_span(xprof_timeline_builder *timeline, const xprof_call_stack *stack, const xprof_frame *frame,
	uint32_t node, uint64_t now_ticks, bool may_repeat)
{
	xprof_recorded_span span = span_at(stack, node, frame->start_ticks, now_ticks);
	const bool is_named = !frame->token && xprof_kind_is_named_frame(xprof_rec.symbols.functions[span.symbol].kind);

	span.calls = !frame->count;
	span.named_ticks = is_named ? rank_of_named(&span) : frame->named_ticks;
	xprof_timeline_add(timeline, &span, may_repeat);
	return span.named_ticks;
}

/* A short resume gets a span only for the outermost generator, so that it takes constant time. */
void xprof_chain_add_spans(
	xprof_timeline_builder *timeline, const xprof_call_stack *stack, const xprof_frame *frame, uint32_t node)
{
	xprof_recorded_span span = span_at(stack, node, frame->start_ticks, xprof_rec.fold.now_ticks);
	uint32_t levels = level_of((xprof_place){node, stack->base}) - level_of(frame->consumer);

	span.named_ticks = frame->named_ticks;
	for (; levels > 1 && xprof_timeline_keeps(timeline, &span); levels--, span.depth--) {
		span.symbol = xprof_node_at(node)->symbol;
		xprof_timeline_add(timeline, &span, true);
		node = xprof_node_at(node)->parent;
	}
	if (levels) {
		span.depth -= levels - 1;
		span.symbol = frame->first;
		xprof_timeline_add(timeline, &span, true);
	}
}

uint32_t xprof_suspension_add_span(xprof_timeline_builder *timeline, const xprof_call_stack *stack)
{
	xprof_recorded_span span = span_at(stack, stack->top, stack->suspended_ticks, xprof_rec.fold.now_ticks);

	span.symbol = XPROF_NO_FRAME;
	span.depth++;
	span.named_ticks = rank_of_named(&span);
	xprof_timeline_add(timeline, &span, true);
	return span.named_ticks;
}

void xprof_call_stack_add_spans(xprof_timeline_builder *timeline, const xprof_call_stack *stack)
{
	uint32_t node = stack->top, named_ticks = 0;

	if (!timeline->is_on) {
		return;
	}
	if (stack->is_suspended && stack->count > 1) {
		named_ticks = xprof_suspension_add_span(timeline, stack);
	}
	for (uint32_t i = stack->count - 1; i > 0; i--) {
		xprof_frame frame = stack->frames[i];

		named_ticks = frame.named_ticks = MAX(frame.named_ticks, named_ticks);
		if (frame.token == XPROF_TOKEN_CHAIN) {
			xprof_chain_add_spans(timeline, stack, &frame, node);
			while (level_of((xprof_place){node, stack->base}) > level_of(frame.consumer)) {
				node = xprof_node_at(node)->parent;
			}
		} else if (!xprof_frame_is_hidden(&frame)) {
			named_ticks = xprof_frame_add_span(timeline, stack, &frame, node, xprof_rec.fold.now_ticks, true);
			node = xprof_node_at(node)->parent;
		}
	}
}
