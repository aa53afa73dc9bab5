/*
 * SQLite3 and mysqli, whose statements have to be remembered when they are prepared: mysqli does not keep their text,
 * and SQLite3Stmt::getSQL() reads bound values.
 */

#include "src/probes/io/sql.h"

#include "src/probes/io/bindings.h"
#include "src/probes/io/repeats.h"

static xprof_io_work work_of_text(const xprof_io_call *call, uint32_t operand, xprof_sql_dialect dialect)
{
	return xprof_io_statement(xprof_io_operand(call, operand), dialect, xprof_io_object(call, operand - 1));
}

void xprof_io_sqlite_query(const xprof_io_call *call)
{
	const zend_execute_data *execute_data = call->frame;
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_SQLITE);

	/* If the result is not used, it is false even on success. */
	if (!xprof_io_run_bound(call, &work, NULL, NULL) && !USED_RET() && !EG(exception)) {
		xprof_io_repeats_count(&work);
	}
	xprof_io_remember(xprof_io_result(call), work);
}

void xprof_io_sqlite_prepare(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_SQLITE);

	xprof_io_run_preparing(call, &work, NULL, 0);
}

void xprof_io_mysqli_query(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_MYSQL);

	xprof_io_run_bound(call, &work, NULL, xprof_io_operand(call, 2));
	xprof_io_remember(xprof_io_object(call, 0), work);
	xprof_io_remember(xprof_io_result(call), work);
}

void xprof_io_mysqli_prepare(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_MYSQL);

	xprof_io_run_preparing(call, &work, NULL, 0);
}

void xprof_io_mysqli_prepare_again(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 1, XPROF_SQL_MYSQL);
	const uint64_t connection = xprof_io_work_of(xprof_io_object(call, 0)).values.connection;

	work.values.connection = connection ? connection : work.values.connection;
	xprof_io_run_preparing(call, &work, xprof_io_object(call, 0), 0);
}

void xprof_io_mysqli_construct_statement(const xprof_io_call *call)
{
	xprof_io_work work = work_of_text(call, 2, XPROF_SQL_MYSQL);

	xprof_io_run_preparing(call, &work, xprof_io_object(call, 0), 0);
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
	xprof_io_run_bound(call, &work, statement, xprof_io_operand(call, 1));
	xprof_io_remember(statement, work);
	xprof_io_remember(xprof_io_result(call), work);
}
