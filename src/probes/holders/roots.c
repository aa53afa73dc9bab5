/* Where paths begin. Of two paths of one length the earlier names a value, so what lasts longest comes first. */

#include "src/probes/holders/walk.h"

#include "src/base/layouts.h"
#include "src/engine/builtin.h"
#include "src/probes/holders/scratch.h"

/* Taken at start-up, before any hook wraps it. NULL if it is disabled. */
static zif_handler list_autoloaders;

void xprof_roots_startup(void)
{
	list_autoloaders = xprof_builtin_handler("spl_autoload_functions");
}

static void walk_static_properties(xprof_visitor *walk, zend_class_entry *class)
{
	const bool has_table = class->default_static_members_count && ZEND_MAP_PTR(class->static_members_table);
	const zval *values = has_table ? CE_STATIC_MEMBERS(class) : NULL;
	const zend_property_info *property;
	const zend_string *name;

	if (!values) {
		return;
	}
	ZEND_HASH_FOREACH_STR_KEY_PTR(&class->properties_info, name, property)
	{
		if ((property->flags & ZEND_ACC_STATIC) && property->ce == class) {
			xprof_visit_value(
				walk, &values[property->offset], XPROF_STEP(STATIC, .name = ZSTR_VAL(name), .class = class));
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* CE_CONSTANTS_TABLE() would make a cached class its own copy of the table. */
static void walk_class_constants(xprof_visitor *walk, zend_class_entry *class)
{
	const zend_class_mutable_data *own =
		ZEND_MAP_PTR(class->mutable_data) ? ZEND_MAP_PTR_GET_IMM(class->mutable_data) : NULL;
	HashTable *table = own && own->constants_table ? own->constants_table : &class->constants_table;
	const zend_class_constant *constant;
	const zend_string *name;

	ZEND_HASH_FOREACH_STR_KEY_PTR(table, name, constant)
	{
		if (constant->ce == class) {
			xprof_visit_value(walk, &constant->value, XPROF_STEP(CONSTANT, .name = ZSTR_VAL(name), .class = class));
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void walk_class(xprof_visitor *walk, zend_class_entry *class)
{
	const zend_function *method;

	walk_static_properties(walk, class);
	walk_class_constants(walk, class);
	ZEND_HASH_FOREACH_PTR(&class->function_table, method) {
		if (method->common.scope == class) {
			xprof_visit_statics(walk, method);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void walk_declarations(xprof_visitor *walk)
{
	const zend_constant *constant;
	const zend_function *function;
	Bucket *entry;

	ZEND_HASH_FOREACH_BUCKET(EG(class_table), entry)
	{
		if (xprof_is_declared_class(entry)) {
			walk_class(walk, Z_PTR(entry->val));
		}
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_PTR(EG(function_table), function) {
		xprof_visit_statics(walk, function);
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_PTR(EG(zend_constants), constant) {
		if (Z_REFCOUNTED(constant->value)) {
			const char *name = xprof_is_source_name(constant->name) ? ZSTR_VAL(constant->name) : "{constant}";

			xprof_visit_value(walk, &constant->value, XPROF_STEP(CONSTANT, .name = name));
		}
	}
	ZEND_HASH_FOREACH_END();
}

/* An alias has another type, and a class that awaits its declaration has a key that begins with a NUL. */
bool xprof_is_declared_class(const Bucket *entry)
{
	const zend_class_entry *class = Z_PTR(entry->val);

	return Z_TYPE(entry->val) == IS_PTR && entry->key && ZSTR_VAL(entry->key)[0] && class->type == ZEND_USER_CLASS
		&& (class->ce_flags & ZEND_ACC_LINKED);
}

static void call_list_autoloaders(void *list)
{
	list_autoloaders(&(zend_execute_data){0}, list);
}

/* Gives back the reference that the list took, and does so without waking the cycle collector. */
static void report_listed(xprof_visitor *walk, zval *value)
{
	Z_TRY_DELREF_P(value);
	if (Z_TYPE_P(value) == IS_OBJECT) {
		xprof_visit_value(walk, value, XPROF_LABEL("{autoloaders}"));
	}
}

/* SPL's list is private. Each entry of its copy is an object, a name, or a pair that was made for the copy. */
static void walk_autoloaders(xprof_visitor *walk)
{
	zval list, *entry;

	if (!list_autoloaders) {
		return;
	}
	ZVAL_NULL(&list);
	walk->failed |= !xprof_scratch_run(call_list_autoloaders, &list);
	if (!walk->failed && Z_TYPE(list) == IS_ARRAY) {
		ZEND_HASH_FOREACH_VAL(Z_ARRVAL(list), entry) {
			const bool is_pair = Z_TYPE_P(entry) == IS_ARRAY;

			for (zend_ulong i = 0; i < (is_pair ? 2 : 1); i++) {
				report_listed(walk, is_pair ? zend_hash_index_find(Z_ARRVAL_P(entry), i) : entry);
			}
		}
		ZEND_HASH_FOREACH_END();
	}
	xprof_scratch_free();
}

static void walk_callback(xprof_visitor *walk, xprof_callback callback, const char *label)
{
	xprof_visit_value(walk, &callback.callable, XPROF_LABEL(label));
	xprof_visit_object(walk, callback.object, XPROF_LABEL(label));
	xprof_visit_values(walk, callback.arguments, callback.argument_count, XPROF_LABEL(label));
}

static void walk_shutdown_functions(xprof_visitor *walk)
{
	const php_shutdown_function_entry *entry;

	if (!BG(user_shutdown_function_names)) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(BG(user_shutdown_function_names), entry) {
		walk_callback(walk, xprof_shutdown_callback(entry), "{shutdown functions}");
	}
	ZEND_HASH_FOREACH_END();
}

static void walk_handler_stack(xprof_visitor *walk, const zval *current, const zend_stack *earlier, const char *label)
{
	xprof_visit_value(walk, current, XPROF_LABEL(label));
	xprof_visit_values(walk, earlier->elements, earlier->elements ? (size_t) earlier->top : 0, XPROF_LABEL(label));
}

static void walk_handlers(xprof_visitor *walk)
{
	php_output_handler **buffers = OG(handlers).elements;
	const xprof_pcntl_fields *pcntl = xprof_pcntl();

	walk_autoloaders(walk);
	walk_shutdown_functions(walk);
	walk_handler_stack(walk, &EG(user_error_handler), &EG(user_error_handlers), "{error handlers}");
	walk_handler_stack(walk, &EG(user_exception_handler), &EG(user_exception_handlers), "{exception handlers}");
	for (int i = 0; buffers && i < OG(handlers).top; i++) {
		if (buffers[i]->flags & PHP_OUTPUT_HANDLER_USER) {
			walk_callback(walk, xprof_output_callback(buffers[i]), "{output handlers}");
		}
	}
	if (pcntl) {
		xprof_visit_table(walk, &pcntl->handlers, XPROF_LABEL("{signal handlers}"));
	}
}

void xprof_visit_roots(xprof_visitor *walk)
{
	walk_declarations(walk);
	xprof_visit_variables(walk, &EG(symbol_table), (xprof_step){.kind = XPROF_STEP_GLOBAL}, XPROF_LABEL("$GLOBALS[*]"));
	walk_handlers(walk);
	xprof_visit_stack(walk, EG(current_execute_data), NULL);
}
