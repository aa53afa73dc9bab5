#include "src/record/apply.h"
#include "src/record/overhead.h"
#include "src/record/stack_spans.h"
#include "src/record/state.h"

#define SLOTS_AHEAD 48

/* Which figures the loop keeps. It is compiled for the usual combinations. */
typedef struct {
	bool memory;
	bool net;
	bool timeline;
	bool large_heap;
} fold_options;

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
	uint32_t span_depth_offset;
} cursor;

static zend_always_inline void load_cursor(cursor *at, fold_options options)
{
	const xprof_call_stack *stack = xprof_rec.stacks.running;

	at->nodes = xprof_rec.tree.nodes.at;
	at->top = &at->nodes[stack->top];
	at->expected = &at->top->first_callee;
	at->frame = &stack->frames[stack->count - 1];
	at->last_frame = &stack->frames[stack->capacity - 1];
	at->share_ticks = options.net ? 0 : xprof_rec.fold.share_ticks;
	at->now_ticks = options.timeline ? xprof_rec.fold.now_ticks : 0;
	at->span_depth_offset = options.timeline ? xprof_span_depth_offset(stack) : 0;
}

static zend_always_inline void store_cursor(const cursor *at, fold_options options)
{
	xprof_call_stack *stack = xprof_rec.stacks.running;

	stack->top = (uint32_t) (at->top - at->nodes);
	stack->count = (uint32_t) (at->frame - stack->frames) + 1;
	if (options.timeline) {
		xprof_rec.fold.now_ticks = at->now_ticks;
	}
	if (options.memory) {
		xprof_rec.fold.heap_bytes = at->heap_bytes;
	}
}

/* A call that was not predicted will be from now on. */
static zend_always_inline void apply_slowly(cursor *at, const xprof_event_slot *slot, fold_options options)
{
	const size_t expected_at = (size_t) ((char *) at->expected - (char *) at->nodes);
	const uint32_t top = (uint32_t) (at->top - at->nodes);

	store_cursor(at, options);

	const bool was_call = xprof_apply_event(slot);
	uint32_t *link = (uint32_t *) ((char *) xprof_rec.tree.nodes.at + expected_at);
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
	load_cursor(at, options);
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
		xprof_rare_of(top)->peak_bytes += peak_bytes - fold->highest_peak_bytes;
		fold->highest_peak_bytes = peak_bytes;
	}
	fold->peak_bytes = peak_bytes;
	return rose ? peak_bytes : 0;
}

static zend_always_inline void charge_memory(cursor *at, const xprof_event_slot *slot, fold_options options)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const uint64_t heap_bytes = (options.large_heap ? fold->high_bytes : 0) | slot->event.heap_bytes;
	const uint64_t peak_bytes = (options.large_heap ? fold->high_peak_bytes : 0) | slot->event.peak_bytes;
	const uint64_t reached_bytes = UNEXPECTED(peak_bytes != fold->peak_bytes) ? charge_peak(at->top, peak_bytes) : 0;

	if (options.timeline) {
		xprof_timeline_note_memory(&xprof_rec.timeline, at->now_ticks, at->heap_bytes, MAX(reached_bytes, heap_bytes));
	}
	at->top->memory_bytes += heap_bytes - at->heap_bytes;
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
static zend_always_inline void charge_gap(cursor *at, const xprof_event_slot *slot, xprof_event_type type,
	const xprof_event_costs *costs, fold_options options)
{
	const uint64_t logged_ticks = (uint16_t) slot->event.word;
	const uint64_t ticks = options.net ? less_overhead(at, logged_ticks, costs->ticks[type],
							   (uint64_t) costs->ticks[XPROF_EVENT_CALL] + costs->ticks[XPROF_EVENT_RETURN])
									   : logged_ticks + at->share_ticks;

	at->now_ticks += options.timeline ? ticks : 0;
	at->top->wall_ticks += ticks;
	if (options.memory) {
		charge_memory(at, slot, options);
	}
}

/* Most calls return with the next event, and need no frame. */
static zend_always_inline bool try_leaf_call(cursor *at, const xprof_event_slot *slot, const xprof_event_slot *end,
	const xprof_event_costs *costs, fold_options options)
{
	const uint64_t key = slot->event.word >> XPROF_GAP_BITS;
	xprof_node *caller = at->top, *node = &at->nodes[*at->expected];

	if (UNEXPECTED(node->key != key) || UNEXPECTED(slot + 1 == end)
		|| slot[1].event.word >> XPROF_GAP_BITS != key + XPROF_EVENT_RETURN) {
		return false;
	}
	node->calls++;
	at->top = node;
	charge_gap(at, slot + 1, xprof_event_type_of(slot[1].event.word), costs, options);
	at->top = caller;
	at->expected = &node->next_callee;
	return true;
}

static zend_always_inline bool try_call(cursor *at, uint64_t key, uint64_t token, fold_options options)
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
	if (options.timeline) {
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

	return (xprof_event_type_of(next_word) >= XPROF_EVENT_COMMAND) | (next_word >> XPROF_GAP_BITS == token);
}

static zend_always_inline bool try_return(
	cursor *at, const xprof_event_slot *slot, const xprof_event_slot *end, fold_options options)
{
	xprof_timeline_builder *timeline = &xprof_rec.timeline;
	const xprof_frame *frame = at->frame;
	const uint64_t token = (slot->event.word >> XPROF_GAP_BITS) - XPROF_EVENT_RETURN;

	if (UNEXPECTED(frame->token != token)) {
		return false;
	}
	/* Most calls are too short for a span, and have nothing to be joined with. One test finds them. */
	if (options.timeline
		&& ((at->now_ticks - frame->start_ticks >= timeline->min_ticks) | (frame->named_ticks != 0) | !token
			| (at->top->depth - at->span_depth_offset < timeline->joining_levels) | may_repeat(slot, end, token))) {
		const uint32_t named_ticks = xprof_frame_add_span(timeline, xprof_rec.stacks.running, frame,
			(uint32_t) (at->top - at->nodes), at->now_ticks, may_repeat(slot, end, token));

		at->frame[-1].named_ticks = MAX(at->frame[-1].named_ticks, named_ticks);
	}
	at->frame--;
	at->expected = &at->top->next_callee;
	at->top = &at->nodes[at->top->parent];
	return true;
}

/* Points the link at the callee's node, if that can be had without moving nodes or touching frames. */
static zend_always_inline void predict(uint32_t *link, xprof_node *caller, xprof_symbol symbol, uint64_t key)
{
	const xprof_tree *tree = &xprof_rec.tree;

	if (EXPECTED(symbol != XPROF_NO_FRAME) && EXPECTED(tree->count + 1 < MIN(tree->nodes.capacity, tree->flush_at))
		&& EXPECTED(caller->depth < (uint32_t) xprof_rec.config.max_depth) && EXPECTED(!xprof_rec.has_halted)) {
		*link = xprof_tree_child((uint32_t) (caller - tree->nodes.at), symbol);
		xprof_node_at(*link)->key = *link ? key : 0;
	}
}

/* New functions come in runs, and naming one is mostly waiting for memory. */
static void prefetch_callees(const xprof_event_slot *slot, const xprof_event_slot *end)
{
	for (end = MIN(end, slot + SLOTS_AHEAD); slot < end; slot++) {
		XPROF_PREFETCH(xprof_event_address(slot->event.word), 0);
	}
}

static zend_never_inline void predict_call(
	uint32_t *link, xprof_node *caller, const xprof_event_slot *slot, const xprof_event_slot *end)
{
	const void *function = xprof_event_address(slot->event.word);
	const xprof_slot *known = xprof_table_find(&xprof_rec.symbols.by_address, (uintptr_t) function);

	if (EXPECTED(known)) {
		predict(link, caller, (xprof_symbol) known->value - 1, slot->event.word >> XPROF_GAP_BITS);
	} else if (!xprof_rec.has_halted) {
		prefetch_callees(slot, end);
		predict(link, caller, xprof_symbol_of_address(function), slot->event.word >> XPROF_GAP_BITS);
	}
}

/* A closure is predicted by its symbol. Returns its key. */
static zend_never_inline uint64_t predict_open(uint32_t *link, xprof_node *caller, const xprof_event_slot *slot)
{
	const xprof_symbol symbol = xprof_symbol_of_code(xprof_code_of_command(slot));

	if (xprof_node_at(*link)->key != XPROF_KEY_OF_SYMBOL(symbol)) {
		predict(link, caller, symbol, XPROF_KEY_OF_SYMBOL(symbol));
	}
	return XPROF_KEY_OF_SYMBOL(symbol);
}

static zend_always_inline bool try_open(cursor *at, const xprof_event_slot *slot, fold_options options)
{
	return xprof_command_which(slot->event.word) == XPROF_COMMAND_OPEN && !xprof_rec.has_halted
		&& try_call(at, predict_open(at->expected, at->top, slot), 0, options);
}

static zend_always_inline void fold_with(
	const xprof_event_slot *slot, const xprof_event_slot *end, const fold_options options)
{
	xprof_fold_state *fold = &xprof_rec.fold;
	const xprof_event_costs costs = options.net ? xprof_overhead_costs((size_t) (end - slot)) : (xprof_event_costs){0};
	cursor at = {.unpaid_ticks = fold->unpaid_ticks, .heap_bytes = fold->heap_bytes};

	load_cursor(&at, options);
	for (; slot < end; slot++) {
		const uint64_t word = slot->event.word, key = word >> XPROF_GAP_BITS;
		const xprof_event_type type = xprof_event_type_of(word);

		XPROF_PREFETCH(slot, XPROF_BYTES_AHEAD);
		if (UNEXPECTED(type == XPROF_EVENT_AMOUNT)) {
			const uint64_t ticks = xprof_apply_amount(at.top, slot);

			at.now_ticks += options.timeline ? ticks : 0;
			continue;
		}
		charge_gap(&at, slot, type, &costs, options);
		if (type <= XPROF_EVENT_BUILTIN_CALL) {
			if (UNEXPECTED(at.nodes[*at.expected].key != key)) {
				predict_call(at.expected, at.top, slot, end);
			}
			if (!options.timeline && try_leaf_call(&at, slot, end, &costs, options)) {
				slot++;
				continue;
			}
			if (EXPECTED(try_call(&at, key, key, options))) {
				continue;
			}
		} else if (EXPECTED(type <= XPROF_EVENT_BUILTIN_RETURN) && EXPECTED(try_return(&at, slot, end, options))) {
			continue;
		}
		if (type < XPROF_EVENT_COMMAND || !try_open(&at, slot, options)) {
			apply_slowly(&at, slot, options);
		}
		if (type >= XPROF_EVENT_COMMAND) {
			slot++;
			fold->unshared_ticks += fold->share_ticks;
		}
	}
	store_cursor(&at, options);
	fold->unpaid_ticks = at.unpaid_ticks;
}

/* Apart, so that each gets the registers to itself. */
#define DEFINE_FOLD(name, ...) \
	static zend_never_inline void name(const xprof_event_slot *from, const xprof_event_slot *to) \
	{ \
		fold_with(from, to, (fold_options){__VA_ARGS__}); \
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
