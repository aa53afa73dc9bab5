#include "src/record/overhead.h"
#include "src/record/state.h"

/* A node's key after a command. No call event has such a one. */
#define KEY_OF_SYMBOL(symbol) ((uint64_t) (symbol) << 3 | XPROF_EVENT_COMMAND)

/* What the loop has to do for each event. It is compiled for the usual combinations. */
typedef struct {
	bool memory;
	bool net;
	bool timeline;
} duties;

static zend_always_inline xprof_node *top_node(void)
{
	return &xprof_rec.tree.nodes[xprof_rec.stacks.running->top];
}

static void charge(uint64_t ticks, bool is_waiting)
{
	top_node()->own.wall_ticks += ticks;
	top_node()->own.waiting_ticks += is_waiting ? ticks : 0;
	xprof_rec.fold.now_ticks += ticks;
}

static void apply_amount(const xprof_event_slot *slot)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const xprof_amount which = xprof_command_which(slot->amount.word);
	const uint64_t value = slot->amount.value;

	switch (which) {
		case XPROF_AMOUNT_BUSY:
		case XPROF_AMOUNT_WAITING:
			charge(value, which == XPROF_AMOUNT_WAITING);
			break;
		case XPROF_AMOUNT_OWN_BUSY:
		case XPROF_AMOUNT_OWN_WAITING:
		case XPROF_AMOUNT_FOLDING:
			if (xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD)) {
				fold->overhead_ticks += value;
			} else if (which == XPROF_AMOUNT_FOLDING) {
				fold->unshared_ticks += value;
			} else {
				charge(value, which == XPROF_AMOUNT_OWN_WAITING);
			}
			break;
		case XPROF_AMOUNT_ALLOCATED:
			top_node()->own.allocated.bytes += value;
			top_node()->own.allocated.blocks += xprof_command_number(slot->amount.word);
			break;
		case XPROF_AMOUNT_HIGH_BYTES:
			fold->high_bytes = value << 32;
			fold->high_peak_bytes = (uint64_t) xprof_command_number(slot->amount.word) << 32;
			break;
	}
}

void xprof_fold_restart(void)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	for (uint32_t i = XPROF_ROOT_NODE; i < xprof_rec.tree.count; i++) {
		xprof_node *node = &xprof_rec.tree.nodes[i];

		node->calls = node->was_reopened = 0;
		node->own = (xprof_node_totals){0};
	}
	xprof_rec.tree.is_summed = false;
	fold->now_ticks = fold->overhead_ticks = fold->unshared_ticks = 0;
	fold->script_has_ended = false;
	fold->draft.node = XPROF_NO_NODE;
	xprof_rec.samples.count = 0;
	xprof_rec.samples.is_cut = false;
	xprof_edges_clear();
	xprof_call_stacks_restart();
	xprof_timeline_restart(&xprof_rec.timeline, fold->heap_bytes);
}

static void restart(const xprof_event_slot *slot)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	xprof_fold_restart();
	fold->earlier_peak_bytes = fold->highest_peak_bytes = fold->high_peak_bytes | slot->event.peak_bytes;
	fold->highest_heap_bytes = fold->heap_bytes;
	fold->hidden_bytes = fold->earlier_peak_bytes - fold->heap_bytes;
}

static void open_symbol(xprof_symbol symbol, unsigned calls)
{
	xprof_call_stacks_call(symbol, 0, KEY_OF_SYMBOL(symbol), calls);
}

static void open_draft(xprof_code code)
{
	const uint32_t caller = xprof_rec.stacks.running->top;

	/* The code does not last, so it is not remembered. */
	open_symbol(code.what ? xprof_rec.config.symbol_of(code) : code.line, 1);
	xprof_rec.fold.draft.node = xprof_rec.stacks.running->top == caller ? XPROF_NO_NODE : xprof_rec.stacks.running->top;
	xprof_rec.fold.draft.before = top_node()->own;
}

/* Moves the call and its cost so far to another node. Callees would be left behind, so then it stays. */
static void rename_draft(xprof_symbol symbol)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;
	const uint32_t old_index = xprof_rec.fold.draft.node;

	if (stack->top != old_index || top_node()->first_child || top_node()->symbol == symbol) {
		return;
	}
	const uint32_t index = symbol ? xprof_tree_child(top_node()->parent, symbol) : top_node()->parent;
	if (!index) {
		return;
	}
	xprof_node *old = top_node(), *node = &xprof_rec.tree.nodes[index];
	xprof_node_totals cost = old->own;

	xprof_node_totals_add(&cost, &xprof_rec.fold.draft.before, -1);
	xprof_node_totals_add(&node->own, &cost, 1);
	old->own = xprof_rec.fold.draft.before;
	old->calls--;
	old->shown_in = old->calls ? old->shown_in : node->shown_in;
	stack->top = index;
	if (symbol) {
		node->calls++;
	} else {
		stack->frames[stack->count - 1] = (xprof_frame){.token = XPROF_TOKEN_HIDDEN, .count = 1};
	}
}

static void apply_to_stacks(xprof_command command, xprof_code code)
{
	switch (command) {
		case XPROF_COMMAND_OPEN:
		case XPROF_COMMAND_REOPEN:
			open_symbol(xprof_symbol_of_code(code), command == XPROF_COMMAND_OPEN);
			break;
		case XPROF_COMMAND_OPEN_DRAFT:
			open_draft(code);
			break;
		case XPROF_COMMAND_RENAME_DRAFT:
			rename_draft(xprof_symbol_of_code(code));
			break;
		case XPROF_COMMAND_UNWIND:
			xprof_call_stacks_unwind();
			break;
		case XPROF_COMMAND_NO_STACK:
			xprof_rec.warnings |= XPROF_WARN_NO_STACK;
			xprof_call_stacks_count_marker();
			break;
		case XPROF_COMMAND_RESUME:
			xprof_call_stacks_resume(code.what);
			break;
		case XPROF_COMMAND_ADOPT:
			xprof_rec.stacks.adopted_entry = xprof_symbol_of_code(code);
			xprof_rec.stacks.adopts = true;
			break;
		case XPROF_COMMAND_SUSPEND:
			xprof_call_stacks_suspend(code.what);
			break;
		case XPROF_COMMAND_END_FIBER:
			xprof_call_stacks_end_fiber(code.what);
			break;
		case XPROF_COMMAND_OPEN_CHAIN:
			xprof_call_stacks_open_chain(code.line);
			break;
		case XPROF_COMMAND_EXTEND_CHAIN:
			xprof_call_stacks_extend_chain(xprof_symbol_of_code(code));
			break;
		case XPROF_COMMAND_REMEMBER_CHAIN:
			xprof_call_stacks_remember_chain(code.line);
			break;
		case XPROF_COMMAND_CLOSE_CHAIN:
			xprof_call_stacks_return(XPROF_TOKEN_CHAIN);
			break;
		default:
			break;
	}
}

static zend_always_inline xprof_code code_of_command(const xprof_event_slot *slot)
{
	return (xprof_code){slot[1].operands.what, slot[1].operands.scope, xprof_command_number(slot->event.word)};
}

static zend_always_inline xprof_event_type type_of(uint64_t word)
{
	return (xprof_event_type) (word >> XPROF_GAP_BITS & 7);
}

/* Does what the loop does not, once the event's gap has been charged. Returns whether it was a call with a node. */
static zend_never_inline bool apply_event(const xprof_event_slot *slot)
{
	const uint64_t key = slot->event.word >> XPROF_GAP_BITS;
	const xprof_event_type type = type_of(slot->event.word);
	const xprof_command command =
		type >= XPROF_EVENT_COMMAND ? xprof_command_which(slot->event.word) : XPROF_COMMAND_OPEN;

	if (UNEXPECTED(command == XPROF_COMMAND_RESTART)) {
		restart(slot);
	} else if (UNEXPECTED(command == XPROF_COMMAND_END_SCRIPT) && !xprof_rec.fold.script_has_ended) {
		xprof_rec.fold.script_has_ended = true;
		xprof_rec.fold.main_bytes_at_end = xprof_rec.tree.nodes[XPROF_ROOT_NODE].own.memory_bytes;
	}
	if (UNEXPECTED(xprof_rec.has_halted)) {
		return false;
	}
	const uint32_t caller = xprof_rec.stacks.running->top;

	if (type <= XPROF_EVENT_BUILTIN_CALL) {
		xprof_call_stacks_call(xprof_symbol_of_address((const void *) (uintptr_t) (key - type)), key, key, 1);
	} else if (type <= XPROF_EVENT_BUILTIN_RETURN) {
		xprof_call_stacks_return(key - XPROF_EVENT_RETURN);
		return false;
	} else {
		apply_to_stacks(command, code_of_command(slot));
	}
	return command == XPROF_COMMAND_OPEN && xprof_rec.stacks.running->top != caller;
}

/* The loop's own copy of the running stack, and the link that predicts the next callee. */
typedef struct {
	xprof_node *nodes;
	xprof_node *top;
	uint32_t *expected;
	xprof_frame *frame;
	const xprof_frame *last_frame;
} cursor;

static zend_always_inline cursor load_cursor(void)
{
	const xprof_call_stack *stack = xprof_rec.stacks.running;
	xprof_node *nodes = xprof_rec.tree.nodes;

	return (cursor){nodes, &nodes[stack->top], &nodes[stack->top].first_callee, &stack->frames[stack->count - 1],
		&stack->frames[stack->capacity - 1]};
}

static zend_always_inline void store_cursor(const cursor *at, uint64_t now_ticks)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;

	stack->top = (uint32_t) (at->top - at->nodes);
	stack->count = (uint32_t) (at->frame - stack->frames) + 1;
	xprof_rec.fold.now_ticks = now_ticks;
}

/* A call that was not predicted will be from now on. */
static zend_always_inline void apply_slowly(cursor *at, const xprof_event_slot *slot, uint64_t *now_ticks)
{
	const size_t expected_at = (size_t) ((char *) at->expected - (char *) at->nodes);
	const uint32_t top = (uint32_t) (at->top - at->nodes);

	store_cursor(at, *now_ticks);

	const bool was_call = apply_event(slot);
	uint32_t *link = (uint32_t *) ((char *) xprof_rec.tree.nodes + expected_at);
	bool keeps_link = xprof_rec.stacks.running->top == top;

	if (was_call) {
		*link = xprof_rec.stacks.running->top;
	}
	if (UNEXPECTED(xprof_rec.tree.count >= xprof_rec.tree.flush_at) && !xprof_rec.has_halted) {
		xprof_tree_flush();
		keeps_link = false;
	}
	if (UNEXPECTED(xprof_rec.has_halted) && xprof_rec.stacks.running->top != XPROF_HALTED_NODE) {
		xprof_call_stacks_halt();
		keeps_link = false;
	}
	*at = load_cursor();
	at->expected = keeps_link ? link : at->expected;
	*now_ticks = xprof_rec.fold.now_ticks;
}

static zend_never_inline void peak_was_reset(uint64_t peak_bytes)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	/* The earlier peak was not this recording's, so from here on it hides nothing. */
	if (fold->highest_peak_bytes == fold->earlier_peak_bytes) {
		fold->highest_peak_bytes = peak_bytes;
		fold->hidden_bytes = 0;
	}
	fold->earlier_peak_bytes = 0;
}

static zend_always_inline void charge_memory(
	xprof_node *top, const xprof_event_slot *slot, uint64_t now_ticks, duties due)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const uint64_t heap_bytes = fold->high_bytes | slot->event.heap_bytes;
	const uint64_t peak_bytes = fold->high_peak_bytes | slot->event.peak_bytes;

	if (UNEXPECTED(peak_bytes < fold->earlier_peak_bytes)) {
		peak_was_reset(peak_bytes);
	}
	const uint64_t highest_bytes = MAX(peak_bytes, fold->highest_peak_bytes);
	const uint64_t growth_bytes = highest_bytes - fold->highest_peak_bytes;

	if (due.timeline) {
		xprof_timeline_note_memory(
			&xprof_rec.timeline, now_ticks, fold->heap_bytes, growth_bytes ? peak_bytes : heap_bytes);
	}
	top->own.memory_bytes += heap_bytes - fold->heap_bytes;
	top->own.peak_bytes += growth_bytes;
	fold->heap_bytes = heap_bytes;
	fold->highest_heap_bytes = MAX(fold->highest_heap_bytes, heap_bytes);
	fold->highest_peak_bytes = highest_bytes;
}

/* What a gap is too short for comes off the next, so that a coarse clock does not bias the sum; but no more. */
static zend_always_inline uint64_t less_overhead(uint64_t gap_ticks, uint64_t cost_ticks, uint64_t max_unpaid_ticks)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const uint64_t due_ticks = fold->unpaid_ticks + cost_ticks;
	const uint64_t paid_ticks = MIN(gap_ticks, due_ticks);

	fold->unpaid_ticks = MIN(due_ticks - paid_ticks, max_unpaid_ticks);
	fold->overhead_ticks += paid_ticks;
	return gap_ticks - paid_ticks;
}

static zend_always_inline bool try_call(cursor *at, uint64_t key, uint64_t token, uint64_t now_ticks, duties due)
{
	xprof_node *node = &at->nodes[*at->expected];

	if (UNEXPECTED(node->key != key) || UNEXPECTED(at->frame == at->last_frame)) {
		return false;
	}
	node->calls++;
	at->top = node;
	at->expected = &node->first_callee;
	at->frame++;
	at->frame->token = token;
	if (due.timeline) {
		at->frame->start_ticks = now_ticks;
		at->frame->named_ticks = 0;
		at->frame->count = 0;
	}
	return true;
}

/* Whether the call that ends here may be followed by another of the same code. */
static zend_always_inline bool may_repeat(const xprof_event_slot *slot, const xprof_event_slot *end, uint64_t token)
{
	const uint64_t next_word = slot + 1 < end ? slot[1].event.word : UINT64_MAX;

	return (type_of(next_word) >= XPROF_EVENT_COMMAND) | (next_word >> XPROF_GAP_BITS == token);
}

static zend_always_inline bool try_return(
	cursor *at, const xprof_event_slot *slot, const xprof_event_slot *end, uint64_t now_ticks, duties due)
{
	xprof_timeline_builder *timeline = &xprof_rec.timeline;
	const xprof_frame *frame = at->frame;
	const uint64_t token = (slot->event.word >> XPROF_GAP_BITS) - XPROF_EVENT_RETURN;

	if (UNEXPECTED(frame->token != token)) {
		return false;
	}
	/* Most calls are too short for a span, and have nothing to be joined with. One test finds them. */
	if (due.timeline
		&& ((now_ticks - frame->start_ticks >= timeline->min_ticks) | (frame->named_ticks != 0) | !token
			| timeline->is_joining | may_repeat(slot, end, token))) {
		const uint32_t named_ticks = xprof_frame_add_span(timeline, xprof_rec.stacks.running, frame,
			(uint32_t) (at->top - at->nodes), now_ticks, may_repeat(slot, end, token));

		at->frame[-1].named_ticks = MAX(at->frame[-1].named_ticks, named_ticks);
	}
	at->frame--;
	at->expected = &at->top->next_callee;
	at->top = &at->nodes[at->top->parent];
	return true;
}

/* A closure is predicted by its symbol. */
static zend_always_inline bool try_open(cursor *at, const xprof_event_slot *slot, uint64_t now_ticks, duties due)
{
	return xprof_command_which(slot->event.word) == XPROF_COMMAND_OPEN && !xprof_rec.has_halted
		&& try_call(at, KEY_OF_SYMBOL(xprof_symbol_of_code(code_of_command(slot))), 0, now_ticks, due);
}

static zend_always_inline void fold_with(const xprof_event_slot *slot, const xprof_event_slot *end, const duties due)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const xprof_event_costs costs = due.net ? xprof_overhead_costs((size_t) (end - slot)) : (xprof_event_costs){0};
	uint64_t share_ticks = fold->unshared_ticks / xprof_rec.backlog.slots;
	uint64_t now_ticks = fold->now_ticks;
	cursor at = load_cursor();

	for (; slot < end; slot++) {
		const uint64_t word = slot->event.word, key = word >> XPROF_GAP_BITS;
		const xprof_event_type type = type_of(word);
		uint64_t gap_ticks = (uint16_t) word;

		if (UNEXPECTED(type == XPROF_EVENT_AMOUNT)) {
			store_cursor(&at, now_ticks);
			apply_amount(slot);
			now_ticks = fold->now_ticks;
			share_ticks = xprof_command_which(word) == XPROF_AMOUNT_FOLDING
				? fold->unshared_ticks / xprof_rec.backlog.slots
				: share_ticks;
			continue;
		}
		if (due.net) {
			gap_ticks = less_overhead(gap_ticks, costs.ticks[type], costs.ticks[XPROF_EVENT_CALL] * 2);
		} else {
			gap_ticks += share_ticks;
			fold->unshared_ticks -= share_ticks;
		}
		now_ticks += gap_ticks;
		at.top->own.wall_ticks += gap_ticks;
		if (due.memory) {
			charge_memory(at.top, slot, now_ticks, due);
		}

		if (type <= XPROF_EVENT_BUILTIN_CALL         ? try_call(&at, key, key, now_ticks, due)
				: type <= XPROF_EVENT_BUILTIN_RETURN ? try_return(&at, slot, end, now_ticks, due)
													 : false) {
			continue;
		}
		if (type < XPROF_EVENT_COMMAND || !try_open(&at, slot, now_ticks, due)) {
			apply_slowly(&at, slot, &now_ticks);
			share_ticks = fold->unshared_ticks ? share_ticks : 0;
		}
		slot += type >= XPROF_EVENT_COMMAND;
	}
	store_cursor(&at, now_ticks);
}

void xprof_fold(const xprof_event_slot *from, const xprof_event_slot *to)
{
	const int saved_errno = errno;
	const duties due = {
		.memory = xprof_recorder_has(XPROF_FLAG_MEMORY),
		.net = xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD),
		.timeline = xprof_rec.timeline.is_on,
	};

	xprof_tree_undo_sum();
	xprof_rec.fold.is_folding = true;
	if (due.net && due.timeline && due.memory) {
		fold_with(from, to, (duties){true, true, true});
	} else if (due.net || due.timeline) {
		fold_with(from, to, due);
	} else if (due.memory) {
		fold_with(from, to, (duties){.memory = true});
	} else {
		fold_with(from, to, (duties){0});
	}
	xprof_rec.fold.is_folding = false;
	errno = saved_errno;
}
