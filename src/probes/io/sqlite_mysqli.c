/*
 * SQLite3 and mysqli, whose statements have to be remembered when they are prepared: mysqli does not keep their text,
 * and SQLite3Stmt::getSQL() reads bound values.
 */

#include "src/probes/io/sql.h"

static xprof_io_work work_of_text(const xprof_io_call *call, uint32_t operand, xprof_sql_dialect dialect)
{
	return (xprof_io_work){.detail = xprof_io_statement(xprof_io_operand(call, operand), dialect)};
}

void xprof_io_sqlite_query(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_SQLITE);

	xprof_io_run(call, &work, 1);
	xprof_io_remember(xprof_io_result(call), work);
}

void xprof_io_sqlite_prepare(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_SQLITE);

	xprof_io_run(call, &work, 0);
	xprof_io_remember(xprof_io_result(call), work);
}

void xprof_io_mysqli_query(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_MYSQL);

	xprof_io_run(call, &work, 1);
	xprof_io_remember(xprof_io_object(call, 0), work);
	xprof_io_remember(xprof_io_result(call), work);
}

void xprof_io_mysqli_prepare(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_MYSQL);

	xprof_io_run(call, &work, 0);
	xprof_io_remember(xprof_io_result(call), work);
}

static void prepare_in_place(const xprof_io_call *call, uint32_t operand)
{
	xprof_io_work work = work_of_text(call, operand, XPROF_SQL_MYSQL);

	if (xprof_io_run(call, &work, 0)) {
		xprof_io_remember(xprof_io_object(call, 0), work);
	}
}

void xprof_io_mysqli_prepare_again(const xprof_io_call *call)
{
	prepare_in_place(call, 1);
}

void xprof_io_mysqli_construct_statement(const xprof_io_call *call)
{
	prepare_in_place(call, 2);
}

void xprof_io_mysqli_construct_result(const xprof_io_call *call)
{
	xprof_io_work work = xprof_io_work_of(xprof_io_object(call, 1));

	xprof_io_run(call, &work, 0);
	xprof_io_remember(xprof_io_object(call, 0), work);
}

void xprof_io_execute(const xprof_io_call *call)
{
	const zend_object *statement = xprof_io_object(call, 0);
	xprof_io_work work = xprof_io_work_of(statement);

	if (statement && !work.detail) {
		work.detail = xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PREPARED_EARLIER);
	}
	xprof_io_run(call, &work, 1);
	xprof_io_remember(statement, work);
	xprof_io_remember(xprof_io_result(call), work);
}
