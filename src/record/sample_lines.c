#include "src/record/state.h"

#define FIRST_CAPACITY 64

void xprof_sample_lines_push(xprof_symbol symbol)
{
	xprof_sample_lines *lines = &xprof_rec.lines;

	if (lines->depth == lines->stack_capacity
		&& !XPROF_STORE_GROW(&xprof_rec.store, lines->stack, lines->stack_capacity, FIRST_CAPACITY)) {
		xprof_recorder_halt();
		return;
	}
	lines->stack[lines->depth++] = (xprof_located_frame){.symbol = symbol};
}

void xprof_sample_locate(xprof_code code, xprof_position position)
{
	const xprof_symbol symbol = xprof_rec.has_halted ? XPROF_NO_FRAME : xprof_symbol_of_code(code);

	/* The time of a function without a frame counts for the line that called it. */
	if (symbol != XPROF_NO_FRAME) {
		xprof_located_frame *frame = &xprof_rec.lines.stack[xprof_rec.lines.depth - 1];

		frame->code = symbol;
		frame->position = position;
	}
}

/* NULL if memory ran out. */
static xprof_recorded_line *row_of(const xprof_located_frame *frame, xprof_symbol callee)
{
	xprof_sample_lines *lines = &xprof_rec.lines;
	const uint64_t key = xprof_table_mix((uint64_t) frame->code << 32 | callee, frame->position.line);

	XPROF_TABLE_FOREACH(&lines->index, key, slot) {
		xprof_recorded_line *row = &lines->rows[slot->value - 1];

		if (row->callee == callee && !memcmp(&row->frame, frame, sizeof(*frame))) {
			return row;
		}
	}
	if ((lines->count == lines->capacity
			&& !XPROF_STORE_GROW(&xprof_rec.store, lines->rows, lines->capacity, FIRST_CAPACITY))
		|| !xprof_store_add_word(&xprof_rec.store, &lines->index, key, lines->count + 1)) {
		return NULL;
	}
	lines->rows[lines->count] = (xprof_recorded_line){.frame = *frame, .callee = callee};
	return &lines->rows[lines->count++];
}

static bool cover_symbols(xprof_sample_lines *lines)
{
	while (lines->symbol_capacity < xprof_rec.symbols.count) {
		if (!XPROF_STORE_GROW(&xprof_rec.store, lines->is_counted, lines->symbol_capacity, FIRST_CAPACITY)) {
			return false;
		}
		memset(lines->is_counted, 0, lines->symbol_capacity * sizeof(bool));
	}
	return true;
}

static bool count_stack(xprof_sample_lines *lines, xprof_line_cost cost)
{
	xprof_symbol callee = XPROF_NO_FRAME;

	for (uint32_t depth = lines->depth; depth-- > 0; callee = lines->stack[depth].symbol) {
		const xprof_located_frame *frame = &lines->stack[depth];

		if (frame->position.line) {
			xprof_recorded_line *row = row_of(frame, callee);

			if (!row) {
				return false;
			}
			xprof_line_cost_add(&row->cost, lines->is_counted[frame->symbol] ? (xprof_line_cost){0} : cost);
		}
		lines->is_counted[frame->symbol] = true;
	}
	for (uint32_t depth = 0; depth < lines->depth; depth++) {
		lines->is_counted[lines->stack[depth].symbol] = false;
	}
	return true;
}

void xprof_sample_lines_count(const xprof_sample_weight *weight)
{
	xprof_sample_lines *lines = &xprof_rec.lines;
	const xprof_line_cost cost = {(int64_t) weight->ticks, (int64_t) weight->wall_ns, (int64_t) weight->cpu_ns};

	if (!xprof_rec.has_halted && !(cover_symbols(lines) && count_stack(lines, cost))) {
		xprof_recorder_halt();
	}
	lines->depth = 0;
}

void xprof_sample_lines_finish(xprof_profile *profile, const uint32_t *function_of_symbol)
{
	for (uint32_t i = 0; i < xprof_rec.lines.count; i++) {
		const xprof_recorded_line *row = &xprof_rec.lines.rows[i];
		const xprof_position position = row->frame.position;
		const xprof_source source = {function_of_symbol[row->frame.symbol] - 1, position.first_line, position.last_line,
			xprof_rec.symbols.functions[row->frame.code].file};
		const uint32_t callee = row->callee == XPROF_NO_FRAME ? XPROF_NONE : function_of_symbol[row->callee] - 1;

		if (source.file.length) {
			xprof_profile_add_line(
				profile, &(xprof_line){xprof_profile_source(profile, &source), position.line, callee, row->cost});
		}
	}
}

void xprof_sample_lines_clear(void)
{
	xprof_sample_lines *lines = &xprof_rec.lines;

	xprof_store_return(&xprof_rec.store, lines->rows, lines->capacity * sizeof(xprof_recorded_line));
	xprof_store_return(&xprof_rec.store, lines->stack, lines->stack_capacity * sizeof(xprof_located_frame));
	xprof_store_return(&xprof_rec.store, lines->is_counted, lines->symbol_capacity * sizeof(bool));
	xprof_store_free_table(&xprof_rec.store, &lines->index);
	*lines = (xprof_sample_lines){0};
}
