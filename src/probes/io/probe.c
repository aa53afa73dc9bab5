/*
 * XPROF_FLAG_IO: a frame for each statement, HTTP request, command to Redis or Memcached, and other wait.
 *
 * A sampled recording has no frames, but its statements are counted and timed all the same, by their backtraces.
 *
 * The builtins that send them get another handler, once and for all: the JIT builds a handler's address into machine
 * code, subclasses and closures copy it, and threads share it.
 */

#include "src/engine/code.h"
#include "src/engine/probe.h"
#include "src/probes/io/backtrace.h"
#include "src/probes/io/bindings.h"
#include "src/probes/io/commands.h"
#include "src/probes/io/curl.h"
#include "src/probes/io/multi.h"
#include "src/probes/io/redis.h"
#include "src/probes/io/repeats.h"
#include "src/probes/io/sql.h"
#include "src/probes/io/sqlite_columns.h"
#include "src/probes/io/state.h"
#include "src/probes/io/stream.h"
#include "src/probes/io/waits.h"

XPROF_SHARED_TLS xprof_io_probe_state xprof_io;

typedef enum {
	SENDS = 1 << 0,  /* in xhprof's form, the statement becomes part of its name */
	ALWAYS = 1 << 1, /* its runner is also called between recordings */
} role;

/* clang-format off */
#define BUILTINS(METHOD, FUNCTION) \
	METHOD(pdo, __construct, pdo_connect, ALWAYS) \
	METHOD(pdo, connect, pdo_connect, ALWAYS) \
	METHOD(pdo, prepare, pdo_prepare, ALWAYS) \
	METHOD(pdo, query, pdo_query, SENDS) \
	METHOD(pdo, exec, pdo_query, SENDS) \
	METHOD(pdostatement, execute, pdo_execute, SENDS) \
	METHOD(pdostatement, bindvalue, bind_one, 0) \
	METHOD(pdostatement, bindparam, bind_one, 0) \
	METHOD(pdostatement, fetch, pdo_fetch, 0) \
	METHOD(pdostatement, fetchall, pdo_fetch, 0) \
	METHOD(pdostatement, fetchcolumn, pdo_fetch, 0) \
	METHOD(pdostatement, fetchobject, pdo_fetch, 0) \
	METHOD(pdostatement, nextrowset, pdo_fetch, 0) \
	METHOD(pdostatement, closecursor, pdo_fetch, 0) \
	\
	METHOD(sqlite3, __construct, sqlite_open, 0) \
	METHOD(sqlite3, open, sqlite_open, 0) \
	METHOD(sqlite3, query, sqlite_query, SENDS) \
	METHOD(sqlite3, querysingle, sqlite_query, SENDS) \
	METHOD(sqlite3, exec, sqlite_query, SENDS) \
	METHOD(sqlite3, prepare, sqlite_prepare, 0) \
	METHOD(sqlite3stmt, __construct, sqlite_open, 0) \
	METHOD(sqlite3stmt, bindvalue, bind_one, 0) \
	METHOD(sqlite3stmt, bindparam, bind_one, 0) \
	METHOD(sqlite3stmt, clear, unbind, 0) \
	METHOD(sqlite3stmt, execute, execute, SENDS) \
	METHOD(sqlite3result, fetcharray, fetch, 0) \
	METHOD(sqlite3result, fetchall, fetch, 0) \
	\
	METHOD(mysqli, __construct, mysqli_open, 0) \
	METHOD(mysqli, connect, mysqli_open, 0) \
	METHOD(mysqli, real_connect, mysqli_open, 0) \
	METHOD(mysqli, select_db, switch_database, 0) \
	METHOD(mysqli, change_user, switch_database, 0) \
	METHOD(mysqli_stmt, bind_param, bind_all, 0) \
	METHOD(mysqli, query, mysqli_query, SENDS) \
	METHOD(mysqli, real_query, mysqli_query, SENDS) \
	METHOD(mysqli, multi_query, mysqli_query, SENDS) \
	METHOD(mysqli, execute_query, mysqli_query, SENDS) \
	METHOD(mysqli, prepare, mysqli_prepare, 0) \
	METHOD(mysqli, stmt_init, mysqli_prepare, 0) \
	METHOD(mysqli_stmt, __construct, mysqli_construct_statement, 0) \
	METHOD(mysqli_stmt, prepare, mysqli_prepare_again, 0) \
	METHOD(mysqli_stmt, execute, execute, SENDS) \
	METHOD(mysqli, store_result, get_result, 0) \
	METHOD(mysqli, use_result, get_result, 0) \
	METHOD(mysqli, reap_async_query, get_result, 0) \
	METHOD(mysqli, next_result, fetch, 0) \
	METHOD(mysqli_stmt, get_result, get_result, 0) \
	METHOD(mysqli_stmt, fetch, fetch, 0) \
	METHOD(mysqli_stmt, store_result, fetch, 0) \
	METHOD(mysqli_stmt, next_result, fetch, 0) \
	METHOD(mysqli_result, __construct, mysqli_construct_result, 0) \
	METHOD(mysqli_result, fetch_all, fetch, 0) \
	METHOD(mysqli_result, fetch_array, fetch, 0) \
	METHOD(mysqli_result, fetch_assoc, fetch, 0) \
	METHOD(mysqli_result, fetch_column, fetch, 0) \
	METHOD(mysqli_result, fetch_object, fetch, 0) \
	METHOD(mysqli_result, fetch_row, fetch, 0) \
	FUNCTION(mysqli_connect, mysqli_open, 0) \
	FUNCTION(mysqli_real_connect, mysqli_open, 0) \
	FUNCTION(mysqli_select_db, switch_database, 0) \
	FUNCTION(mysqli_change_user, switch_database, 0) \
	FUNCTION(mysqli_stmt_bind_param, bind_all, 0) \
	FUNCTION(mysqli_query, mysqli_query, SENDS) \
	FUNCTION(mysqli_real_query, mysqli_query, SENDS) \
	FUNCTION(mysqli_multi_query, mysqli_query, SENDS) \
	FUNCTION(mysqli_execute_query, mysqli_query, SENDS) \
	FUNCTION(mysqli_prepare, mysqli_prepare, 0) \
	FUNCTION(mysqli_stmt_init, mysqli_prepare, 0) \
	FUNCTION(mysqli_stmt_prepare, mysqli_prepare_again, 0) \
	FUNCTION(mysqli_stmt_execute, execute, SENDS) \
	FUNCTION(mysqli_execute, execute, SENDS) \
	FUNCTION(mysqli_store_result, get_result, 0) \
	FUNCTION(mysqli_use_result, get_result, 0) \
	FUNCTION(mysqli_reap_async_query, get_result, 0) \
	FUNCTION(mysqli_stmt_get_result, get_result, 0) \
	FUNCTION(mysqli_next_result, fetch, 0) \
	FUNCTION(mysqli_stmt_fetch, fetch, 0) \
	FUNCTION(mysqli_stmt_store_result, fetch, 0) \
	FUNCTION(mysqli_stmt_next_result, fetch, 0) \
	FUNCTION(mysqli_fetch_all, fetch, 0) \
	FUNCTION(mysqli_fetch_array, fetch, 0) \
	FUNCTION(mysqli_fetch_assoc, fetch, 0) \
	FUNCTION(mysqli_fetch_column, fetch, 0) \
	FUNCTION(mysqli_fetch_object, fetch, 0) \
	FUNCTION(mysqli_fetch_row, fetch, 0) \
	\
	FUNCTION(pg_connect, pg_connect, 0) \
	FUNCTION(pg_pconnect, pg_connect, 0) \
	FUNCTION(pg_query, pg_query, SENDS) \
	FUNCTION(pg_exec, pg_query, SENDS) \
	FUNCTION(pg_send_query, pg_query, SENDS) \
	FUNCTION(pg_query_params, pg_query_params, SENDS) \
	FUNCTION(pg_send_query_params, pg_query_params, SENDS) \
	FUNCTION(pg_prepare, pg_prepare, 0) \
	FUNCTION(pg_send_prepare, pg_prepare, 0) \
	FUNCTION(pg_execute, pg_execute, SENDS) \
	FUNCTION(pg_send_execute, pg_execute, SENDS) \
	FUNCTION(pg_get_result, pg_get_result, SENDS) \
	FUNCTION(pg_fetch_all, fetch, 0) \
	FUNCTION(pg_fetch_all_columns, fetch, 0) \
	FUNCTION(pg_fetch_array, fetch, 0) \
	FUNCTION(pg_fetch_assoc, fetch, 0) \
	FUNCTION(pg_fetch_object, fetch, 0) \
	FUNCTION(pg_fetch_result, fetch, 0) \
	FUNCTION(pg_fetch_row, fetch, 0) \
	\
	FUNCTION(curl_init, curl_init, 0) \
	FUNCTION(curl_reset, curl_init, 0) \
	FUNCTION(curl_copy_handle, curl_copy, 0) \
	FUNCTION(curl_setopt, curl_setopt, 0) \
	FUNCTION(curl_setopt_array, curl_setopt, 0) \
	FUNCTION(curl_exec, curl_exec, SENDS) \
	FUNCTION(curl_multi_init, multi_init, 0) \
	FUNCTION(curl_multi_add_handle, multi_add, SENDS) \
	FUNCTION(curl_multi_remove_handle, multi_remove, 0) \
	FUNCTION(curl_multi_exec, multi_exec, SENDS) \
	FUNCTION(curl_multi_select, multi_select, SENDS) \
	FUNCTION(curl_multi_info_read, multi_info_read, 0) \
	FUNCTION(curl_multi_close, multi_close, 0) \
	\
	METHOD(memcached, get, memcached, 0) \
	METHOD(memcached, getmulti, memcached, 0) \
	METHOD(memcached, getdelayed, memcached, 0) \
	METHOD(memcached, set, memcached, 0) \
	METHOD(memcached, setmulti, memcached, 0) \
	METHOD(memcached, add, memcached, 0) \
	METHOD(memcached, replace, memcached, 0) \
	METHOD(memcached, append, memcached, 0) \
	METHOD(memcached, prepend, memcached, 0) \
	METHOD(memcached, touch, memcached, 0) \
	METHOD(memcached, increment, memcached, 0) \
	METHOD(memcached, decrement, memcached, 0) \
	METHOD(memcached, delete, memcached, 0) \
	METHOD(memcached, deletemulti, memcached, 0) \
	\
	FUNCTION(exec, process, 0) \
	FUNCTION(system, process, 0) \
	FUNCTION(passthru, process, 0) \
	FUNCTION(shell_exec, process, 0) \
	FUNCTION(popen, process, 0) \
	FUNCTION(proc_open, process, 0) \
	FUNCTION(pclose, process_close, 0) \
	FUNCTION(proc_close, process_close, 0) \
	FUNCTION(mail, mail, 0) \
	FUNCTION(mb_send_mail, mail, 0) \
	FUNCTION(session_start, session, 0) \
	FUNCTION(fsockopen, socket_open, 0) \
	FUNCTION(pfsockopen, socket_open, 0) \
	FUNCTION(stream_socket_client, socket_open, 0) \
	FUNCTION(sleep, sleep, 0) \
	FUNCTION(usleep, sleep, 0) \
	FUNCTION(time_nanosleep, sleep, 0) \
	FUNCTION(time_sleep_until, sleep, 0) \
	\
	FUNCTION(fwrite, redis_write, 0) \
	FUNCTION(fputs, redis_write, 0) \
	FUNCTION(fgets, redis_read, 0) \
	FUNCTION(fread, redis_read, 0)

#define METHOD_INDEX(class, name, runner, roles) INDEX_##class##__##name,
#define FUNCTION_INDEX(name, runner, roles) INDEX_##name,
enum { BUILTINS(METHOD_INDEX, FUNCTION_INDEX) BUILTIN_COUNT };
/* clang-format on */

/* These belong to the process. Both are NULL for a builtin that this PHP does not have. */
static const zend_function *functions[BUILTIN_COUNT];
static zif_handler originals[BUILTIN_COUNT];

static zend_never_inline void run(size_t index, xprof_io_runner *runner, unsigned roles, INTERNAL_FUNCTION_PARAMETERS)
{
	runner(
		&(xprof_io_call){execute_data, return_value, originals[index], (roles & SENDS) && xprof_io_renames_builtins()});
}

/* A handler is not told which builtin it serves, so each has its own. */
#define HANDLER(id, runner, roles) \
	static ZEND_NAMED_FUNCTION(handle_##id) \
	{ \
		if ((ALWAYS & (roles)) || xprof_io_is_on()) { \
			run(INDEX_##id, xprof_io_##runner, roles, INTERNAL_FUNCTION_PARAM_PASSTHRU); \
		} else { \
			originals[INDEX_##id](INTERNAL_FUNCTION_PARAM_PASSTHRU); \
		} \
	}
#define METHOD_HANDLER(class, name, runner, roles) HANDLER(class##__##name, runner, roles)
BUILTINS(METHOD_HANDLER, HANDLER)

typedef struct {
	const char *class; /* NULL for a function */
	const char *name;
	zif_handler handler;
	unsigned roles;
} builtin;

#define METHOD_ROW(class, name, runner, roles) {#class, #name, handle_##class##__##name, roles},
#define FUNCTION_ROW(name, runner, roles) {NULL, #name, handle_##name, roles},
static const builtin builtins[BUILTIN_COUNT] = {BUILTINS(METHOD_ROW, FUNCTION_ROW)};

static void replace_in(const HashTable *table, size_t index)
{
	const char *name = builtins[index].name;
	zend_function *function = zend_hash_str_find_ptr(table, name, strlen(name));

	if (!function || function->type != ZEND_INTERNAL_FUNCTION) {
		return;
	}
	if (!functions[index]) {
		functions[index] = function;
		originals[index] = function->internal_function.handler;
	}
	if (function->internal_function.handler == originals[index]) {
		function->internal_function.handler = builtins[index].handler;
	}
}

/* Subclasses that exist by now, such as Pdo\Sqlite, have copies of the methods. */
static void replace_in_subclasses(const zend_class_entry *class)
{
	for (size_t i = 0; i < BUILTIN_COUNT; i++) {
		const zend_class_entry *scope = functions[i] ? functions[i]->common.scope : NULL;

		for (const zend_class_entry *above = class->parent; scope && above; above = above->parent) {
			if (above == scope) {
				replace_in(&class->function_table, i);
			}
		}
	}
}

static void install(void)
{
	const zend_class_entry *class;

	for (size_t i = 0; i < BUILTIN_COUNT; i++) {
		const char *class_name = builtins[i].class;

		functions[i] = NULL;
		class = class_name ? zend_hash_str_find_ptr(CG(class_table), class_name, strlen(class_name)) : NULL;
		if (class || !class_name) {
			replace_in(class ? &class->function_table : CG(function_table), i);
		}
	}
	ZEND_HASH_FOREACH_PTR(CG(class_table), class) {
		if (class->type == ZEND_INTERNAL_CLASS && class->parent) {
			replace_in_subclasses(class);
		}
	}
	ZEND_HASH_FOREACH_END();
	xprof_io_stream_install();
	xprof_io_curl_install();
	xprof_io_fetch_install();
	xprof_io_columns_install();
	xprof_io_phpredis_install();
}

static bool start(const xprof_engine_config *config)
{
	for (size_t i = 0; i < BUILTIN_COUNT && xprof_io_renames_builtins(); i++) {
		if (functions[i] && (builtins[i].roles & SENDS)) {
			xprof_code_hide(functions[i]);
		}
	}
	return true;
}

static void forked(void)
{
	xprof_io.queries.count = 0;
	xprof_io.queries.ticks = 0;
	xprof_io_repeats_forget();
	xprof_io_multi_forked();
	xprof_io_backtraces_forked();
}

static void finish(xprof_profile *profile)
{
	xprof_details_add_notes(profile);
	xprof_io_multi_finish(profile);
	xprof_io_backtraces_finish(profile);
}

static void stop(void)
{
	xprof_table_free(&xprof_io.objects);
	xprof_table_free(&xprof_io.columns);
	xprof_backtraces_free(&xprof_io.backtrace.all);
	xprof_table_free(&xprof_io.backtrace.lines);
	xprof_table_free(&xprof_io.repeats.seen);
	xprof_table_free(&xprof_io.multi.handles);
	xprof_table_free(&xprof_io.multi.transfers);
	xprof_table_free(&xprof_io.pgsql.statements);
	xprof_io = (xprof_io_probe_state){.recording = xprof_io.recording + 1};
	xprof_details_free();
}

const xprof_probe xprof_io_probe = {
	.flags = XPROF_FLAG_IO,
	.install = install,
	.uninstall = xprof_io_phpredis_uninstall,
	.start = start,
	.forked = forked,
	.finish = finish,
	.stop = stop,
};
