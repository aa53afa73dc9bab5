#include "src/probes/io/sql.h"

#include "src/probes/io/bindings.h"
#include "src/probes/io/sql_values.h"
#include "src/probes/io/state.h"
#include "src/probes/io/waits.h"

/* Some libraries give every statement a new name, so at this many the names are forgotten. */
#define MAX_NAMES 16384

#define NAME_BYTES "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.-"

/* Most of these functions may be called without their first argument, the connection. */
typedef struct {
	const zend_object *connection; /* NULL for the default one */
	const zval *first;             /* the arguments after it */
	const zval *second;
} arguments;

static arguments arguments_of(const xprof_io_call *call, uint32_t full_count)
{
	const bool has_connection = ZEND_CALL_NUM_ARGS(call->frame) >= full_count;

	return (arguments){has_connection ? xprof_io_object(call, 0) : NULL, xprof_io_operand(call, has_connection),
		xprof_io_operand(call, has_connection + 1)};
}

/* Not PHP's own hash, which short names share easily: the names are not kept to be compared. */
static uint64_t key_of(const zend_object *connection, const zend_string *name)
{
	uint64_t key = connection ? connection->handle : xprof_io.pgsql.default_id;

	for (size_t i = 0; i < ZSTR_LEN(name); i++) {
		key = xprof_table_mix(key, (unsigned char) ZSTR_VAL(name)[i]);
	}
	return xprof_table_mix(key, ZSTR_LEN(name));
}

/* Without values it is no execution. The connection remembers the work, since pg_get_result() waits for whatever was
 * sent last. */
static bool run(const xprof_io_call *call, const zend_object *connection, xprof_io_work *work, const zval *values)
{
	const bool succeeded = values ? xprof_io_run_bound(call, work, NULL, values) : xprof_io_run(call, work, 0);

	xprof_io_remember(connection, *work);
	xprof_io_remember(xprof_io_result(call), *work);
	return succeeded;
}

static void send_statement(const xprof_io_call *call, arguments given, xprof_io_work work)
{
	const xprof_io_work last = xprof_io_work_of(given.connection);

	work.early_ticks = last.detail == work.detail ? last.early_ticks : 0;
	work.values.connection =
		given.connection ? xprof_io_connection(given.connection) : xprof_io.pgsql.default_connection;
	run(call, given.connection, &work, given.second);
}

void xprof_io_pg_connect(const xprof_io_call *call)
{
	xprof_io_pg_open(call);
	if (xprof_io_is_on() && xprof_io_result(call)) {
		xprof_io.pgsql.default_connection = xprof_io_connection(xprof_io_result(call));
		xprof_io.pgsql.default_id = Z_OBJ_HANDLE_P(call->result);
	}
}

void xprof_io_pg_query(const xprof_io_call *call)
{
	const arguments given = arguments_of(call, 2);

	send_statement(call, given, xprof_io_statement(given.first, XPROF_SQL_POSTGRESQL, NULL));
}

void xprof_io_pg_query_params(const xprof_io_call *call)
{
	const arguments given = arguments_of(call, 3);

	send_statement(call, given, xprof_io_statement(given.first, XPROF_SQL_POSTGRESQL, NULL));
}

static void remember(uint64_t key, const xprof_detail *detail)
{
	xprof_table *statements = &xprof_io.pgsql.statements;
	xprof_slot *slot = xprof_table_find(statements, key);

	if (slot) {
		slot->value = (uintptr_t) detail;
		return;
	}
	if (statements->count == MAX_NAMES) {
		memset(statements->slots, 0, (statements->mask + 1) * sizeof(xprof_slot));
		statements->count = 0;
	}
	if (!xprof_store_add(xprof_recorder_store(), statements, key, detail)) {
		xprof_recorder_halt();
	}
}

void xprof_io_pg_prepare(const xprof_io_call *call)
{
	const arguments given = arguments_of(call, 3);
	xprof_io_work work = xprof_io_statement(given.second, XPROF_SQL_POSTGRESQL, NULL);

	if (run(call, given.connection, &work, NULL) && work.detail && Z_TYPE_P(given.first) == IS_STRING) {
		remember(key_of(given.connection, Z_STR_P(given.first)), work.detail);
	}
}

/* Without its text, a statement is called what it would be in SQL. */
static xprof_detail *detail_of_name(const zend_object *connection, const zend_string *name)
{
	const xprof_slot *slot = xprof_table_find(&xprof_io.pgsql.statements, key_of(connection, name));
	char text[sizeof("EXECUTE ") + 63]; /* PostgreSQL reads no more of a name */

	if (slot) {
		return xprof_slot_pointer(slot);
	}
	if (!ZSTR_LEN(name) || ZSTR_VAL(name)[strspn(ZSTR_VAL(name), NAME_BYTES)]) {
		return xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PREPARED_EARLIER);
	}
	snprintf(text, sizeof(text), "EXECUTE %s", ZSTR_VAL(name));
	return xprof_detail_of_statement(xprof_text_of(text), XPROF_SQL_POSTGRESQL);
}

void xprof_io_pg_execute(const xprof_io_call *call)
{
	const arguments given = arguments_of(call, 3);
	const zval *name = given.first;
	xprof_detail *detail = Z_TYPE_P(name) == IS_STRING ? detail_of_name(given.connection, Z_STR_P(name))
													   : xprof_detail_of_placeholder(XPROF_PLACEHOLDER_NOT_A_STRING);
	xprof_io_work work = {.detail = detail, .values = xprof_io_values_of_latest(detail)};

	/* Statements of other names may have other literals. */
	work.values.all = xprof_io_hash_value(0, name);
	send_statement(call, given, work);
}

void xprof_io_pg_get_result(const xprof_io_call *call)
{
	const zend_object *connection = xprof_io_object(call, 0);
	xprof_io_work work = xprof_io_work_of(connection);

	if (!run(call, connection, &work, NULL)) {
		xprof_io_remember(connection, (xprof_io_work){0});
	}
}
