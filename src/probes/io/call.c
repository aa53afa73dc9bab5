#include "src/probes/io/call.h"

#include "src/engine/calls.h"
#include "src/engine/context.h"
#include "src/probes/io/backtrace.h"
#include "src/probes/io/sql_values.h"
#include "src/probes/io/sqlite_columns.h"
#include "src/probes/io/state.h"
#include "src/probes/io/totals.h"
#include "src/record/meters.h"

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

xprof_io_work xprof_io_statement(const zval *statement, xprof_sql_dialect dialect, const zend_object *connection)
{
	xprof_io_work work = {0};

	if (Z_TYPE_P(statement) == IS_STRING) {
		const xprof_text text = xprof_text_of_zstr(Z_STR_P(statement));

		work.detail = xprof_detail_of_statement(text, dialect);
		if (dialect == XPROF_SQL_SQLITE && work.detail && work.detail->hides_words) {
			xprof_io_columns_recall(&work, text);
		}
		work.values = xprof_io_values_of_sql(work.detail, text, dialect);
	} else if (Z_TYPE_P(statement) == IS_OBJECT) {
		work.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_NOT_A_STRING);
	}
	work.values.connection = xprof_io_connection(connection);
	return work;
}

uint64_t xprof_io_connection(const zend_object *object)
{
	xprof_io_state *state = xprof_io_state_of(object);

	if (state && !state->connection) {
		state->connection = xprof_io_serial();
	}
	return state ? state->connection : 0;
}

bool xprof_io_pass(const xprof_io_call *call)
{
	call->original(call->frame, call->result);
	return xprof_io_is_on() && !EG(exception) && Z_TYPE_P(call->result) != IS_FALSE;
}

bool xprof_io_renames_builtins(void)
{
	const xprof_naming_style *style = xprof_code_namer()->naming.style;

	return xprof_io_is_on() && xprof_recorder_is_tracing() && style && style->detail_mark;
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
		xprof_function named;
		const bool ok = xprof_detail_name(xprof_code_namer(), detail, &named);

		detail->code = xprof_code_of_name(ok, &named);
		detail->is_named = true;
	}
	return detail->code;
}

bool xprof_io_has_frame(const xprof_io_call *call, const xprof_detail *detail)
{
	if (xprof_recorder_has(XPROF_FLAG_SAMPLE)) {
		return detail && xprof_io_is_on();
	}
	xprof_calls_close_abandoned(call->frame);
	return xprof_recorder_is_tracing() && !xprof_context_now->muted
		&& (call->names_frame || (detail && !xprof_io_renames_builtins()));
}

void xprof_io_count(const xprof_io_call *call, xprof_io_work *work)
{
	if (!call->names_frame) {
		work->backtrace = xprof_io_backtrace_count(xprof_io_code(call, work->detail).line, call->frame);
		xprof_io_backtrace_add_ticks(work->backtrace, work->early_ticks);
		xprof_io.queries.count += work->detail->kind == XPROF_DETAIL_SQL;
		work->early_ticks = 0;
	}
}

xprof_io_frame xprof_io_open(const xprof_io_call *call, xprof_io_work *work, unsigned calls)
{
	if ((!work->detail && !call->names_frame) || !xprof_io_has_frame(call, work->detail)) {
		return (xprof_io_frame){.recording = xprof_io.recording};
	}
	if (calls) {
		xprof_io_count(call, work);
	}
	if (calls || call->names_frame) {
		xprof_recorder_open(xprof_io_code(call, work->detail));
	} else {
		xprof_recorder_reopen(xprof_io_code(call, work->detail));
	}
	return (xprof_io_frame){true, xprof_io.recording, xprof_recorder_last_ticks()};
}

static void add_time(xprof_io_frame frame, xprof_io_work *work)
{
	if (frame.recording != xprof_io.recording) {
		*work = (xprof_io_work){0};
		return;
	}
	const uint64_t ticks = frame.is_open && xprof_io_is_on() ? xprof_recorder_last_ticks() - frame.start_ticks : 0;

	xprof_io_backtrace_add_ticks(work->backtrace, ticks);
	work->early_ticks += work->backtrace ? 0 : ticks;
	xprof_io.queries.ticks += work->detail && work->detail->kind == XPROF_DETAIL_SQL ? ticks : 0;
}

void xprof_io_close(xprof_io_frame frame, xprof_io_work *work)
{
	if (frame.is_open) {
		xprof_recorder_close();
	}
	add_time(frame, work);
}

xprof_query_totals xprof_io_query_totals(void)
{
	const uint64_t ticks = xprof_io.queries.ticks;

	return (xprof_query_totals){
		xprof_io.queries.count, ticks ? xprof_ticks_to_ns(ticks, xprof_recorder_ns_per_tick()) : 0};
}

/* The frame gets its name, and the execution is counted, once SQLite has prepared the statement. */
static zend_never_inline bool run_for_columns(const xprof_io_call *call, xprof_io_work *work, unsigned calls)
{
	const bool has_frame = xprof_io_has_frame(call, work->detail);
	const xprof_draft draft = has_frame
		? xprof_recorder_open_draft(xprof_io_code(call, work->detail), calls || call->names_frame)
		: (xprof_draft){0};
	const xprof_io_frame frame = {has_frame, xprof_io.recording, xprof_recorder_last_ticks()};
	const bool succeeded = xprof_io_pass(call);

	if (frame.recording != xprof_io.recording || !xprof_io_is_on()) {
		*work = (xprof_io_work){0};
		return succeeded;
	}
	xprof_io_columns_prove(
		work, xprof_text_of_zstr(Z_STR_P(xprof_io_operand(call, 1))), succeeded ? xprof_io_result(call) : NULL);
	if (has_frame) {
		xprof_recorder_close_draft(draft, xprof_io_code(call, work->detail));
	}
	add_time(frame, work);
	if (has_frame && calls) {
		xprof_io_count(call, work);
	}
	return succeeded;
}

bool xprof_io_run(const xprof_io_call *call, xprof_io_work *work, unsigned calls)
{
	if (UNEXPECTED(work->awaits_columns)) {
		return run_for_columns(call, work, calls);
	}
	const xprof_io_frame frame = xprof_io_open(call, work, calls);
	const bool succeeded = xprof_io_pass(call);

	xprof_io_close(frame, work);
	return succeeded;
}

void *xprof_io_entry_of(xprof_table *table, const zend_object *object, size_t bytes)
{
	if (!object || !xprof_io_is_on()) {
		return NULL;
	}
	const xprof_slot *slot = xprof_table_find(table, object->handle);
	void *entry = slot ? xprof_slot_pointer(slot) : xprof_store_alloc(xprof_recorder_store(), bytes);

	if (!slot && (!entry || !xprof_store_add(xprof_recorder_store(), table, object->handle, entry))) {
		xprof_recorder_halt();
		return NULL;
	}
	return entry;
}

/* The room for bindings stays, as the store frees nothing before the recording ends. */
static void renew(xprof_io_state *state, const zend_object *object)
{
	const xprof_io_bindings room = {.items = state->bound.items, .capacity = state->bound.capacity};

	*state = (xprof_io_state){.class = object->ce, .bound = room};
}

xprof_io_state *xprof_io_state_of(const zend_object *object)
{
	xprof_io_state *state = xprof_io_entry_of(&xprof_io.objects, object, sizeof(xprof_io_state));

	if (state && state->class != object->ce) {
		renew(state, object);
	}
	return state;
}

xprof_io_state *xprof_io_new_state(const zend_object *object)
{
	xprof_io_state *state = xprof_io_state_of(object);

	if (state) {
		renew(state, object);
	}
	return state;
}

xprof_io_work xprof_io_work_of(const zend_object *object)
{
	const xprof_io_state *state = xprof_io_state_of(object);

	return state ? state->work : (xprof_io_work){0};
}

void xprof_io_remember(const zend_object *object, xprof_io_work work)
{
	xprof_io_state *state = xprof_io_state_of(object);

	if (state) {
		state->work = work;
	}
}
