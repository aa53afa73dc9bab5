#include "src/record/apply.h"

#include "src/record/state.h"

static zend_always_inline xprof_node *top_node(void)
{
	return &xprof_rec.tree.nodes.at[xprof_rec.stacks.running->top];
}

static uint64_t charge(xprof_node *top, uint64_t ticks, bool is_waiting)
{
	top->wall_ticks += ticks;
	if (is_waiting) {
		xprof_rare_of(top)->waiting_ticks += ticks;
	}
	return ticks;
}

uint64_t xprof_apply_amount(xprof_node *top, const xprof_event_slot *slot)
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
		case XPROF_AMOUNT_LEFT_OUT:
			if (xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD) || which == XPROF_AMOUNT_LEFT_OUT) {
				fold->overhead_ticks += value;
			} else if (which == XPROF_AMOUNT_FOLDING) {
				fold->unshared_ticks += value;
			} else {
				return charge(top, value, which == XPROF_AMOUNT_OWN_WAITING);
			}
			break;
		case XPROF_AMOUNT_ALLOCATED:
			xprof_rare_of(top)->allocated.bytes += value;
			xprof_rare_of(top)->allocated.blocks += xprof_command_number(slot->amount.word);
			break;
		case XPROF_AMOUNT_HIGH_BYTES:
			fold->high_bytes = value << 32;
			fold->high_peak_bytes = (uint64_t) xprof_command_number(slot->amount.word) << 32;
			break;
	}
	return 0;
}

void xprof_apply_restart(void)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	for (uint32_t i = XPROF_ROOT_NODE; i < xprof_rec.tree.count; i++) {
		xprof_node *node = &xprof_rec.tree.nodes.at[i];

		node->calls = node->wall_ticks = node->memory_bytes = 0;
		node->was_reopened = node->has_rare = false;
	}
	xprof_rec.tree.is_summed = false;
	fold->now_ticks = fold->overhead_ticks = fold->unshared_ticks = fold->share_ticks = 0;
	fold->script_has_ended = false;
	fold->draft.node = XPROF_NO_NODE;
	xprof_rec.samples.count = 0;
	xprof_rec.samples.is_cut = false;
	xprof_edges_clear();
	xprof_sample_lines_clear();
	xprof_call_stacks_restart();
	xprof_timeline_restart(&xprof_rec.timeline, fold->heap_bytes);
}

static void restart(void)
{
	xprof_fold_state *fold = &xprof_rec.fold;

	xprof_apply_restart();
	fold->earlier_peak_bytes = fold->highest_peak_bytes = fold->peak_bytes;
	/* Not every allocator keeps a peak. */
	fold->hidden_bytes = fold->peak_bytes - MIN(fold->peak_bytes, fold->heap_bytes);
	fold->watched_bytes = fold->heap_bytes + XPROF_NOTABLE_GROWTH_BYTES;
	fold->has_grown = false;
}

static void open_symbol(xprof_symbol symbol, unsigned calls)
{
	xprof_call_stacks_call(symbol, 0, XPROF_KEY_OF_SYMBOL(symbol), calls);
}

static void open_draft(xprof_code code, unsigned calls)
{
	const uint32_t caller = xprof_rec.stacks.running->top;

	/* The code does not last, so it is not remembered. */
	open_symbol(code.what ? xprof_rec.config.symbol_of(code) : code.line, calls);
	xprof_rec.fold.draft.calls = calls;
	xprof_rec.fold.draft.node = xprof_rec.stacks.running->top == caller ? XPROF_NO_NODE : xprof_rec.stacks.running->top;
	xprof_rec.fold.draft.before = xprof_node_totals_of(&xprof_rec.tree.nodes, top_node());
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
	xprof_node *old = top_node(), *node = &xprof_rec.tree.nodes.at[index];
	xprof_node_totals cost = xprof_node_totals_of(&xprof_rec.tree.nodes, old);

	xprof_node_totals_add(&cost, &xprof_rec.fold.draft.before, -1);
	xprof_node_add(&xprof_rec.tree.nodes, node, &cost, 1);
	xprof_node_add(&xprof_rec.tree.nodes, old, &cost, -1);
	old->calls -= xprof_rec.fold.draft.calls;
	old->was_reopened = old->was_reopened && old->wall_ticks;
	old->shown_in = old->calls ? old->shown_in : node->shown_in;
	stack->top = index;
	if (symbol) {
		node->calls += xprof_rec.fold.draft.calls;
	} else {
		stack->frames[stack->count - 1] = (xprof_frame){.token = XPROF_TOKEN_HIDDEN, .count = 1};
	}
}

static void come_back(xprof_symbol wait)
{
	/* The frame has no node if it is ignored, or too deep. */
	if (top_node()->symbol == wait) {
		top_node()->memory_bytes = 0;
		xprof_rare_of(top_node())->peak_bytes = 0;
	}
	xprof_call_stacks_return(0);
}

static void apply_to_stacks(xprof_command command, xprof_code code)
{
	switch (command) {
		case XPROF_COMMAND_OPEN:
		case XPROF_COMMAND_REOPEN:
			open_symbol(xprof_symbol_of_code(code), command == XPROF_COMMAND_OPEN);
			break;
		case XPROF_COMMAND_OPEN_DRAFT:
		case XPROF_COMMAND_REOPEN_DRAFT:
			open_draft(code, command == XPROF_COMMAND_OPEN_DRAFT);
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
		case XPROF_COMMAND_REENTER:
			xprof_call_stacks_resume(code.what, command == XPROF_COMMAND_RESUME);
			break;
		case XPROF_COMMAND_COME_BACK:
			come_back(code.line);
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
		case XPROF_COMMAND_OPEN_EARLIER:
			xprof_call_stacks_call(code.line, XPROF_TOKEN_EARLIER, XPROF_KEY_OF_SYMBOL(code.line), 1);
			break;
		case XPROF_COMMAND_CLOSE_EARLIER:
			xprof_call_stacks_return(XPROF_TOKEN_EARLIER);
			break;
		case XPROF_COMMAND_MARK_TIME:
			*(uint64_t *) code.what = xprof_rec.fold.now_ticks;
			break;
		default:
			break;
	}
}

bool xprof_apply_event(const xprof_event_slot *slot)
{
	const uint64_t key = slot->event.word >> XPROF_GAP_BITS;
	const xprof_event_type type = xprof_event_type_of(slot->event.word);
	const xprof_command command =
		type >= XPROF_EVENT_COMMAND ? xprof_command_which(slot->event.word) : XPROF_COMMAND_OPEN;

	if (UNEXPECTED(command == XPROF_COMMAND_RESTART)) {
		restart();
	} else if (UNEXPECTED(command == XPROF_COMMAND_END_SCRIPT) && !xprof_rec.fold.script_has_ended) {
		xprof_rec.fold.script_has_ended = true;
		xprof_rec.fold.main_bytes_at_end = xprof_rec.tree.nodes.at[XPROF_ROOT_NODE].memory_bytes;
	}
	if (UNEXPECTED(xprof_rec.has_halted)) {
		return false;
	}
	const uint32_t caller = xprof_rec.stacks.running->top;

	if (type <= XPROF_EVENT_BUILTIN_CALL) {
		xprof_call_stacks_call(xprof_symbol_of_address(xprof_event_address(slot->event.word)), key, key, 1);
	} else if (type <= XPROF_EVENT_BUILTIN_RETURN) {
		const bool ends_chain = xprof_event_address(slot->event.word) == XPROF_CHAIN;

		xprof_call_stacks_return(ends_chain ? XPROF_TOKEN_CHAIN : key - XPROF_EVENT_RETURN);
		return false;
	} else {
		apply_to_stacks(command, xprof_code_of_command(slot));
	}
	return command == XPROF_COMMAND_OPEN && xprof_rec.stacks.running->top != caller;
}
