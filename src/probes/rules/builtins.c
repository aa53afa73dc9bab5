#include "src/probes/rules/builtins.h"

#include "src/probes/rules/worker.h"

typedef struct {
	zend_string *name; /* a subclass has a copy of the method, with this same string */
	const xprof_runtime_row *row;
	zif_handler next;
} wrapped_method;

static wrapped_method methods[XPROF_MAX_RUNTIME_RULES];
static size_t method_count;

static const xprof_runtime_row *callback_row;
static zend_object *(*next_create)(zend_class_entry *class);

static ZEND_NAMED_FUNCTION(on_method)
{
	const wrapped_method *method = methods;

	while (method + 1 < methods + method_count && !zend_string_equals(method->name, EX(func)->common.function_name)) {
		method++;
	}
	method->next(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	if (!EG(exception)) {
		xprof_worker_on_builtin(method->row, execute_data);
	}
}

static zend_class_entry *class_named(xprof_text name)
{
	return zend_hash_str_find_ptr_lc(CG(class_table), name.bytes, name.length);
}

/* The program may make one too, by `new` or by a method of that class. */
static zend_object *on_create(zend_class_entry *class)
{
	const zend_function *maker = EG(current_execute_data) ? EG(current_execute_data)->func : NULL;

	if ((!maker || (!ZEND_USER_CODE(maker->type) && maker->common.scope != class))
		&& !class_named(xprof_text_of(callback_row->unless))) {
		xprof_worker_expect_callback(callback_row);
	}
	return next_create(class);
}

static void wrap_method(const xprof_runtime_row *row)
{
	xprof_rule rule = {0};

	xprof_rule_parse_call(xprof_text_of(row->call), &rule);

	const zend_class_entry *class = class_named(rule.callee.class);
	zend_internal_function *method =
		class ? zend_hash_str_find_ptr_lc(&class->function_table, rule.callee.name.bytes, rule.callee.name.length)
			  : NULL;

	if (method && method->type == ZEND_INTERNAL_FUNCTION) {
		methods[method_count++] = (wrapped_method){method->function_name, row, method->handler};
		method->handler = on_method;
	}
}

static void wrap_creation(const xprof_runtime_row *row)
{
	zend_class_entry *class = class_named(xprof_text_of(row->takes));

	if (class && class->type == ZEND_INTERNAL_CLASS && class->create_object && !next_create) {
		callback_row = row;
		next_create = class->create_object;
		class->create_object = on_create;
	}
}

void xprof_runtime_builtins_install(void)
{
	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call && xprof_worker_is_possible(); row++) {
		if (row->is_builtin) {
			wrap_method(row);
		} else if (row->takes) {
			wrap_creation(row);
		}
	}
}
