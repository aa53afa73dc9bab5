#include "src/record/overhead.h"
#include "src/record/state.h"

/* A node's key after a command. No call event has such a one. */
#define KEY_OF_SYMBOL(symbol) ((uint64_t) (symbol) << 3 | XPROF_EVENT_COMMAND)

/* What the loop has to do for each event. It is compiled for the usual combinations. */
typedef struct {
	bool memory;
	bool net;
	bool timeline;
	bool large_heap;
} duties;

static zend_always_inline xprof_node *top_node(void)
{
	return &xprof_rec.tree.nodes[xprof_rec.stacks.running->top];
}

static uint64_t charge(xprof_node *top, uint64_t ticks, bool is_waiting)
{
	top->own.wall_ticks += ticks;
	top->own.waiting_ticks += is_waiting ? ticks : 0;
	return ticks;
}

/* Returns the ticks that the clock advances by. */
static zend_never_inline uint64_t apply_amount(xprof_node *top, const xprof_event_slot *slot)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const xprof_amount which = xprof_command_which(slot->amount.word);
	const uint64_t value = slot->amount.value;

	fold->unshared_ticks += fold->share_ticks;
	switch (which) {
		case XPROF_AMOUNT_BUSY:
		case XPROF_AMOUNT_WAITING:
			return charge(top, value, which == XPROF_AMOUNT_WAITING);
		case XPROF_AMOUNT_OWN_BUSY:
		case XPROF_AMOUNT_OWN_WAITING:
		case XPROF_AMOUNT_FOLDING:
			if (xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD)) {
				fold->overhead_ticks += value;
			} else if (which == XPROF_AMOUNT_FOLDING) {
				fold->unshared_ticks += value;
			} else {
				return charge(top, value, which == XPROF_AMOUNT_OWN_WAITING);
			}
			break;
		case XPROF_AMOUNT_ALLOCATED:
			top->own.allocated.bytes += value;
			top->own.allocated.blocks += xprof_command_number(slot->amount.word);
			break;
		case XPROF_AMOUNT_HIGH_BYTES:
			fold->high_bytes = value << 32;
			fold->high_peak_bytes = (uint64_t) xprof_command_number(slot->amount.word) << 32;
			break;
	}
	return 0;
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
	fold->now_ticks = fold->overhead_ticks = fold->unshared_ticks = fold->share_ticks = 0;
	fold->script_has_ended = false;
	fold->draft.node = XPROF_NO_NODE;
	xprof_rec.samples.count = 0;
	xprof_rec.samples.is_cut = false;
	xprof_edges_clear();
	xprof_call_stacks_restart();
	xprof_timeline_restart(&xprof_rec.timeline, fold->heap_bytes);
}

static void restart(void)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	xprof_fold_restart();
	fold->earlier_peak_bytes = fold->highest_peak_bytes = fold->peak_bytes;
	fold->hidden_bytes = fold->peak_bytes - fold->heap_bytes;
	fold->watched_bytes = fold->heap_bytes + XPROF_NOTABLE_GROWTH_BYTES;
	fold->has_grown = false;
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
		restart();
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

/* What the loop keeps in registers: the running stack, the link that predicts the next callee, and the meters. */
typedef struct {
	xprof_node *nodes;
	xprof_node *top;
	uint32_t *expected;
	xprof_frame *frame;
	const xprof_frame *last_frame;
	uint64_t now_ticks;
	uint64_t unpaid_ticks;
	uint64_t share_ticks;
	uint64_t heap_bytes;
} cursor;

static zend_always_inline void load_cursor(cursor *at, duties due)
{
	const xprof_call_stack *stack = xprof_rec.stacks.running;

	at->nodes = xprof_rec.tree.nodes;
	at->top = &at->nodes[stack->top];
	at->expected = &at->top->first_callee;
	at->frame = &stack->frames[stack->count - 1];
	at->last_frame = &stack->frames[stack->capacity - 1];
	at->share_ticks = due.net ? 0 : xprof_rec.fold.share_ticks;
	at->now_ticks = due.timeline ? xprof_rec.fold.now_ticks : 0;
}

static zend_always_inline void store_cursor(const cursor *at, duties due)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;

	stack->top = (uint32_t) (at->top - at->nodes);
	stack->count = (uint32_t) (at->frame - stack->frames) + 1;
	if (due.timeline) {
		xprof_rec.fold.now_ticks = at->now_ticks;
	}
	if (due.memory) {
		xprof_rec.fold.heap_bytes = at->heap_bytes;
	}
}

/* A call that was not predicted will be from now on. */
static zend_always_inline void apply_slowly(cursor *at, const xprof_event_slot *slot, duties due)
{
	const size_t expected_at = (size_t) ((char *) at->expected - (char *) at->nodes);
	const uint32_t top = (uint32_t) (at->top - at->nodes);

	store_cursor(at, due);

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
	load_cursor(at, due);
	at->expected = keeps_link ? link : at->expected;
}

/* Returns the most that the heap is known to have held since the event before. */
static zend_never_inline uint64_t charge_peak(xprof_node *top, uint64_t peak_bytes)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const bool rose = peak_bytes > fold->peak_bytes;

	/* PHP has reset a peak that was not this recording's, so from here on it hides nothing. */
	if (peak_bytes < fold->earlier_peak_bytes && fold->highest_peak_bytes == fold->earlier_peak_bytes) {
		fold->highest_peak_bytes = peak_bytes;
		fold->earlier_peak_bytes = fold->hidden_bytes = 0;
	}
	if (peak_bytes > fold->highest_peak_bytes) {
		top->own.peak_bytes += peak_bytes - fold->highest_peak_bytes;
		fold->highest_peak_bytes = peak_bytes;
	}
	fold->peak_bytes = peak_bytes;
	return rose ? peak_bytes : 0;
}

static zend_always_inline void charge_memory(cursor *at, const xprof_event_slot *slot, duties due)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const uint64_t heap_bytes = (due.large_heap ? fold->high_bytes : 0) | slot->event.heap_bytes;
	const uint64_t peak_bytes = (due.large_heap ? fold->high_peak_bytes : 0) | slot->event.peak_bytes;
	const uint64_t reached_bytes = UNEXPECTED(peak_bytes != fold->peak_bytes) ? charge_peak(at->top, peak_bytes) : 0;

	if (due.timeline) {
		xprof_timeline_note_memory(&xprof_rec.timeline, at->now_ticks, at->heap_bytes, MAX(reached_bytes, heap_bytes));
	}
	at->top->own.memory_bytes += heap_bytes - at->heap_bytes;
	at->heap_bytes = heap_bytes;
	if (UNEXPECTED(heap_bytes > fold->watched_bytes)) {
		fold->watched_bytes = UINT64_MAX;
		fold->has_grown = true;
	}
}

/* What a gap is too short for comes off the next, so that a coarse clock does not bias the sum; but no more. */
static zend_always_inline uint64_t less_overhead(
	cursor *at, uint64_t gap_ticks, uint64_t cost_ticks, uint64_t most_ticks)
{
	const uint64_t due_ticks = at->unpaid_ticks + cost_ticks;
	const uint64_t paid_ticks = MIN(gap_ticks, due_ticks);

	at->unpaid_ticks = MIN(due_ticks - paid_ticks, most_ticks);
	xprof_rec.fold.overhead_ticks += paid_ticks;
	return gap_ticks - paid_ticks;
}

/* Charges the top frame with what happened before this event. */
static zend_always_inline void charge_gap(
	cursor *at, const xprof_event_slot *slot, xprof_event_type type, const xprof_event_costs *costs, duties due)
{
	const uint64_t logged_ticks = (uint16_t) slot->event.word;
	const uint64_t ticks = due.net
		? less_overhead(at, logged_ticks, costs->ticks[type], costs->ticks[XPROF_EVENT_CALL] * 2ULL)
		: logged_ticks + at->share_ticks;

	at->now_ticks += due.timeline ? ticks : 0;
	at->top->own.wall_ticks += ticks;
	if (due.memory) {
		charge_memory(at, slot, due);
	}
}

/* Most calls return with the next event, and need no frame. */
static zend_always_inline bool try_leaf_call(
	cursor *at, const xprof_event_slot *slot, const xprof_event_slot *end, const xprof_event_costs *costs, duties due)
{
	const uint64_t key = slot->event.word >> XPROF_GAP_BITS;
	xprof_node *caller = at->top, *node = &at->nodes[*at->expected];

	if (UNEXPECTED(node->key != key) || UNEXPECTED(slot + 1 == end)
		|| slot[1].event.word >> XPROF_GAP_BITS != key + XPROF_EVENT_RETURN) {
		return false;
	}
	node->calls++;
	at->top = node;
	charge_gap(at, slot + 1, type_of(slot[1].event.word), costs, due);
	at->top = caller;
	at->expected = &node->next_callee;
	return true;
}

static zend_always_inline bool try_call(cursor *at, uint64_t key, uint64_t token, duties due)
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
		at->frame->start_ticks = at->now_ticks;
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
	cursor *at, const xprof_event_slot *slot, const xprof_event_slot *end, duties due)
{
	xprof_timeline_builder *timeline = &xprof_rec.timeline;
	const xprof_frame *frame = at->frame;
	const uint64_t token = (slot->event.word >> XPROF_GAP_BITS) - XPROF_EVENT_RETURN;

	if (UNEXPECTED(frame->token != token)) {
		return false;
	}
	/* Most calls are too short for a span, and have nothing to be joined with. One test finds them. */
	if (due.timeline
		&& ((at->now_ticks - frame->start_ticks >= timeline->min_ticks) | (frame->named_ticks != 0) | !token
			| timeline->is_joining | may_repeat(slot, end, token))) {
		const uint32_t named_ticks = xprof_frame_add_span(timeline, xprof_rec.stacks.running, frame,
			(uint32_t) (at->top - at->nodes), at->now_ticks, may_repeat(slot, end, token));

		at->frame[-1].named_ticks = MAX(at->frame[-1].named_ticks, named_ticks);
	}
	at->frame--;
	at->expected = &at->top->next_callee;
	at->top = &at->nodes[at->top->parent];
	return true;
}

/* A closure is predicted by its symbol. */
static zend_always_inline bool try_open(cursor *at, const xprof_event_slot *slot, duties due)
{
	return xprof_command_which(slot->event.word) == XPROF_COMMAND_OPEN && !xprof_rec.has_halted
		&& try_call(at, KEY_OF_SYMBOL(xprof_symbol_of_code(code_of_command(slot))), 0, due);
}

static zend_always_inline void fold_with(const xprof_event_slot *slot, const xprof_event_slot *end, const duties due)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const xprof_event_costs costs = due.net ? xprof_overhead_costs((size_t) (end - slot)) : (xprof_event_costs){0};
	cursor at = {.unpaid_ticks = fold->unpaid_ticks, .heap_bytes = fold->heap_bytes};

	load_cursor(&at, due);
	for (; slot < end; slot++) {
		const uint64_t word = slot->event.word, key = word >> XPROF_GAP_BITS;
		const xprof_event_type type = type_of(word);

		XPROF_PREFETCH(slot, XPROF_EVENT_BYTES_AHEAD);
		if (UNEXPECTED(type == XPROF_EVENT_AMOUNT)) {
			const uint64_t ticks = apply_amount(at.top, slot);

			at.now_ticks += due.timeline ? ticks : 0;
			continue;
		}
		charge_gap(&at, slot, type, &costs, due);
		if (type <= XPROF_EVENT_BUILTIN_CALL) {
			if (!due.timeline && try_leaf_call(&at, slot, end, &costs, due)) {
				slot++;
				continue;
			}
			if (EXPECTED(try_call(&at, key, key, due))) {
				continue;
			}
		} else if (EXPECTED(type <= XPROF_EVENT_BUILTIN_RETURN) && EXPECTED(try_return(&at, slot, end, due))) {
			continue;
		}
		if (type < XPROF_EVENT_COMMAND || !try_open(&at, slot, due)) {
			apply_slowly(&at, slot, due);
		}
		if (type >= XPROF_EVENT_COMMAND) {
			slot++;
			fold->unshared_ticks += fold->share_ticks;
		}
	}
	store_cursor(&at, due);
	fold->unpaid_ticks = at.unpaid_ticks;
}

/* Apart, so that each gets the registers to itself. */
#define DEFINE_FOLD(name, ...) \
	static zend_never_inline void name(const xprof_event_slot *from, const xprof_event_slot *to) \
	{ \
		fold_with(from, to, (duties){__VA_ARGS__}); \
	}

DEFINE_FOLD(fold_wall, .memory = false)
DEFINE_FOLD(fold_memory, .memory = true)
DEFINE_FOLD(fold_usual, .memory = true, .net = true, .timeline = true)
DEFINE_FOLD(fold_any, .memory = xprof_recorder_has(XPROF_FLAG_MEMORY),
	.net = xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD), .timeline = xprof_rec.timeline.is_on, .large_heap = true)

void xprof_fold(const xprof_event_slot *from, const xprof_event_slot *to)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const int saved_errno = errno;
	const uint32_t flags = xprof_rec.config.flags & (XPROF_FLAG_MEMORY | XPROF_FLAG_NO_OVERHEAD | XPROF_FLAG_TIMELINE);

	xprof_tree_undo_sum();
	fold->is_folding = true;
	/* Each slot pays its share in advance, and one that is no event gets it back. */
	fold->share_ticks = fold->unshared_ticks / xprof_rec.backlog.slots;
	fold->unshared_ticks -= fold->share_ticks * (uint64_t) (to - from);
	if (!flags) {
		fold_wall(from, to);
	} else if (flags == XPROF_FLAG_MEMORY && !xprof_rec.backlog.had_large_heap) {
		fold_memory(from, to);
	} else if (flags == (XPROF_FLAG_MEMORY | XPROF_FLAG_NO_OVERHEAD | XPROF_FLAG_TIMELINE)
		&& !xprof_rec.backlog.had_large_heap) {
		fold_usual(from, to);
	} else {
		fold_any(from, to);
	}
	fold->is_folding = false;
	errno = saved_errno;
}
