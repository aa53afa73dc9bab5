#include "src/frames/io_call.h"

#include "src/engine/calls.h"
#include "src/engine/context.h"

ZEND_TLS xprof_table states; /* by the id of the object */

const zval *xprof_io_operand(const xprof_io_call *call, uint32_t index)
{
	static const zval missing;
	const uint32_t number = call->frame->func->common.scope ? index : index + 1;

	if (number == 0) {
		return &call->frame->This;
	}
	return number <= ZEND_CALL_NUM_ARGS(call->frame) ? ZEND_CALL_ARG(call->frame, number) : &missing;
}

zend_object *xprof_io_object(const xprof_io_call *call, uint32_t index)
{
	const zval *operand = xprof_io_operand(call, index);

	return Z_TYPE_P(operand) == IS_OBJECT ? Z_OBJ_P(operand) : NULL;
}

xprof_detail *xprof_io_statement(const zval *statement, xprof_sql_dialect dialect)
{
	if (Z_TYPE_P(statement) == IS_STRING) {
		return xprof_detail_of_statement(xprof_text_of_zstr(Z_STR_P(statement)), dialect);
	}
	return Z_TYPE_P(statement) == IS_OBJECT ? xprof_detail_of_placeholder(XPROF_PLACEHOLDER_NOT_A_STRING) : NULL;
}

bool xprof_io_pass(const xprof_io_call *call)
{
	call->original(call->frame, call->result);
	return xprof_io_is_on() && !EG(exception) && Z_TYPE_P(call->result) != IS_FALSE;
}

/* xhprof's `function#detail`. */
static xprof_symbol *symbol_as_xhprof(const zend_function *function, xprof_text detail)
{
	xprof_namer *namer = &xprof_symbols.namer;
	xprof_buffer prefix = {0};
	xprof_function named;
	bool ok = xprof_name_function(namer, function, &named);

	xprof_buffer_append(&prefix, named.name);
	xprof_buffer_append_char(&prefix, '#');
	ok = ok && !prefix.failed && xprof_name_text(namer, XPROF_KIND_BUILTIN, xprof_buffer_text(&prefix), detail, &named);
	xprof_buffer_free(&prefix);
	return xprof_symbol_of_name(ok, &named);
}

xprof_symbol *xprof_io_symbol(const xprof_io_call *call, xprof_detail *detail)
{
	if (call->names_frame) {
		return symbol_as_xhprof(call->frame->func, detail->text);
	}
	if (!detail->symbol) {
		const xprof_text prefix = detail->kind == XPROF_DETAIL_SQL ? XPROF_TEXT("sql::") : XPROF_TEXT("http::");
		xprof_function named;

		detail->symbol = xprof_symbol_of_name(
			xprof_name_text(&xprof_symbols.namer, detail->kind == XPROF_DETAIL_SQL ? XPROF_KIND_SQL : XPROF_KIND_HTTP,
				prefix, detail->text, &named),
			&named);
	}
	return detail->symbol;
}

/* A call without a detail has the builtin's own name, which the hooks were told to pass over. */
static bool open_as_builtin(const xprof_io_call *call)
{
	xprof_symbol *symbol = xprof_symbol_of_function(call->frame->func);

	if (!xprof_rec.recording) {
		return false;
	}
	symbol->ignored = false;
	const bool opened = xprof_recorder_open(symbol, NULL, call, 1);
	symbol->ignored = true;
	return opened;
}

bool xprof_io_open(const xprof_io_call *call, xprof_detail *detail, unsigned calls)
{
	if (!xprof_rec.recording || xprof_context_now->muted) {
		return false;
	}
	if (CG(unclean_shutdown)) {
		xprof_calls_close_abandoned(call->frame);
	}
	if (call->names_frame) {
		return detail ? xprof_recorder_open(xprof_io_symbol(call, detail), NULL, call, 1) : open_as_builtin(call);
	}
	return detail && !xprof_symbols.namer.naming.as_xhprof
		&& xprof_recorder_open(xprof_io_symbol(call, detail), NULL, call, calls);
}

bool xprof_io_run(const xprof_io_call *call, xprof_detail *detail, unsigned calls)
{
	const bool opened = xprof_io_open(call, detail, calls);
	const bool succeeded = xprof_io_pass(call);

	if (opened) {
		xprof_recorder_close_through(call);
	}
	return succeeded;
}

xprof_io_state *xprof_io_state_of_id(uint32_t id)
{
	const xprof_slot *slot = xprof_table_find(&states, id);

	return slot ? xprof_slot_pointer(slot) : NULL;
}

xprof_io_state *xprof_io_state_of(const zend_object *object)
{
	if (!object || !xprof_io_is_on()) {
		return NULL;
	}
	xprof_io_state *state = xprof_io_state_of_id(object->handle);

	if (!state) {
		state = xprof_store_alloc(&xprof_rec.store, sizeof(xprof_io_state));
		if (!state || !xprof_store_add(&xprof_rec.store, &states, object->handle, state)) {
			xprof_recorder_halt();
			return NULL;
		}
	}
	if (state->class != object->ce) {
		*state = (xprof_io_state){.class = object->ce};
	}
	return state;
}

xprof_io_state *xprof_io_new_state(const zend_object *object)
{
	xprof_io_state *state = xprof_io_state_of(object);

	if (state) {
		*state = (xprof_io_state){.class = object->ce};
	}
	return state;
}

void xprof_io_states_free(void)
{
	xprof_table_free(&states);
}
