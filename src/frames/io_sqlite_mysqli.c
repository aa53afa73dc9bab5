/*
 * SQLite3 and mysqli, whose statements have to be remembered when they are prepared: mysqli does not keep their text,
 * and SQLite3Stmt::getSQL() reads bound values.
 */

#include "src/frames/io_sql.h"

static void remember(const zend_object *statement, const zval *text, xprof_sql_dialect dialect)
{
	xprof_io_state *state = xprof_io_new_state(statement);

	if (state) {
		state->detail = xprof_io_statement(text, dialect);
	}
}

static void prepare(const xprof_io_call *call, xprof_sql_dialect dialect)
{
	if (xprof_io_pass(call) && Z_TYPE_P(call->result) == IS_OBJECT) {
		remember(Z_OBJ_P(call->result), xprof_io_operand(call, 1), dialect);
	}
}

void xprof_io_sqlite_query(const xprof_io_call *call)
{
	xprof_io_run(call, xprof_io_statement(xprof_io_operand(call, 1), XPROF_SQL_SQLITE), 1);
}

void xprof_io_sqlite_prepare(const xprof_io_call *call)
{
	prepare(call, XPROF_SQL_SQLITE);
}

void xprof_io_mysqli_query(const xprof_io_call *call)
{
	xprof_io_run(call, xprof_io_statement(xprof_io_operand(call, 1), XPROF_SQL_MYSQL), 1);
}

void xprof_io_mysqli_prepare(const xprof_io_call *call)
{
	prepare(call, XPROF_SQL_MYSQL);
}

void xprof_io_mysqli_prepare_again(const xprof_io_call *call)
{
	if (xprof_io_pass(call)) {
		remember(xprof_io_object(call, 0), xprof_io_operand(call, 1), XPROF_SQL_MYSQL);
	}
}

void xprof_io_mysqli_construct_statement(const xprof_io_call *call)
{
	if (xprof_io_pass(call)) {
		remember(xprof_io_object(call, 0), xprof_io_operand(call, 2), XPROF_SQL_MYSQL);
	}
}

void xprof_io_execute(const xprof_io_call *call)
{
	const xprof_io_state *state = xprof_io_state_of(xprof_io_object(call, 0));
	xprof_detail *detail = state ? state->detail : NULL;

	xprof_io_run(call, state && !detail ? xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PREPARED_EARLIER) : detail, 1);
}
