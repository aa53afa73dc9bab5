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

bool xprof_io_renames_builtins(void)
{
	const xprof_naming_style *style = xprof_code_namer()->naming.style;

	return xprof_io_is_on() && style && style->detail_mark;
}

/* `function#detail`, or without a detail the builtin's own name, which the hooks were told to pass over. */
static xprof_code code_of_renamed(const zend_function *function, const xprof_detail *detail)
{
	xprof_namer *namer = xprof_code_namer();
	xprof_buffer prefix = {0};
	xprof_function named;
	bool ok = xprof_name_function(namer, function, &named);

	/* A builtin that is ignored stays so when a statement or URL is appended to its name. */
	if (!detail || !ok || xprof_recorder_ignores(named.name)) {
		return ok && detail ? xprof_code_of_symbol(XPROF_NO_FRAME) : xprof_code_of_name(ok, &named);
	}
	xprof_buffer_append(&prefix, named.name);
	xprof_buffer_append_char(&prefix, namer->naming.style->detail_mark);
	ok = !prefix.failed && xprof_name_text(namer, XPROF_KIND_BUILTIN, xprof_buffer_text(&prefix), detail->text, &named);
	xprof_buffer_free(&prefix);
	return xprof_code_of_name(ok, &named);
}

xprof_code xprof_io_code(const xprof_io_call *call, xprof_detail *detail)
{
	if (call->names_frame) {
		return code_of_renamed(call->frame->func, detail);
	}
	if (!detail->is_named) {
		const bool is_sql = detail->kind == XPROF_DETAIL_SQL;
		xprof_function named;
		const bool ok = xprof_name_text(xprof_code_namer(), is_sql ? XPROF_KIND_SQL : XPROF_KIND_HTTP,
			is_sql ? XPROF_TEXT("sql::") : XPROF_TEXT("http::"), detail->text, &named);

		detail->code = xprof_code_of_name(ok, &named);
		detail->is_named = true;
	}
	return detail->code;
}

bool xprof_io_has_frame(const xprof_io_call *call, const xprof_detail *detail)
{
	xprof_calls_close_abandoned(call->frame);
	return xprof_recorder_is_tracing() && !xprof_context_now->muted
		&& (call->names_frame || (detail && !xprof_io_renames_builtins()));
}

bool xprof_io_open(const xprof_io_call *call, xprof_detail *detail, unsigned calls)
{
	if (!xprof_io_has_frame(call, detail)) {
		return false;
	}
	if (calls || call->names_frame) {
		xprof_recorder_open(xprof_io_code(call, detail));
	} else {
		xprof_recorder_reopen(xprof_io_code(call, detail));
	}
	return true;
}

bool xprof_io_run(const xprof_io_call *call, xprof_detail *detail, unsigned calls)
{
	const bool opened = xprof_io_open(call, detail, calls);
	const bool succeeded = xprof_io_pass(call);

	if (opened) {
		xprof_recorder_close();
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
		state = xprof_store_alloc(xprof_recorder_store(), sizeof(xprof_io_state));
		if (!state || !xprof_store_add(xprof_recorder_store(), &states, object->handle, state)) {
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
