#include "src/probes/rules/loaded.h"

#include "SAPI.h"
#include "src/base/settings.h"
#include "src/engine/watch.h"
#include "src/probes/rules/set.h"

XPROF_SHARED_TLS xprof_loaded_state xprof_loaded;

bool xprof_worker_is_possible(void)
{
	return strcmp(sapi_module.name, "cli") == 0 || strcmp(sapi_module.name, "frankenphp") == 0;
}

static const void *find(const HashTable *table, xprof_text name)
{
	return table && name.length ? zend_hash_str_find_ptr_lc(table, name.bytes, name.length) : NULL;
}

/* PHP gives a function its cache at the first call. */
static bool was_called(const xprof_target *target)
{
	const zend_class_entry *class = find(EG(class_table), target->class);
	const HashTable *functions = target->class.length ? NULL : EG(function_table);
	const zend_op_array *code = find(class ? &class->function_table : functions, target->name);

	return code && code->type == ZEND_USER_FUNCTION && ZEND_MAP_PTR(code->run_time_cache) && RUN_TIME_CACHE(code);
}

static bool has_users_rule(bool that_was_called)
{
	xprof_rule rule;

	for (xprof_text rest = xprof_text_of(XPROF_SETTING(frames)), row; xprof_rule_next_row(&rest, &row);) {
		if (xprof_rule_parse(row, &rule, &(xprof_error){0}) && rule.type
			&& (!that_was_called || was_called(&rule.callee))) {
			return true;
		}
	}
	return false;
}

bool xprof_worker_has_users_rules(void)
{
	return has_users_rule(false);
}

bool xprof_loaded_has_worked(void)
{
	for (uint32_t i = 0; i < xprof_loaded.count; i++) {
		const xprof_rule *rule = &xprof_loaded.rows->rules[i];

		if (rule->row->event <= XPROF_WORKER_BEGINS && !rule->caller.type && was_called(&rule->callee)) {
			return true;
		}
	}
	return has_users_rule(true);
}

bool xprof_loaded_make_set(xprof_text user_rows)
{
	return xprof_rule_set_start(
		user_rows, (xprof_rule_list){xprof_loaded.rows ? xprof_loaded.rows->rules : NULL, xprof_loaded.count});
}

static bool is_wanted(const xprof_runtime_row *row)
{
	if (xprof_loaded.finds == XPROF_FINDS_NOTHING) {
		return row->event > XPROF_WORKER_ENDS;
	}
	if (row->type == XPROF_TYPE_TEST) {
		return xprof_loaded.finds >= XPROF_FINDS_TESTS;
	}
	return xprof_loaded.finds >= XPROF_FINDS_JOBS || (row->event != XPROF_WORKER_WAITS && row->type != XPROF_TYPE_JOB);
}

static void watch(void)
{
	if (xprof_loaded.rows || !(xprof_loaded.rows = calloc(1, sizeof(*xprof_loaded.rows)))) {
		return;
	}
	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call; row++) {
		if (is_wanted(row) && !row->is_builtin) {
			xprof_rule *rule = &xprof_loaded.rows->rules[xprof_loaded.count];

			xprof_rule_parse_call(xprof_text_of(row->call), rule);
			rule->row = row;
			if (row->is_callback && row->event == XPROF_WORKER_JOINS) {
				xprof_mask_add(&xprof_loaded.callbacks, xprof_loaded.count);
			}
			xprof_loaded.count++;
		}
	}
	xprof_watch_switch(xprof_loaded_make_set(xprof_text_of(XPROF_SETTING(frames))));
}

void xprof_loaded_add(const xprof_runtime_row *row)
{
	watch();
	for (uint32_t i = 0; row->is_callback && i < xprof_loaded.count; i++) {
		if (xprof_loaded.rows->rules[i].row == row) {
			xprof_mask_add(&xprof_loaded.callbacks, i);
			xprof_loaded.has_serving_callback = true;
		}
	}
}

void xprof_loaded_add_queues(void)
{
	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call && !xprof_loaded.rows; row++) {
		if (row->event == XPROF_WORKER_HANDS_ON
			&& zend_hash_str_find_ptr_lc(EG(class_table), row->call, strcspn(row->call, ":"))) {
			watch();
		}
	}
}

static void look_at_class(const zend_string *name)
{
	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call; row++) {
		if (row->event <= XPROF_WORKER_BEGINS && strncmp(row->call, ZSTR_VAL(name), ZSTR_LEN(name)) == 0
			&& strlen(row->call) > ZSTR_LEN(name) && row->call[ZSTR_LEN(name)] == ':' && is_wanted(row)) {
			xprof_loaded_add(row);
		}
	}
}

/* A class is in the table once it is compiled, though under another key until its parent is there. */
void xprof_loaded_look(void)
{
	const HashTable *classes = CG(class_table);

	for (uint32_t i = xprof_loaded.classes_seen; i < classes->nNumUsed; i++) {
		const zval *entry = &classes->arData[i].val;

		if (Z_TYPE_P(entry) == IS_PTR && Z_CE_P(entry)->type == ZEND_USER_CLASS) {
			look_at_class(Z_CE_P(entry)->name);
		}
	}
	xprof_loaded.classes_seen = classes->nNumUsed;
	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call && !xprof_loaded.has_serving_callback; row++) {
		if (row->is_callback && zend_hash_str_exists(CG(function_table), row->call, strlen(row->call))) {
			xprof_loaded_add(row);
		}
	}
}

void xprof_loaded_start(xprof_worker_finds finds)
{
	xprof_loaded.finds = finds;
	if (finds >= XPROF_FINDS_JOBS && xprof_worker_has_users_rules()) {
		watch();
	}
}
