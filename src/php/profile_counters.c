/* Xprof\Profile::counters() */

#include "src/php/profile_class.h"

#include "Zend/zend_exceptions.h"
#include "src/php/views.h"
#include "src/spool/counter_read.h"

enum {
	NOT_ASKED,
	LEFT_OUT,
	FIRST_GROUP
};

/* What one sum is of. It has no padding, as its bytes are a key. */
typedef struct {
	int64_t group;
	int64_t start;
	int64_t failed;
} sum_key;

typedef struct {
	xprof_counter_query query;
	zend_long step;
	zend_fcall_info call;
	zend_fcall_info_cache callee;
	xprof_buffer key;
	xprof_map answers; /* for each key of a counter, one of the constants or FIRST_GROUP + its index in `groups` */
	xprof_map groups;
	xprof_counter_table table;
	bool is_too_coarse;
} grouping;

/* NOT_ASKED if it threw, or memory ran out. */
static int64_t ask_for_group(grouping *all, const xprof_counter *counter)
{
	zval arguments[XPROF_COUNTER_NAME_COUNT + 2], result;
	int64_t answer = NOT_ASKED;

	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		ZVAL_STRINGL_FAST(&arguments[i], counter->names[i].bytes, counter->names[i].length);
	}
	ZVAL_STRING(&arguments[XPROF_COUNTER_NAME_COUNT], xprof_request_type_names[counter->type]);
	ZVAL_BOOL(&arguments[XPROF_COUNTER_NAME_COUNT + 1], counter->failed);
	all->call.params = arguments;
	all->call.param_count = XPROF_COUNT_OF(arguments);
	all->call.retval = &result;
	if (zend_call_function(&all->call, &all->callee) == SUCCESS && !EG(exception)) {
		const xprof_entry *group =
			Z_TYPE(result) == IS_STRING ? xprof_map_entry(&all->groups, xprof_text_of_zstr(Z_STR(result))) : NULL;

		answer = group                    ? FIRST_GROUP + (group - all->groups.entries)
			: Z_TYPE(result) == IS_STRING ? NOT_ASKED
										  : LEFT_OUT;
		zval_ptr_dtor(&result);
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(arguments); i++) {
		zval_ptr_dtor(&arguments[i]);
	}
	return answer;
}

static bool add_counter(xprof_counter *counter, void *argument)
{
	grouping *all = argument;
	const int64_t first = (int64_t) counter->first, last = (int64_t) counter->last;

	if (last < all->query.from_us || first >= all->query.until_us) {
		return true;
	}
	all->key.length = 0;
	xprof_counter_append_key(&all->key, counter);

	xprof_entry *answer = all->key.failed ? NULL : xprof_map_entry(&all->answers, xprof_buffer_text(&all->key));
	if (answer && answer->number == NOT_ASKED) {
		answer->number = ask_for_group(all, counter);
	}
	if (!answer || answer->number < FIRST_GROUP) {
		return answer && answer->number == LEFT_OUT;
	}
	const int64_t second = first / 1000000;
	const sum_key key = {
		answer->number - FIRST_GROUP, all->step > 0 ? second - second % all->step : 0, counter->failed};
	xprof_counter *sum = xprof_counter_table_sum(&all->table, (xprof_text){(const char *) &key, sizeof(key)});

	all->is_too_coarse |= first < all->query.from_us || last >= all->query.until_us;
	return sum && xprof_counter_add(sum, counter);
}

static zend_long to_long(uint64_t number)
{
	return (zend_long) MIN(number, (uint64_t) ZEND_LONG_MAX);
}

static void add_row(zval *rows, const grouping *all, uint32_t index)
{
	const xprof_counter *sum = &all->table.sums[index];
	zval row, buckets;
	sum_key key;

	memcpy(&key, all->table.keys.entries[index].key.bytes, sizeof(key));
	const xprof_text group = all->groups.entries[key.group].key;

	array_init(&row);
	xprof_add_text(&row, "group", group);
	add_assoc_long(&row, "start", (zend_long) key.start);
	add_assoc_bool(&row, "failed", key.failed != 0);
#define ADD(name) add_assoc_long(&row, #name, to_long(sum->name));
	ADD(first) ADD(last) ADD(max) XPROF_COUNTER_SUMS(ADD) array_init(&buckets);
	for (uint32_t i = 0; i < sum->bucket_count; i++) {
		if (sum->buckets[i]) {
			add_index_long(
				&buckets, (zend_ulong) xprof_counter_bucket_edge(sum->first_bucket + i), to_long(sum->buckets[i]));
		}
	}
	add_assoc_zval(&row, "buckets", &buckets);
	add_next_index_zval(rows, &row);
}

static void read_folders(HashTable *folders, grouping *all)
{
	const zval *folder;

	ZEND_HASH_FOREACH_VAL(folders, folder) {
		xprof_error error = {0};

		if (Z_TYPE_P(folder) != IS_STRING || xprof_text_has(xprof_text_of_zstr(Z_STR_P(folder)), '\0')) {
			zend_argument_value_error(1, "must hold only paths");
		} else if (php_check_open_basedir_ex(Z_STRVAL_P(folder), 0) != 0) {
			xprof_fail(&error, "it is outside open_basedir");
		} else {
			xprof_counters_read(Z_STRVAL_P(folder), &all->query, &error);
		}
		if (xprof_failed(&error) && !EG(exception)) {
			zend_throw_exception_ex(
				xprof_exception_ce, 0, "Cannot read the counters in %s: %s", Z_STRVAL_P(folder), error.text);
		}
		if (EG(exception)) {
			return;
		}
	}
	ZEND_HASH_FOREACH_END();
}

ZEND_METHOD(Xprof_Profile, counters)
{
	grouping all = {.query.visit = add_counter, .query.argument = &all};
	zend_long from = 0, until = ZEND_LONG_MAX;
	HashTable *folders;
	zval rows;

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "hf|lllb", &folders, &all.call, &all.callee, &all.step, &from, &until,
			&all.query.with_expired)
		== FAILURE) {
		RETURN_THROWS();
	}
	all.query.from_us = from;
	all.query.until_us = until;
	read_folders(folders, &all);
	if (!EG(exception)) {
		array_init(&rows);
		for (uint32_t i = 0; i < all.table.keys.count; i++) {
			add_row(&rows, &all, i);
		}
		array_init(return_value);
		add_assoc_zval(return_value, "sums", &rows);
		add_assoc_bool(return_value, "too_coarse", all.is_too_coarse);
		add_assoc_long(return_value, "damaged_bytes", to_long(all.query.losses.damaged_bytes));
		add_assoc_long(return_value, "newer_records", to_long(all.query.losses.newer_records));
	}
	xprof_buffer_free(&all.key);
	xprof_map_free(&all.answers);
	xprof_map_free(&all.groups);
	xprof_counter_table_free(&all.table);
}
