/* The larger parts of the heap that are no value. Without opcache, compiled code is most of a framework's heap. */

#include "src/probes/holders/walk.h"

#include "src/base/compat.h"

/* One that the program has got through reflection is counted where it keeps it. */
static void walk_comment(xprof_visitor *walk, const zend_string *string)
{
	if (string && !ZSTR_IS_INTERNED(string) && GC_REFCOUNT(string) == 1) {
		xprof_visit_block(walk, string, _ZSTR_STRUCT_SIZE(ZSTR_LEN(string)));
	}
}

/* Opcache's code has no reference count, and a trait's methods are counted in the trait. */
static void walk_instructions(xprof_visitor *walk, const zend_op_array *code)
{
	if (code->type == ZEND_USER_FUNCTION && code->refcount && !(code->fn_flags & ZEND_ACC_TRAIT_CLONE)) {
		xprof_visit_block(walk, code->opcodes, code->last * sizeof(zend_op));
		xprof_visit_block(walk, code->vars, code->last_var * sizeof(zend_string *));
		xprof_visit_block(walk, code->live_range, code->last_live_range * sizeof(zend_live_range));
		xprof_visit_block(walk, code->arg_info ? code->arg_info - !!(code->fn_flags & ZEND_ACC_HAS_RETURN_TYPE) : NULL,
			code->num_args * sizeof(zend_arg_info));
		walk_comment(walk, code->doc_comment);
		for (uint32_t i = 0; i < code->num_dynamic_func_defs; i++) {
			const zend_op_array *inner = code->dynamic_func_defs[i];

			if (inner->fn_flags & ZEND_ACC_CLOSURE) {
				xprof_visit_block(walk, inner->opcodes, inner->last * sizeof(zend_op));
			}
		}
	}
}

static void walk_class(xprof_visitor *walk, zend_class_entry *class)
{
	const zend_property_info *property;
	const zend_function *method;

	walk_comment(walk, XPROF_CLASS_DOC_COMMENT(class));
	ZEND_HASH_FOREACH_PTR(&class->properties_info, property) {
		if (property->ce == class) {
			walk_comment(walk, property->doc_comment);
		}
	}
	ZEND_HASH_FOREACH_END();
	xprof_visit_buckets(walk, &class->function_table);
	xprof_visit_buckets(walk, &class->properties_info);
	xprof_visit_buckets(walk, &class->constants_table);
	ZEND_HASH_FOREACH_PTR(&class->function_table, method) {
		if (method->common.scope == class) {
			walk_instructions(walk, &method->op_array);
		}
	}
	ZEND_HASH_FOREACH_END();
}

void xprof_visit_code(xprof_visitor *walk)
{
	const zend_function *function;
	Bucket *entry;

	for (const zend_arena *arena = CG(arena); arena; arena = arena->prev) {
		xprof_visit_block(walk, arena, (size_t) (arena->end - (const char *) arena));
	}
	if (xprof_visit_buckets(walk, &CG(interned_strings))) {
		ZEND_HASH_FOREACH_BUCKET(&CG(interned_strings), entry)
		{
			xprof_visit_block(walk, entry->key, _ZSTR_STRUCT_SIZE(ZSTR_LEN(entry->key)));
		}
		ZEND_HASH_FOREACH_END();
	}
	ZEND_HASH_FOREACH_BUCKET(EG(class_table), entry)
	{
		if (xprof_is_declared_class(entry) && !(Z_CE(entry->val)->ce_flags & ZEND_ACC_IMMUTABLE)) {
			walk_class(walk, Z_CE(entry->val));
		}
	}
	ZEND_HASH_FOREACH_END();
	ZEND_HASH_FOREACH_PTR(EG(function_table), function) {
		walk_instructions(walk, &function->op_array);
	}
	ZEND_HASH_FOREACH_END();
}

void xprof_visit_stack_page(xprof_visitor *walk, zend_vm_stack page)
{
	xprof_visit_block(walk, page, (size_t) ((char *) page->end - (char *) page));
}

void xprof_visit_call_stack(xprof_visitor *walk)
{
	const zend_vm_stack lists[] = {EG(vm_stack), XPROF_SPARE_STACK_PAGES};

	for (size_t i = 0; i < XPROF_COUNT_OF(lists); i++) {
		for (zend_vm_stack page = lists[i]; page; page = page->prev) {
			xprof_visit_stack_page(walk, page);
		}
	}
}

void xprof_visit_output_buffers(xprof_visitor *walk)
{
	php_output_handler **buffers = OG(handlers).elements;

	for (int i = 0; buffers && i < OG(handlers).top; i++) {
		xprof_visit_block(walk, buffers[i]->buffer.data, buffers[i]->buffer.used);
	}
}
