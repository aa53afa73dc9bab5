/*
 * The names of a result's columns would be no proof: an alias, a subquery or a view can name a column after a string.
 * Their origins are. Asking for one only reads the statement, and runs none of the program's callbacks.
 */

#include "src/probes/io/sqlite_columns.h"

#include "src/base/layouts.h"
#include "src/probes/io/sql_values.h"
#include "src/probes/io/state.h"
#include "src/scrub/sql_results.h"

/* Later ones are not remembered, but made again. A string among the words makes a new one each time. */
#define MAX_PROOFS 4096

/* sqlite3_column_origin_name(). */
typedef const char *origin_reader(const void *statement, int column);

/* These belong to the process. NULL if the driver's SQLite does not have that function, or hides it. */
static origin_reader *pdo_origin_of, *sqlite3_origin_of;

static origin_reader *reader_of(const char *extension)
{
#ifdef RTLD_DEFAULT
	const zend_module_entry *module = zend_hash_str_find_ptr(&module_registry, extension, strlen(extension));
	void *library = module && module->handle ? module->handle : RTLD_DEFAULT;

	/* With two copies of SQLite in the process, there is no telling which the driver calls. */
	if (module && dlsym(library, "sqlite3_step") == dlsym(RTLD_DEFAULT, "sqlite3_step")) {
		return (origin_reader *) dlsym(library, "sqlite3_column_origin_name");
	}
#endif
	return NULL;
}

void xprof_io_columns_install(void)
{
	pdo_origin_of = reader_of("pdo_sqlite");
	sqlite3_origin_of = reader_of("sqlite3");
}

typedef struct {
	xprof_sql_origins origins; /* first, since this address is handed back */
	origin_reader *read;
	const void *statement;
} prepared_statement;

static bool is_column(const xprof_sql_origins *origins, int column, xprof_text quoted)
{
	const prepared_statement *prepared = (const prepared_statement *) origins;
	const char *name = prepared->read(prepared->statement, column);

	return name && zend_binary_strcasecmp(name, strlen(name), quoted.bytes + 1, quoted.length - 2) == 0;
}

/* A hash of the words that may be columns of the result, or with `origins` of those that are. 0 if there are none. */
static uint64_t hash_of_words(xprof_text statement, const xprof_sql_origins *origins)
{
	const unsigned char *start = (const unsigned char *) statement.bytes;
	xprof_sql_scanner scanner = {start, start + statement.length, XPROF_SQL_SQLITE, false, false};
	xprof_sql_results results = {0};
	uint64_t hash = 0;

	while (results.place != XPROF_SQL_RESULTS_PAST) {
		const xprof_sql_token seen = xprof_sql_next_token(&scanner);

		if (seen.kind == XPROF_SQL_END || seen.kind == XPROF_SQL_MALFORMED || seen.kind == XPROF_SQL_UNSURE) {
			break;
		}
		if (seen.kind != XPROF_SQL_SPACE && xprof_sql_results_advance(&results, seen)
			&& (!origins || is_column(origins, results.column, seen.text))) {
			hash = xprof_io_hash_text(hash + (uint64_t) results.column, seen.text);
		}
	}
	return hash;
}

static uint64_t key_of(const xprof_detail *unnamed, uint64_t words)
{
	return xprof_io_hash_word(words, (uintptr_t) unnamed);
}

void xprof_io_columns_recall(xprof_io_work *work, xprof_text statement)
{
	const uint64_t words = hash_of_words(statement, NULL);
	const xprof_slot *slot = words ? xprof_table_find(&xprof_io.columns, key_of(work->detail, words)) : NULL;
	xprof_detail *named = slot ? xprof_slot_pointer(slot) : NULL;

	work->detail = named ? named : work->detail;
	work->awaits_columns = words && !named;
}

static prepared_statement statement_of(const zend_object *object)
{
	if (zend_string_equals_literal(object->ce->name, "SQLite3Result")) {
		return (prepared_statement){{is_column}, sqlite3_origin_of, xprof_sqlite_statement_of_result(object)};
	}
	if (zend_string_equals_literal(object->ce->name, "SQLite3Stmt")) {
		return (prepared_statement){{is_column}, sqlite3_origin_of, xprof_first_member(object)};
	}
	return (prepared_statement){{is_column}, pdo_origin_of, xprof_sqlite_statement_of_pdo(object)};
}

void xprof_io_columns_prove(xprof_io_work *work, xprof_text statement, const zend_object *object)
{
	const prepared_statement prepared = object ? statement_of(object) : (prepared_statement){0};

	work->awaits_columns = false;
	if (!prepared.read || !prepared.statement || !hash_of_words(statement, &prepared.origins)) {
		return;
	}
	xprof_detail *named = xprof_detail_with_columns(statement, &prepared.origins);
	const uint64_t key = key_of(work->detail, hash_of_words(statement, NULL)), connection = work->values.connection;

	if (!named) {
		return;
	}
	if (xprof_io.columns.count < MAX_PROOFS && !xprof_table_find(&xprof_io.columns, key)) {
		xprof_store_add(xprof_recorder_store(), &xprof_io.columns, key, named);
	}
	work->detail = named;
	work->values = xprof_io_values_of_sql(named, statement, XPROF_SQL_SQLITE);
	work->values.connection = connection;
}
