/* Properties, and the objects that are part of the language: closures, generators, fibers and weak maps. */

#include "src/probes/holders/walk.h"

#include "Zend/zend_generators.h"
#include "src/base/layouts.h"

/* The name of a private or protected property follows a prefix with two NULs, or three in an anonymous class. */
static const char *plain_name(const zend_string *name)
{
	const char *last_nul = zend_memrchr(ZSTR_VAL(name), '\0', ZSTR_LEN(name));

	return last_nul ? last_nul + 1 : ZSTR_VAL(name);
}

static void walk_declared_properties(xprof_visitor *walk, const zend_object *object)
{
	const zend_class_entry *class = object->ce;

	for (int slot = 0; class->properties_info_table && slot < class->default_properties_count; slot++) {
		const zval *value = &object->properties_table[slot];

		if (Z_REFCOUNTED_P(value) && class->properties_info_table[slot]) {
			const char *name = plain_name(class->properties_info_table[slot]->name);

			xprof_visit_value(walk, value, XPROF_STEP(PROPERTY, .name = name, .class = class));
		}
	}
}

/* Declared properties are in this table only as indirect values, which are not reported. */
static void walk_dynamic_properties(xprof_visitor *walk, zend_array *table)
{
	const xprof_step *step = XPROF_LABEL("->{*}");
	zval array;

	if (!xprof_heap_map_size(&walk->map, table, sizeof(zend_array))) {
		return;
	}
	if (GC_REFCOUNT(table) <= 1) {
		xprof_visit_block(walk, table, sizeof(zend_array));
		xprof_visit_table(walk, table, step);
	} else {
		/* A cast shares the table with an array. */
		ZVAL_ARR(&array, table);
		xprof_visit_value(walk, &array, step);
	}
}

static void walk_closure(xprof_visitor *walk, zend_object *object)
{
	const zend_function *function = zend_get_closure_method_def(object);

	xprof_visit_object(
		walk, xprof_closure_bound_object(object), XPROF_STEP(VARIABLE, .name = "this", .function = function));
	if (function->type != ZEND_USER_FUNCTION) {
		return;
	}
	/* A first-class callable uses the variables of its function. */
	if (!(function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
		xprof_visit_statics(walk, function);
	}
	if (function->common.fn_flags & ZEND_ACC_HEAP_RT_CACHE) {
		xprof_visit_block(walk, ZEND_MAP_PTR(function->op_array.run_time_cache), function->op_array.cache_size);
	}
}

static void walk_generator(xprof_visitor *walk, zend_generator *generator)
{
	zend_execute_data *frame = generator->execute_data;

	if (xprof_heap_map_size(&walk->map, frame, sizeof(zend_execute_data))) {
		const zend_op_array *code = &frame->func->op_array;
		const uint32_t extra_arguments = MAX(ZEND_CALL_NUM_ARGS(frame), code->num_args) - code->num_args;

		xprof_visit_block(
			walk, frame, (ZEND_CALL_FRAME_SLOT + code->last_var + code->T + extra_arguments) * sizeof(zval));
		xprof_visit_frame(walk, frame, generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING);
	}
	xprof_visit_value(walk, &generator->value, XPROF_LABEL("->{yielded}"));
	xprof_visit_value(walk, &generator->key, XPROF_LABEL("->{yielded}"));
	xprof_visit_value(walk, &generator->retval, XPROF_LABEL("->{returned}"));
	xprof_visit_value(walk, &generator->values, XPROF_LABEL("->{yield from}"));
	xprof_visit_object(walk, (zend_object *) generator->node.parent, XPROF_LABEL("->{yield from}"));
}

/* The frames of a fiber that runs, or has resumed another, are part of the running stack. */
static void walk_fiber(xprof_visitor *walk, zend_fiber *fiber)
{
	xprof_visit_value(walk, &fiber->fci.function_name, XPROF_LABEL("->{callback}"));
	xprof_visit_value(walk, &fiber->result, XPROF_LABEL("->{returned}"));
	if (fiber->context.status == ZEND_FIBER_STATUS_SUSPENDED && !fiber->caller && fiber->stack_bottom) {
		xprof_visit_stack(walk, fiber->execute_data, fiber->stack_bottom);
	}
}

static void walk_weak_entry(xprof_visitor *walk, void *tagged, zend_ulong key)
{
	const HashTable *map = xprof_weak_pointer(tagged, XPROF_WEAK_MAP);
	const zval *value = map ? zend_hash_index_find(map, key) : NULL;

	if (value) {
		xprof_visit_value(walk, value, XPROF_LABEL("->{WeakMap value}"));
	}
}

/* A WeakMap's value lives only while its key does, so it counts as the key's. */
static void walk_weak_entries(xprof_visitor *walk, const zend_object *object)
{
	const zend_ulong key = xprof_weak_key(object);
	void *tagged = zend_hash_index_find_ptr(&EG(weakrefs), key);
	HashTable *several = xprof_weak_pointer(tagged, XPROF_WEAK_SEVERAL);

	if (!several) {
		walk_weak_entry(walk, tagged, key);
		return;
	}
	if (!xprof_visit_block(walk, several, sizeof(HashTable)) || !xprof_visit_buckets(walk, several)) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(several, tagged) {
		walk_weak_entry(walk, tagged, key);
	}
	ZEND_HASH_FOREACH_END();
}

static size_t asked_bytes(const zend_object *object)
{
	if (object->ce == zend_ce_closure) {
		return sizeof(xprof_closure_fields);
	}
	if (object->ce == zend_ce_generator || object->ce == zend_ce_fiber) {
		return object->ce == zend_ce_fiber ? sizeof(zend_fiber) : sizeof(zend_generator);
	}
	return object->handlers->offset + sizeof(zend_object) + zend_object_properties_size(object->ce);
}

void xprof_visit_object_contents(xprof_visitor *walk, zend_object *object)
{
	const zend_class_entry *class = object->ce;

	xprof_visit_block(walk, (char *) object - object->handlers->offset, asked_bytes(object));
	if (!xprof_object_is_lazy(object) || !xprof_visit_lazy(walk, object)) {
		walk_declared_properties(walk, object);
		walk_dynamic_properties(walk, object->properties);
	}
	if (class == zend_ce_closure) {
		walk_closure(walk, object);
	} else if (class == zend_ce_generator) {
		walk_generator(walk, (zend_generator *) object);
	} else if (class == zend_ce_fiber) {
		walk_fiber(walk, (zend_fiber *) object);
	} else if (object->handlers->get_gc != zend_std_get_gc || object->handlers->offset) {
		xprof_visit_container(walk, object);
	}
	if (GC_FLAGS(object) & IS_OBJ_WEAKLY_REFERENCED) {
		walk_weak_entries(walk, object);
	}
}

/*
 * A builtin class registers a new object before it allocates the object's parts, and even before it sets its handlers.
 * Those that are listed here do not, and nothing points to an object until it is whole.
 */
bool xprof_object_is_whole(const xprof_visitor *walk, const zend_object *object)
{
	const zend_class_entry *class = object->ce;

	return !walk->after_fatal_error || (class->type == ZEND_USER_CLASS && !class->create_object)
		|| class == zend_standard_class_def || class == zend_ce_closure || class == zend_ce_generator
		|| class == zend_ce_fiber;
}
