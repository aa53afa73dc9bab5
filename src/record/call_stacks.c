#include "src/record/stack_spans.h"
#include "src/record/state.h"

#define FIRST_CAPACITY 8

/* Where a generator that waits in a `yield from` was last seen, beneath the consumer that is the base. */
typedef struct {
	xprof_place place;
	xprof_symbol first;
} chain;

/* NOLINTBEGIN(bugprone-macro-parentheses): it declares the variable */
#define FOR_EACH_VALUE(table, slot) \
	for (const xprof_slot *slot = (table)->slots; slot && slot <= (table)->slots + (table)->mask; slot++) \
		if ((slot)->value)
/* NOLINTEND(bugprone-macro-parentheses) */

static zend_always_inline xprof_frame *top_frame(const xprof_call_stack *stack)
{
	return &stack->frames[stack->count - 1];
}

static zend_always_inline xprof_frame *push(xprof_call_stack *stack, uint64_t token)
{
	if (UNEXPECTED(stack->count == stack->capacity)
		&& !XPROF_STORE_GROW(&xprof_rec.store, stack->frames, stack->capacity, FIRST_CAPACITY)) {
		xprof_recorder_halt();
		return NULL;
	}
	stack->frames[stack->count] = (xprof_frame){.token = token, .start_ticks = xprof_rec.fold.now_ticks};
	return &stack->frames[stack->count++];
}

void xprof_call_stacks_add_open_spans(xprof_timeline_builder *timeline)
{
	FOR_EACH_VALUE(&xprof_rec.stacks.by_fiber, slot)
	{
		const xprof_call_stack *stack = xprof_slot_pointer(slot);

		/* A fiber that has not run since a fork is the parent's. */
		if (!stack->is_suspended || xprof_node_is_used(xprof_node_at(stack->top)) || stack->suspended_ticks) {
			xprof_call_stack_add_spans(timeline, stack);
		}
	}
}

/* ---- Calls and returns ---- */

static void hide(xprof_call_stack *stack, uint64_t token)
{
	xprof_frame *frame = top_frame(stack)->token == token ? top_frame(stack) : push(stack, token);

	if (frame) {
		frame->count++;
	}
}

static zend_always_inline bool is_at_max_depth(const xprof_call_stack *stack)
{
	return xprof_node_at(stack->top)->depth >= (uint32_t) xprof_rec.config.max_depth;
}

void xprof_call_stacks_count_marker(void)
{
	const uint32_t marker = xprof_tree_child(xprof_rec.stacks.running->top, XPROF_SYMBOL_MAX_DEPTH);

	if (marker) {
		xprof_node_at(marker)->calls++;
	}
}

void xprof_call_stacks_call(xprof_symbol symbol, uint64_t token, uint64_t key, unsigned calls)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;

	if (UNEXPECTED(symbol == XPROF_NO_FRAME || is_at_max_depth(stack))) {
		const bool was_cut = top_frame(stack)->token == XPROF_TOKEN_CUT;

		if (symbol != XPROF_NO_FRAME && !was_cut) {
			xprof_rec.warnings |= XPROF_WARN_TOO_DEEP;
			xprof_call_stacks_count_marker();
		}
		hide(stack, symbol != XPROF_NO_FRAME || was_cut ? XPROF_TOKEN_CUT : XPROF_TOKEN_HIDDEN);
		return;
	}
	const uint32_t index = xprof_tree_child(stack->top, symbol);
	xprof_frame *frame = index ? push(stack, token) : NULL;

	if (EXPECTED(frame)) {
		xprof_node *node = xprof_node_at(index);

		node->key = key;
		node->calls += calls;
		node->was_reopened |= !calls;
		frame->count = !calls;
		stack->top = index;
	}
}

static void close_top_frame(xprof_call_stack *stack)
{
	const xprof_frame *frame = top_frame(stack);
	xprof_timeline_builder *timeline = &xprof_rec.timeline;
	uint32_t named_ticks = frame->named_ticks;

	if (frame->token == XPROF_TOKEN_CHAIN) {
		const uint32_t consumer = xprof_tree_move(frame->consumer.node, frame->consumer.base, stack->base);

		if (!consumer) {
			return;
		}
		if (timeline->is_on) {
			xprof_chain_add_spans(timeline, stack, frame, stack->top);
		}
		stack->top = consumer;
	} else if (!xprof_frame_is_hidden(frame)) {
		if (timeline->is_on) {
			named_ticks = xprof_frame_add_span(timeline, stack, frame, stack->top, xprof_rec.fold.now_ticks, true);
		}
		stack->top = xprof_node_at(stack->top)->parent;
	}
	stack->count--;
	top_frame(stack)->named_ticks = MAX(top_frame(stack)->named_ticks, named_ticks);
}

void xprof_call_stacks_return(uint64_t token)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;
	uint32_t index = stack->count - 1;

	if (xprof_frame_is_hidden(top_frame(stack)) && token != XPROF_TOKEN_CHAIN) {
		if (--top_frame(stack)->count == 0) {
			close_top_frame(stack);
		}
		return;
	}
	/* Most often there is no such frame: it was opened before the recording, or a bailout has closed it. */
	while (index > 0 && stack->frames[index].token != token) {
		index--;
	}
	/* A chain closes together with the frame of the generator that ran. */
	if (index > 0 && index + (token == XPROF_TOKEN_CHAIN) < stack->count - 1) {
		xprof_rec.warnings |= XPROF_WARN_OUT_OF_ORDER;
	}
	while (index > 0 && stack->count > index && !xprof_rec.has_halted) {
		close_top_frame(stack);
	}
}

static void empty(xprof_call_stack *stack)
{
	xprof_call_stack_add_spans(&xprof_rec.timeline, stack);
	stack->count = 1;
	stack->top = stack->base = XPROF_ROOT_NODE;
	stack->knows_entry = stack->is_adopted = false;
}

void xprof_call_stacks_unwind(void)
{
	for (xprof_call_stack *stack = xprof_rec.stacks.running; stack; stack = stack->resumer) {
		empty(stack);
	}
}

void xprof_call_stacks_halt(void)
{
	FOR_EACH_VALUE(&xprof_rec.stacks.by_fiber, slot)
	{
		empty(xprof_slot_pointer(slot));
	}
	xprof_rec.stacks.running->top = XPROF_HALTED_NODE;
	xprof_node_at(XPROF_HALTED_NODE)->calls = 1;
}

/* ---- Fibers ---- */

static void free_stack(xprof_call_stack *stack)
{
	xprof_store_return(&xprof_rec.store, stack->frames, stack->capacity * sizeof(xprof_frame));
	xprof_store_return(&xprof_rec.store, stack, sizeof(xprof_call_stack));
}

/* Makes it on first sight, as one that runs beneath main(). */
static xprof_call_stack *stack_of(const void *fiber)
{
	xprof_call_stacks *stacks = &xprof_rec.stacks;
	const xprof_slot *slot = xprof_table_find(&stacks->by_fiber, (uintptr_t) fiber);

	if (slot) {
		return xprof_slot_pointer(slot);
	}
	xprof_call_stack *stack = xprof_store_borrow(&xprof_rec.store, sizeof(xprof_call_stack));

	if (!stack || !XPROF_STORE_GROW(&xprof_rec.store, stack->frames, stack->capacity, FIRST_CAPACITY)
		|| !xprof_store_add(&xprof_rec.store, &stacks->by_fiber, (uintptr_t) fiber, stack)) {
		if (stack) {
			free_stack(stack);
		}
		return NULL;
	}
	push(stack, XPROF_TOKEN_BOTTOM);
	stack->top = stack->base = XPROF_ROOT_NODE;
	stack->lane = fiber ? ++stacks->last_lane : 0;
	return stack;
}

static void find_entry(xprof_call_stack *stack)
{
	uint32_t node = stack->top;

	stack->knows_entry = stack->count > 1;
	stack->entry = XPROF_NO_FRAME;
	if (stack->count > 1 && !xprof_frame_is_hidden(&stack->frames[1]) && node != stack->base) {
		while (xprof_node_at(node)->parent != stack->base) {
			node = xprof_node_at(node)->parent;
		}
		stack->entry = xprof_node_at(node)->symbol;
	}
}

void xprof_call_stacks_resume(const void *fiber, bool counts_call)
{
	xprof_call_stacks *stacks = &xprof_rec.stacks;
	xprof_call_stack *stack = stack_of(fiber);

	if (!stack) {
		xprof_recorder_halt();
		return;
	}
	if (stacks->adopts) {
		stack->entry = stacks->adopted_entry;
		stack->knows_entry = stack->is_adopted = true;
		stacks->adopts = false;
	} else if (!stack->knows_entry) {
		find_entry(stack);
	}
	const uint32_t resumer = stacks->running->top;
	const uint32_t entry = stack->entry ? xprof_tree_child(resumer, stack->entry) : resumer;
	const uint32_t base = stack->is_adopted ? entry : resumer;
	const uint32_t top = entry ? xprof_tree_move(stack->top, stack->base, base) : XPROF_NO_NODE;

	if (!top) {
		return;
	}
	if (stack->is_suspended && xprof_rec.timeline.is_on) {
		const uint32_t named_ticks = xprof_suspension_add_span(&xprof_rec.timeline, stack);

		top_frame(stack)->named_ticks = MAX(top_frame(stack)->named_ticks, named_ticks);
	}
	xprof_node_at(entry)->calls += counts_call && stack->entry != XPROF_NO_FRAME;
	xprof_node_at(top)->was_reopened = true;
	stack->top = top;
	stack->base = base;
	stack->is_suspended = false;
	stack->resumer = stacks->running;
	stacks->running = stack;
}

void xprof_call_stacks_suspend(const void *resumer)
{
	xprof_call_stack *stack = xprof_rec.stacks.running, *next = stack_of(resumer);

	if (!next) {
		xprof_recorder_halt();
		return;
	}
	stack->is_suspended = true;
	stack->suspended_ticks = xprof_rec.fold.now_ticks;
	stack->resumer = NULL;
	next->is_suspended = false;
	xprof_rec.stacks.running = next;
}

void xprof_call_stacks_end_fiber(const void *fiber)
{
	xprof_slot *slot = xprof_table_find(&xprof_rec.stacks.by_fiber, (uintptr_t) fiber);
	xprof_call_stack *stack = slot ? xprof_slot_pointer(slot) : NULL;

	if (stack && stack->is_suspended) {
		empty(stack);
		free_stack(stack);
		xprof_table_remove(&xprof_rec.stacks.by_fiber, slot);
	}
}

/* ---- Chains of generators ---- */

static chain *chain_of(uint32_t generator)
{
	const xprof_slot *slot = xprof_table_find(&xprof_rec.stacks.chains, generator);

	return slot ? xprof_slot_pointer(slot) : NULL;
}

void xprof_call_stacks_open_chain(uint32_t generator)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;
	const chain *known = chain_of(generator);
	/* A moved node is never deeper than twice max_depth. */
	const uint32_t top = known && !is_at_max_depth(stack)
		? xprof_tree_move(known->place.node, known->place.base, stack->top)
		: stack->top;
	xprof_frame *frame = top ? push(stack, XPROF_TOKEN_CHAIN) : NULL;

	if (frame) {
		frame->consumer = (xprof_place){stack->top, stack->base};
		frame->first = known && top != stack->top ? known->first : XPROF_NO_FRAME;
		xprof_node_at(top)->was_reopened = true;
		stack->top = top;
	}
}

void xprof_call_stacks_extend_chain(xprof_symbol symbol)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;
	xprof_frame *frame = top_frame(stack);
	const bool fits = symbol != XPROF_NO_FRAME && frame->token == XPROF_TOKEN_CHAIN && !is_at_max_depth(stack);
	const uint32_t top = fits ? xprof_tree_child(stack->top, symbol) : XPROF_NO_NODE;

	if (top) {
		frame->first = frame->first ? frame->first : symbol;
		xprof_node_at(top)->was_reopened = true;
		stack->top = top;
	}
}

void xprof_call_stacks_remember_chain(uint32_t generator)
{
	const xprof_call_stack *stack = xprof_rec.stacks.running;
	const xprof_frame *frame = top_frame(stack);
	chain *known = chain_of(generator);

	if (frame->token != XPROF_TOKEN_CHAIN) {
		return;
	}
	if (!known) {
		known = xprof_store_alloc(&xprof_rec.store, sizeof(chain));
		if (!known || !xprof_store_add(&xprof_rec.store, &xprof_rec.stacks.chains, generator, known)) {
			xprof_recorder_halt();
			return;
		}
	}
	/* The chain was opened by the commands just before, so its consumer has not moved since. */
	*known = (chain){{stack->top, frame->consumer.node}, frame->first};
}

/* ---- All stacks ---- */

static void visit_place(xprof_place *place, void (*visit)(uint32_t *node))
{
	visit(&place->node);
	visit(&place->base);
}

void xprof_call_stacks_visit(void (*visit)(uint32_t *node))
{
	FOR_EACH_VALUE(&xprof_rec.stacks.by_fiber, slot)
	{
		xprof_call_stack *stack = xprof_slot_pointer(slot);

		visit(&stack->top);
		visit(&stack->base);
		for (uint32_t i = 1; i < stack->count; i++) {
			if (stack->frames[i].token == XPROF_TOKEN_CHAIN) {
				visit_place(&stack->frames[i].consumer, visit);
			}
		}
	}
	FOR_EACH_VALUE(&xprof_rec.stacks.chains, slot)
	{
		visit_place(&((chain *) xprof_slot_pointer(slot))->place, visit);
	}
}

void xprof_call_stacks_restart(void)
{
	FOR_EACH_VALUE(&xprof_rec.stacks.by_fiber, slot)
	{
		xprof_call_stack *stack = xprof_slot_pointer(slot);

		stack->suspended_ticks = 0;
		for (uint32_t i = 0; i < stack->count; i++) {
			stack->frames[i].start_ticks = stack->frames[i].named_ticks = 0;
		}
	}
	for (uint32_t node = xprof_rec.stacks.running->top; node; node = xprof_node_at(node)->parent) {
		xprof_node_at(node)->calls = !xprof_recorder_has(XPROF_FLAG_SAMPLE);
	}
}

bool xprof_call_stacks_start(void)
{
	xprof_rec.stacks.running = stack_of(xprof_rec.config.fiber);
	return xprof_rec.stacks.running != NULL;
}

void xprof_call_stacks_free(void)
{
	FOR_EACH_VALUE(&xprof_rec.stacks.by_fiber, slot)
	{
		free_stack(xprof_slot_pointer(slot));
	}
	xprof_table_free(&xprof_rec.stacks.by_fiber);
	xprof_table_free(&xprof_rec.stacks.chains);
}
