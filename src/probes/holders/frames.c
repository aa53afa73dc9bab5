/* Variables: those of frames, and those in tables. */

#include "src/base/ascii.h"
#include "src/probes/holders/walk.h"

#include "Zend/zend_closures.h"

bool xprof_is_source_name(const zend_string *key)
{
	/* The compiler interns every name. PHP does the same to any string of one byte, but that tells nothing. */
	if (!key || !ZSTR_IS_INTERNED(key)) {
		return false;
	}
	for (size_t i = 0; i < ZSTR_LEN(key); i++) {
		const char byte = ZSTR_VAL(key)[i];

		if (!(xprof_is_name_byte(byte) || byte == '\\') || (!i && xprof_is_digit(byte))) {
			return false;
		}
	}
	return ZSTR_LEN(key) > 0;
}

void xprof_visit_variables(xprof_visitor *walk, const HashTable *table, xprof_step step, const xprof_step *unnamed)
{
	const zend_string *key;
	const zval *value;

	if (!xprof_visit_buckets(walk, table)) {
		return;
	}
	ZEND_HASH_FOREACH_STR_KEY_VAL_IND((HashTable *) table, key, value)
	{
		step.name = !unnamed || xprof_is_source_name(key) ? ZSTR_VAL(key) : NULL;
		xprof_visit_value(walk, value, step.name ? &step : unnamed);
	}
	ZEND_HASH_FOREACH_END();
}

void xprof_visit_statics(xprof_visitor *walk, const zend_function *function)
{
	const zend_op_array *code = &function->op_array;
	const xprof_step step = {.kind = XPROF_STEP_VARIABLE, .function = function};

	if (function->type == ZEND_USER_FUNCTION && code->static_variables && ZEND_MAP_PTR(code->static_variables_ptr)) {
		const HashTable *table = ZEND_MAP_PTR_GET(code->static_variables_ptr);

		if (xprof_visit_block(walk, table, sizeof(HashTable))) {
			xprof_visit_variables(walk, table, step, NULL);
		}
	}
}

/* An included file has no variables of its own: they are in the table of the function that included it, or global. */
static void walk_locals(xprof_visitor *walk, zend_execute_data *frame, xprof_step step)
{
	const zend_op_array *code = &frame->func->op_array;

	step.name = "{*}";
	if (ZEND_CALL_INFO(frame) & ZEND_CALL_HAS_SYMBOL_TABLE) {
		xprof_visit_variables(walk, frame->symbol_table, step, &step);
	} else {
		for (int i = 0; i < code->last_var; i++) {
			step.name = ZSTR_VAL(code->vars[i]);
			xprof_visit_value(walk, ZEND_CALL_VAR_NUM(frame, i), &step);
		}
	}
	if (ZEND_CALL_INFO(frame) & ZEND_CALL_FREE_EXTRA_ARGS) {
		step.name = "{arguments}";
		xprof_visit_values(walk, ZEND_CALL_VAR_NUM(frame, code->last_var + code->T),
			ZEND_CALL_NUM_ARGS(frame) - code->num_args, &step);
	}
}

/* The VM does not note its place before every allocation, so the innermost frame may be a little further on. */
const zend_op *xprof_exact_op(const zend_execute_data *frame)
{
	if (!frame->func || !ZEND_USER_CODE(frame->func->type) || frame == EG(current_execute_data)
		|| CG(unclean_shutdown)) {
		return NULL;
	}
	const zend_op_array *code = &frame->func->op_array;

	return (uintptr_t) frame->opline - (uintptr_t) code->opcodes < code->last * sizeof(zend_op) ? frame->opline : NULL;
}

/* The subject of a `foreach` is there even if the place is not exact: the VM notes its place before it frees that. */
static void walk_temporaries(xprof_visitor *walk, zend_execute_data *frame, xprof_step step)
{
	const zend_op_array *code = &frame->func->op_array;
	const uintptr_t place = ((uintptr_t) frame->opline - (uintptr_t) code->opcodes) / sizeof(zend_op);
	const bool is_exact = xprof_exact_op(frame) != NULL;

	for (uint32_t i = 0; i < (uint32_t) code->last_live_range && code->live_range[i].start <= place; i++) {
		const zend_live_range *range = &code->live_range[i];
		const uint32_t kind = range->var & ZEND_LIVE_MASK;

		if (place < range->end
			&& (kind == ZEND_LIVE_LOOP || (is_exact && (kind == ZEND_LIVE_TMPVAR || kind == ZEND_LIVE_NEW)))) {
			step.name = kind == ZEND_LIVE_LOOP ? "{foreach}" : "{temporary}";
			xprof_visit_value(walk, ZEND_CALL_VAR(frame, range->var & ~ZEND_LIVE_MASK), &step);
		}
	}
	if (is_exact) {
		step.name = "{temporary}";
		xprof_visit_pending_calls(walk, frame, step);
	}
}

void xprof_visit_frame(xprof_visitor *walk, zend_execute_data *frame, bool is_running)
{
	const zend_function *function = frame->func;
	const bool is_call = function->common.function_name != NULL;
	xprof_step step = {.kind = XPROF_STEP_VARIABLE, .function = is_call ? function : NULL, .is_running = is_running};

	if (ZEND_USER_CODE(function->type)) {
		if (is_call) {
			walk_locals(walk, frame, step);
		}
		walk_temporaries(walk, frame, step);
	} else if (is_call) {
		step.name = "{arguments}";
		xprof_visit_values(walk, ZEND_CALL_ARG(frame, 1), ZEND_CALL_NUM_ARGS(frame), &step);
	}
	if (is_call && (ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS)) {
		step.name = "this";
		xprof_visit_object(walk, Z_OBJ(frame->This), &step);
	}
	if (is_call && (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE)) {
		step.name = "{closure}";
		xprof_visit_object(walk, ZEND_CLOSURE_OBJECT(function), &step);
	}
}

static void walk_page_of(xprof_visitor *walk, const zend_execute_data *first_frame)
{
	xprof_visit_stack_page(walk, (zend_vm_stack) ((zval *) first_frame - ZEND_VM_STACK_HEADER_SLOTS));
}

void xprof_visit_stack(xprof_visitor *walk, zend_execute_data *top, const zend_execute_data *bottom)
{
	for (zend_execute_data *frame = top; frame && frame != bottom; frame = frame->prev_execute_data) {
		xprof_visit_held_by_c(walk, frame);
		if (!frame->func || (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)) {
			continue;
		}
		xprof_visit_frame(walk, frame, !bottom);
		/* A fiber's stack gets another page for each frame that does not fit. */
		if (bottom && (ZEND_CALL_INFO(frame) & ZEND_CALL_ALLOCATED)) {
			walk_page_of(walk, frame);
		}
	}
	if (bottom) {
		walk_page_of(walk, bottom);
	}
}
