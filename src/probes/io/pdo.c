#include "src/probes/io/sql.h"

#include "src/base/layouts.h"
#include "src/probes/io/bindings.h"
#include "src/probes/io/sqlite_columns.h"
#include "src/probes/io/state.h"
#include "src/probes/io/waits.h"

/*
 * Asking a connection for its driver would clear its last error, and a statement cannot be asked at all. But each
 * starts with the address of its driver's methods, so the dialect of those is learnt from a DSN. The addresses are only
 * compared, and hold for the life of the process.
 */
ZEND_TLS struct {
	const void *connections[XPROF_SQL_DIALECT_COUNT];
	const void *statements[XPROF_SQL_DIALECT_COUNT];
} drivers;

static const char *const dsn_prefixes[XPROF_SQL_DIALECT_COUNT] = {
	[XPROF_SQL_MYSQL] = "mysql:",
	[XPROF_SQL_POSTGRESQL] = "pgsql:",
	[XPROF_SQL_SQLITE] = "sqlite:",
};

static xprof_sql_dialect dialect_of(const void *methods, const void *const known[XPROF_SQL_DIALECT_COUNT])
{
	for (int dialect = XPROF_SQL_UNKNOWN + 1; methods && dialect < XPROF_SQL_DIALECT_COUNT; dialect++) {
		if (known[dialect] == methods) {
			return (xprof_sql_dialect) dialect;
		}
	}
	return XPROF_SQL_UNKNOWN;
}

static xprof_sql_dialect dialect_of_connection(const xprof_io_call *call)
{
	return dialect_of(xprof_pdo_connection_methods(xprof_io_object(call, 0)), drivers.connections);
}

static void learn_from_statement(const xprof_io_call *call)
{
	if (Z_TYPE_P(call->result) == IS_OBJECT) {
		drivers.statements[dialect_of_connection(call)] = xprof_pdo_statement_methods(Z_OBJ_P(call->result));
	}
}

void xprof_io_pdo_connect(const xprof_io_call *call)
{
	const zval *dsn = xprof_io_operand(call, 1);

	xprof_io_pdo_open(call);

	const zend_object *pdo = Z_TYPE_P(call->result) == IS_OBJECT ? Z_OBJ_P(call->result) : xprof_io_object(call, 0);

	if (EG(exception) || Z_TYPE_P(dsn) != IS_STRING) {
		return;
	}
	for (int dialect = XPROF_SQL_UNKNOWN + 1; dialect < XPROF_SQL_DIALECT_COUNT; dialect++) {
		if (xprof_text_starts_with(xprof_text_of_zstr(Z_STR_P(dsn)), xprof_text_of(dsn_prefixes[dialect]))) {
			drivers.connections[dialect] = xprof_pdo_connection_methods(pdo);
		}
	}
}

static void run_text(const xprof_io_call *call, unsigned calls)
{
	if (xprof_io_is_on()) {
		xprof_io_work work =
			xprof_io_statement(xprof_io_operand(call, 1), dialect_of_connection(call), xprof_io_object(call, 0));

		xprof_io_run_preparing(call, &work, NULL, calls);
	} else {
		xprof_io_pass(call);
	}
	learn_from_statement(call);
}

void xprof_io_pdo_prepare(const xprof_io_call *call)
{
	run_text(call, 0);
}

void xprof_io_pdo_query(const xprof_io_call *call)
{
	run_text(call, 1);
}

static xprof_io_work work_of_text(zend_object *statement)
{
	const zval *query_string = OBJ_PROP_NUM(statement, 0);

	ZVAL_DEREF(query_string);

	xprof_io_work work =
		xprof_io_statement(query_string, dialect_of(xprof_pdo_statement_methods(statement), drivers.statements), NULL);

	if (work.awaits_columns) {
		xprof_io_columns_prove(&work, xprof_text_of_zstr(Z_STR_P(query_string)), statement);
	}
	return work;
}

void xprof_io_pdo_execute(const xprof_io_call *call)
{
	zend_object *statement = Z_OBJ(call->frame->This);
	xprof_io_work work = xprof_io_pdo_work_of(statement);

	xprof_io_run_bound(call, &work, statement, xprof_io_operand(call, 1));
	xprof_io_remember(statement, work);
}

xprof_io_work xprof_io_pdo_work_of(zend_object *statement)
{
	xprof_io_state *state = xprof_io_state_of(statement);

	/* It was prepared before the recording, or is in its constructor with the id of one that is gone. */
	if (state && (!state->work.detail || xprof_io.bindings.open_prepares)) {
		state->work = work_of_text(statement);
		state->work.values.connection = xprof_io_connection(statement);
	}
	return state ? state->work : (xprof_io_work){0};
}

void xprof_io_pdo_fetch(const xprof_io_call *call)
{
	xprof_io_work work = xprof_io_pdo_work_of(Z_OBJ(call->frame->This));

	xprof_io_run(call, &work, 0);
}
