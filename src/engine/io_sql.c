#include "src/engine/io_sql.h"

/* Making a string of anything else could run the program's code. */
static xprof_detail *detail_of(const zval *statement, xprof_sql_dialect dialect)
{
	if (Z_TYPE_P(statement) == IS_STRING) {
		return xprof_detail_of_statement(xprof_text_of_zstr(Z_STR_P(statement)), dialect);
	}
	return Z_TYPE_P(statement) == IS_OBJECT ? xprof_detail_of_placeholder(XPROF_PLACEHOLDER_NOT_A_STRING) : NULL;
}

/* ---- PDO ---- */

/*
 * Asking a connection for its driver would clear its last error, and a statement cannot be asked at all. But each
 * starts with the address of its driver's methods, so the dialect of those is learnt from a DSN. The addresses are only
 * compared, and hold for the life of the process.
 */
ZEND_TLS const void *connection_methods[XPROF_SQL_DIALECT_COUNT];
ZEND_TLS const void *statement_methods[XPROF_SQL_DIALECT_COUNT];

static const char *const dsn_prefixes[XPROF_SQL_DIALECT_COUNT] = {
	[XPROF_SQL_MYSQL] = "mysql:",
	[XPROF_SQL_POSTGRESQL] = "pgsql:",
	[XPROF_SQL_SQLITE] = "sqlite:",
};

/* The first member of the structure that an extension keeps in front of its object. */
static const void *first_member(const zend_object *object)
{
	const size_t offset = (size_t) object->handlers->offset;

	return offset >= sizeof(void *) ? *(const void *const *) ((const char *) object - offset) : NULL;
}

/* The connection is kept apart from its object, which it may outlast, and the object has nothing else. */
static const void *methods_of_connection(const zend_object *pdo)
{
	const void *const *connection = pdo && pdo->handlers->offset == sizeof(void *) ? first_member(pdo) : NULL;

	return connection ? *connection : NULL;
}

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
	return dialect_of(methods_of_connection(xprof_io_object(call, 0)), connection_methods);
}

static void learn_from_statement(const xprof_io_call *call)
{
	if (Z_TYPE_P(call->result) == IS_OBJECT) {
		statement_methods[dialect_of_connection(call)] = first_member(Z_OBJ_P(call->result));
	}
}

void xprof_io_pdo_connect(const xprof_io_call *call)
{
	xprof_io_pass(call);

	const zval *dsn = xprof_io_operand(call, 1);
	const zend_object *pdo = Z_TYPE_P(call->result) == IS_OBJECT ? Z_OBJ_P(call->result) : xprof_io_object(call, 0);

	if (EG(exception) || Z_TYPE_P(dsn) != IS_STRING) {
		return;
	}
	for (int dialect = XPROF_SQL_UNKNOWN + 1; dialect < XPROF_SQL_DIALECT_COUNT; dialect++) {
		if (xprof_text_starts_with(xprof_text_of_zstr(Z_STR_P(dsn)), xprof_text_of(dsn_prefixes[dialect]))) {
			connection_methods[dialect] = methods_of_connection(pdo);
		}
	}
}

void xprof_io_pdo_prepare(const xprof_io_call *call)
{
	xprof_io_pass(call);
	learn_from_statement(call);
}

void xprof_io_pdo_query(const xprof_io_call *call)
{
	xprof_io_run(call, detail_of(xprof_io_operand(call, 1), dialect_of_connection(call)), 1);
	learn_from_statement(call);
}

void xprof_io_pdo_execute(const xprof_io_call *call)
{
	zend_object *statement = Z_OBJ(call->frame->This);
	const zval *query_string = OBJ_PROP_NUM(statement, 0);

	ZVAL_DEREF(query_string);
	xprof_io_run(call, detail_of(query_string, dialect_of(first_member(statement), statement_methods)), 1);
}

/* ---- SQLite3 and mysqli. mysqli does not keep a statement's text, and SQLite3Stmt::getSQL() reads bound values. ----
 */

static void remember(const zend_object *statement, const zval *text, xprof_sql_dialect dialect)
{
	xprof_io_state *state = xprof_io_new_state(statement);

	if (state) {
		state->detail = detail_of(text, dialect);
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
	xprof_io_run(call, detail_of(xprof_io_operand(call, 1), XPROF_SQL_SQLITE), 1);
}

void xprof_io_sqlite_prepare(const xprof_io_call *call)
{
	prepare(call, XPROF_SQL_SQLITE);
}

void xprof_io_mysqli_query(const xprof_io_call *call)
{
	xprof_io_run(call, detail_of(xprof_io_operand(call, 1), XPROF_SQL_MYSQL), 1);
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

/* ---- pgsql ---- */

/* Some libraries give every statement a new name, so at this many the names are forgotten. */
#define MAX_PG_NAMES 16384

ZEND_TLS xprof_table pg_statements; /* by a hash of the connection's id and the name */
ZEND_TLS uint32_t pg_default_id;    /* of the connection made last; 0 if that was before the recording */

/* Most of these functions may be called without their first argument, the connection. */
typedef struct {
	const zend_object *connection; /* NULL for the default one */
	const zval *first;             /* the arguments after it */
	const zval *second;
} pg_arguments;

static pg_arguments pg_arguments_of(const xprof_io_call *call, uint32_t full_count)
{
	const bool has_connection = ZEND_CALL_NUM_ARGS(call->frame) >= full_count;

	return (pg_arguments){has_connection ? xprof_io_object(call, 0) : NULL, xprof_io_operand(call, has_connection),
		xprof_io_operand(call, has_connection + 1)};
}

/* Not PHP's own hash, which short names share easily: the names are not kept to be compared. */
static uint64_t pg_key(const zend_object *connection, const zend_string *name)
{
	uint64_t key = connection ? connection->handle : pg_default_id;

	for (size_t i = 0; i < ZSTR_LEN(name); i++) {
		key = xprof_table_mix(key, (unsigned char) ZSTR_VAL(name)[i]);
	}
	return xprof_table_mix(key, ZSTR_LEN(name));
}

/* pg_get_result() waits for whatever was sent last. */
static void pg_expect(const zend_object *connection, xprof_detail *detail)
{
	xprof_io_state *state = xprof_io_state_of(connection);

	if (state) {
		state->detail = detail;
	}
}

static void pg_send(const xprof_io_call *call, const zend_object *connection, xprof_detail *detail)
{
	pg_expect(connection, detail);
	xprof_io_run(call, detail, 1);
}

void xprof_io_pg_connect(const xprof_io_call *call)
{
	if (xprof_io_pass(call) && Z_TYPE_P(call->result) == IS_OBJECT) {
		pg_default_id = Z_OBJ_HANDLE_P(call->result);
	}
}

void xprof_io_pg_query(const xprof_io_call *call)
{
	const pg_arguments given = pg_arguments_of(call, 2);

	pg_send(call, given.connection, detail_of(given.first, XPROF_SQL_POSTGRESQL));
}

void xprof_io_pg_query_params(const xprof_io_call *call)
{
	const pg_arguments given = pg_arguments_of(call, 3);

	pg_send(call, given.connection, detail_of(given.first, XPROF_SQL_POSTGRESQL));
}

static void pg_remember(uint64_t key, const xprof_detail *detail)
{
	xprof_slot *slot = xprof_table_find(&pg_statements, key);

	if (slot) {
		slot->value = (uintptr_t) detail;
		return;
	}
	if (pg_statements.count == MAX_PG_NAMES) {
		memset(pg_statements.slots, 0, (pg_statements.mask + 1) * sizeof(xprof_slot));
		pg_statements.count = 0;
	}
	if (!xprof_store_add(&xprof_rec.store, &pg_statements, key, detail)) {
		xprof_recorder_halt();
	}
}

void xprof_io_pg_prepare(const xprof_io_call *call)
{
	const pg_arguments given = pg_arguments_of(call, 3);

	if (!xprof_io_pass(call) || Z_TYPE_P(given.first) != IS_STRING) {
		return;
	}
	const xprof_detail *detail = detail_of(given.second, XPROF_SQL_POSTGRESQL);

	pg_expect(given.connection, NULL);
	if (detail && xprof_rec.recording) {
		pg_remember(pg_key(given.connection, Z_STR_P(given.first)), detail);
	}
}

/* Without its text, a statement is called what it would be in SQL. */
static xprof_detail *pg_detail_of_name(const zend_object *connection, const zend_string *name)
{
	const xprof_slot *slot = xprof_table_find(&pg_statements, pg_key(connection, name));
	char text[sizeof("EXECUTE ") + 63]; /* PostgreSQL reads no more of a name */

	if (slot) {
		return (xprof_detail *) slot->value;
	}
	if (!ZSTR_LEN(name)
		|| ZSTR_VAL(name)[strspn(ZSTR_VAL(name),
			"abcdefghijklmnopqrstuvwxyz_.-0123456789"
			"ABCDEFGHIJKLMNOPQRSTUVWXYZ")]) {
		return xprof_detail_of_placeholder(XPROF_PLACEHOLDER_PREPARED_EARLIER);
	}
	snprintf(text, sizeof(text), "EXECUTE %s", ZSTR_VAL(name));
	return xprof_detail_of_statement(xprof_text_of(text), XPROF_SQL_POSTGRESQL);
}

void xprof_io_pg_execute(const xprof_io_call *call)
{
	const pg_arguments given = pg_arguments_of(call, 3);
	const zval *name = given.first;

	pg_send(call, given.connection,
		Z_TYPE_P(name) == IS_STRING ? pg_detail_of_name(given.connection, Z_STR_P(name))
									: xprof_detail_of_placeholder(XPROF_PLACEHOLDER_NOT_A_STRING));
}

void xprof_io_pg_get_result(const xprof_io_call *call)
{
	const zend_object *connection = xprof_io_object(call, 0);
	const xprof_io_state *state = xprof_io_state_of(connection);

	if (!xprof_io_run(call, state ? state->detail : NULL, 0)) {
		pg_expect(connection, NULL);
	}
}

void xprof_io_sql_stop(void)
{
	xprof_table_free(&pg_statements);
	pg_default_id = 0;
}
