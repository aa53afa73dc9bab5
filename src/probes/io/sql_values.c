/*
 * In `WHERE shop = 7 AND id > 500 LIMIT 100` only the 7 is a key. A loop that changes just the other values reads
 * pages. A wrong guess here shows nothing of the text, so it need not be as wary as the scrubber.
 */

#include "src/probes/io/sql_values.h"

#include "src/scrub/sql_scanner.h"

/* Later values are no keys. */
#define MAX_VALUES 24

/* A column that is compared with this many values has a list, as in `id = 1 OR id = 2 OR id = 3`. */
#define LEAST_LIST 3

/* Their answers change by themselves. */
#define VOLATILE_FUNCTIONS \
	" nextval currval lastval setval last_insert_id last_insert_rowid found_rows row_count changes random rand uuid " \
	"gen_random_uuid sleep pg_sleep get_lock release_lock pg_advisory_lock pg_try_advisory_lock pg_advisory_unlock " \
	"pg_notify "

struct xprof_sql_reading {
	xprof_io_values values; /* of the latest text */
	bool has_only_keys;     /* every text of this statement has */
	uint32_t key_count;
	uint64_t key_placeholders[2 * MAX_VALUES]; /* a named one can be bound by its number too */
};

typedef struct {
	xprof_text text;
	xprof_text column;
	uint32_t number; /* how many placeholders there are up to here */
	bool is_key;
} sql_value;

typedef struct {
	xprof_sql_scanner scanner;
	xprof_sql_token last;
	xprof_text column;
	xprof_io_values result;
	sql_value values[MAX_VALUES];
	uint32_t count;
	uint32_t placeholders;
	uint32_t depth;
	uint32_t list_depth; /* inside the brackets of an IN, or 0 */
	uint32_t list_start; /* its first value */
	bool in_long_list;
	bool in_range; /* the values that come now are no keys */
	bool in_between;
	bool in_tables;
	bool in_rows; /* after VALUES */
	bool has_other_values;
} sql_pass;

#define is_word xprof_sql_is_word
#define is_sign xprof_sql_is_sign

uint64_t xprof_io_placeholder_named(xprof_text name)
{
	const bool has_mark = name.length && strchr(":@$", name.bytes[0]);

	return xprof_text_hash(xprof_text_skip(name, has_mark)) | UINT64_C(1) << 63;
}

static bool is_placeholder(xprof_text text)
{
	return strchr("?:@$", text.bytes[0]) && text.bytes[text.length - 1] != '$';
}

static void read_first_word(sql_pass *pass, xprof_sql_token word)
{
	if (xprof_io_is_among(word.text, " select with show describe ")) {
		pass->result.effect = XPROF_IO_READS;
	} else if (xprof_io_is_among(word.text, " insert update delete replace merge call execute ")) {
		pass->result.effect = XPROF_IO_WRITES;
		pass->result.subjects = is_word(word, "call") || is_word(word, "execute") ? UINT64_MAX : 0;
	} else if (is_word(word, "use")) {
		pass->result.effect = XPROF_IO_SWITCHES;
	}
}

/* Of `"main"."users"`, the `users`. */
static xprof_text last_part(xprof_text name)
{
	const char *dot = zend_memrchr(name.bytes, '.', name.length);

	name = xprof_text_skip(name, dot ? (size_t) (dot - name.bytes) + 1 : 0);
	return name.length > 2 && strchr("\"`[", name.bytes[0]) ? (xprof_text){name.bytes + 1, name.length - 2} : name;
}

static void read_name(sql_pass *pass, xprof_sql_token seen)
{
	const bool writes = is_word(seen, "insert") || is_word(seen, "update") || is_word(seen, "delete");

	if (writes && pass->result.effect == XPROF_IO_READS) {
		pass->result.effect = XPROF_IO_WRITES;
	}
	if (is_word(seen, "search_path") || is_word(seen, "set_config")) {
		pass->result.effect = XPROF_IO_SWITCHES;
	} else if (is_word(seen, "from") || is_word(seen, "join") || is_word(seen, "into") || is_word(seen, "update")) {
		pass->in_tables = true;
		pass->in_range = false;
	} else if (is_word(seen, "where") || is_word(seen, "on") || is_word(seen, "or") || is_word(seen, "select")) {
		pass->in_tables = pass->in_range = pass->in_rows = false;
		pass->list_depth = is_word(seen, "select") ? 0 : pass->list_depth;
	} else if (is_word(seen, "and")) {
		pass->in_range = pass->in_between;
		pass->in_between = false;
	} else if (is_word(seen, "between") || is_word(seen, "limit") || is_word(seen, "offset") || is_word(seen, "fetch")
		|| is_word(seen, "set") || is_word(seen, "when") || is_word(seen, "any") || is_word(seen, "unnest")
		|| is_word(seen, "json_each")) {
		pass->in_range = true;
		pass->in_between = is_word(seen, "between");
		pass->in_tables = false;
	} else if (is_word(seen, "values")) {
		pass->in_rows = pass->has_other_values = true;
		pass->in_tables = false;
	} else if (is_word(seen, "union")) {
		pass->result.is_batch |= pass->result.effect == XPROF_IO_WRITES;
	} else if (pass->in_tables) {
		pass->result.subjects |= xprof_io_subject(last_part(seen.text));
	} else if (!is_word(seen, "in") && !is_word(seen, "not") && !is_word(seen, "like")) {
		pass->column = seen.text;
	}
}

static void read_list_comma(sql_pass *pass)
{
	const unsigned char *skipped = pass->scanner.cursor +=
		pass->scanner.cursor < pass->scanner.limit && *pass->scanner.cursor == ' ';

	pass->count = pass->list_start;
	pass->in_long_list = true;
	for (xprof_sql_skip_plain_items(&pass->scanner); skipped < pass->scanner.cursor; skipped++) {
		pass->placeholders += *skipped == '?';
	}
}

static void read_sign(sql_pass *pass, xprof_sql_token seen)
{
	if (xprof_sql_is_opening(seen)) {
		pass->depth++;
		pass->in_tables = false;
		if (is_word(pass->last, "in")) {
			pass->list_depth = pass->depth;
			pass->list_start = pass->count;
			pass->has_other_values = true;
		} else if (pass->last.kind == XPROF_SQL_WORD && xprof_io_is_among(pass->last.text, VOLATILE_FUNCTIONS)) {
			pass->result.effect = pass->result.effect == XPROF_IO_READS ? XPROF_IO_WRITES : pass->result.effect;
		}
	} else if (xprof_sql_is_closing(seen) && pass->depth) {
		if (pass->depth-- == pass->list_depth) {
			pass->list_depth = 0;
			pass->in_long_list = false;
		}
	} else if (is_sign(seen, ',') && pass->list_depth && pass->depth == pass->list_depth) {
		read_list_comma(pass);
	} else if (is_sign(seen, ',')) {
		pass->result.is_batch |= pass->in_rows && !pass->depth && xprof_sql_is_closing(pass->last);
	} else if (is_sign(seen, '<') || is_sign(seen, '>')) {
		/* After another sign it is part of `<>`, `<=>` or `->`. */
		pass->in_range = pass->last.kind != XPROF_SQL_SIGN || xprof_sql_is_closing(pass->last);
	}
}

static void read_value(sql_pass *pass, xprof_sql_token seen)
{
	pass->placeholders += is_placeholder(seen.text);
	pass->has_other_values |= pass->in_range || pass->count == MAX_VALUES;
	if (!pass->in_long_list && pass->count < MAX_VALUES) {
		pass->values[pass->count++] =
			(sql_value){seen.text, pass->in_rows ? (xprof_text){0} : pass->column, pass->placeholders, !pass->in_range};
	}
	pass->column = (xprof_text){0};
}

static void read_text(sql_pass *pass)
{
	for (bool is_first = true; !pass->result.is_batch;) {
		const xprof_sql_token seen = xprof_sql_next_token(&pass->scanner);
		const xprof_sql_kind kind = seen.kind;

		if (kind == XPROF_SQL_END) {
			return;
		}
		if (kind == XPROF_SQL_SPACE) {
			continue;
		}
		/* Several statements in one text are a batch, and nothing is known of one that cannot be read. */
		if (kind == XPROF_SQL_MALFORMED || kind == XPROF_SQL_UNSURE || is_sign(pass->last, ';')) {
			pass->result.effect = XPROF_IO_CONTROLS;
			pass->has_other_values = true;
			return;
		}
		if (kind == XPROF_SQL_WORD && is_first) {
			read_first_word(pass, seen);
			is_first = false;
		}
		if (kind == XPROF_SQL_SIGN) {
			read_sign(pass, seen);
		} else if (kind == XPROF_SQL_STRING || kind == XPROF_SQL_VALUE || kind == XPROF_SQL_CONSTANT) {
			read_value(pass, seen);
		} else {
			read_name(pass, seen);
		}
		pass->last = seen;
	}
}

/* Not if its column also has a range, as in `at > ? OR (at = ? AND id > ?)`, or a list. */
static bool is_key(const sql_pass *pass, const sql_value *value)
{
	uint32_t uses = 0;

	for (uint32_t i = 0; i < pass->count && value->column.length; i++) {
		if (xprof_text_equals(pass->values[i].column, value->column)) {
			uses += pass->values[i].is_key ? 1 : LEAST_LIST;
		}
	}
	return value->is_key && uses < LEAST_LIST;
}

static void add_key(struct xprof_sql_reading *reading, const sql_value *value)
{
	const xprof_text name = xprof_text_skip(value->text, 1);
	uint64_t number = 0;
	size_t digits = 0;

	if (!is_placeholder(value->text)) {
		reading->values.keys = xprof_io_hash_text(reading->values.keys, value->text);
		return;
	}
	for (; digits < name.length && name.bytes[digits] >= '0' && name.bytes[digits] <= '9'; digits++) {
		number = number * 10 + (uint64_t) (name.bytes[digits] - '0');
	}
	reading->key_placeholders[reading->key_count++] = digits && value->text.bytes[0] != ':' ? number : value->number;
	reading->key_placeholders[reading->key_count++] = xprof_io_placeholder_named(value->text);
}

static void read_statement(struct xprof_sql_reading *reading, xprof_text statement, xprof_sql_dialect dialect)
{
	const unsigned char *start = (const unsigned char *) statement.bytes;
	sql_pass pass = {.scanner = {start, start + statement.length, dialect, dialect == XPROF_SQL_MYSQL, false}};

	read_text(&pass);
	reading->values = pass.result;
	reading->has_only_keys = !pass.has_other_values && !pass.result.is_batch;
	reading->key_count = 0;
	for (uint32_t i = 0; i < pass.count; i++) {
		if (is_key(&pass, &pass.values[i])) {
			add_key(reading, &pass.values[i]);
		} else {
			reading->has_only_keys = false;
		}
	}
}

xprof_io_values xprof_io_values_of_sql(xprof_detail *detail, xprof_text statement, xprof_sql_dialect dialect)
{
	if (!detail || detail->is_placeholder || !statement.length
		|| (!detail->reading
			&& !(detail->reading = xprof_store_alloc(xprof_recorder_store(), sizeof(struct xprof_sql_reading))))) {
		return (xprof_io_values){0};
	}
	struct xprof_sql_reading *reading = detail->reading;
	const uint64_t hash = xprof_io_hash_text(0, statement);

	if (hash != reading->values.all && !reading->has_only_keys) {
		read_statement(reading, statement, dialect);
	}
	reading->values.all = hash;
	reading->values.keys = reading->has_only_keys ? hash : reading->values.keys;
	return reading->values;
}

xprof_io_values xprof_io_values_of_latest(const xprof_detail *detail)
{
	return detail && detail->reading ? detail->reading->values : (xprof_io_values){0};
}

void xprof_io_add_bound(xprof_io_work *work, uint64_t placeholder, uint64_t value)
{
	const struct xprof_sql_reading *reading = work->detail ? work->detail->reading : NULL;
	const uint64_t hash = xprof_io_hash_word(value, placeholder);
	bool is_for_key = reading && reading->has_only_keys;

	for (uint32_t i = 0; reading && !is_for_key && i < reading->key_count; i++) {
		is_for_key = reading->key_placeholders[i] == placeholder;
	}
	work->values.all += hash;
	work->values.keys += is_for_key ? hash : 0;
}
