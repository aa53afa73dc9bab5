#include "src/engine/locals.h"

#include "Zend/zend_generators.h"
#include "src/base/layouts.h"
#include "src/record/recorder.h"

#define FIRST_CAPACITY 64

/* Lists that have grown past this many values are not kept. */
#define KEPT_CAPACITY 512

typedef struct {
	zend_refcounted **items;
	size_t count;
	size_t capacity;
} value_list;

ZEND_TLS struct {
	value_list lowered; /* their counts are to be put back */
	value_list dying;   /* their contents are still to be followed */
	zend_mm_heap *heap;
	size_t bytes;
	bool was_opaque; /* `bytes` may be too low */
} walk;

static zend_never_inline bool grow(value_list *list)
{
	const size_t capacity = MAX(FIRST_CAPACITY, list->capacity * 2);
	zend_refcounted **items = realloc(list->items, capacity * sizeof(zend_refcounted *));

	if (!items) {
		walk.was_opaque = true;
		return false;
	}
	*list = (value_list){items, list->count, capacity};
	return true;
}

static zend_always_inline bool push(value_list *list, zend_refcounted *value)
{
	if (UNEXPECTED(list->count == list->capacity) && !grow(list)) {
		return false;
	}
	list->items[list->count++] = value;
	return true;
}

/* Takes away one reference. An object's GC_PERSISTENT means something else. */
static zend_always_inline void drop(void *pointer)
{
	zend_refcounted *value = pointer;

	if (UNEXPECTED(GC_FLAGS(value) & (GC_IMMUTABLE | GC_PERSISTENT)) && GC_TYPE(value) != IS_OBJECT) {
		return;
	}
	if (GC_REFCOUNT(value) == 1) {
		push(&walk.dying, value);
	} else if (push(&walk.lowered, value)) {
		GC_DELREF(value);
	}
}

static zend_always_inline void drop_values(const zval *values, size_t count)
{
	for (const zval *value = values; value < values + count; value++) {
		if (Z_REFCOUNTED_P(value)) {
			drop(Z_COUNTED_P(value));
		}
	}
}

static void drop_elements(HashTable *table)
{
	const bool has_counted_keys = !HT_HAS_STATIC_KEYS_ONLY(table);
	zend_string *key;
	const zval *value;

	ZEND_HASH_FOREACH_STR_KEY_VAL(table, key, value) {
		drop_values(value, 1);
		if (has_counted_keys && key) {
			drop(key);
		}
	}
	ZEND_HASH_FOREACH_END();
}

static void add_block(void *block)
{
	walk.bytes += zend_mm_block_size(walk.heap, block);
	/* A huge block also has a record in a list, and all of those are of one size. */
	if (UNEXPECTED((uintptr_t) block % ZEND_MM_CHUNK_SIZE == 0)) {
		walk.bytes += zend_mm_block_size(walk.heap, (void *) xprof_heap_huge_blocks(xprof_heap_first_chunk(walk.heap)));
	}
}

/* $this is not among these: the caller of a method lets go of that. */
static zend_always_inline void drop_variables(zend_execute_data *frame)
{
	const zend_op_array *code = &frame->func->op_array;
	const uint32_t info = ZEND_CALL_INFO(frame);

	drop_values(ZEND_CALL_VAR_NUM(frame, 0), code->last_var);
	if (info & ZEND_CALL_CLOSURE) {
		drop(ZEND_CLOSURE_OBJECT(frame->func));
	}
	if (UNEXPECTED(info & ZEND_CALL_FREE_EXTRA_ARGS)) {
		drop_values(ZEND_CALL_VAR_NUM(frame, code->last_var + code->T), ZEND_CALL_NUM_ARGS(frame) - code->num_args);
	}
	if (UNEXPECTED(info & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS)) {
		drop(frame->extra_named_params);
	}
	if (UNEXPECTED(info & ZEND_CALL_HAS_SYMBOL_TABLE)) {
		drop_elements(frame->symbol_table);
	}
}

/* Those that are in use at this opcode, as the array of a `foreach` is. */
static void drop_temporaries(zend_execute_data *frame, const zend_op *opline)
{
	const zend_op_array *code = &frame->func->op_array;

	/* In these cases PHP may have freed some already. */
	if (opline < code->opcodes || opline >= code->opcodes + code->last || (code->fn_flags & ZEND_ACC_HAS_FINALLY_BLOCK)
		|| opline->opcode == ZEND_FREE || opline->opcode == ZEND_FE_FREE) {
		return;
	}
	const uint32_t position = (uint32_t) (opline - code->opcodes);

	for (const zend_live_range *range = code->live_range; range < code->live_range + code->last_live_range; range++) {
		const uint32_t kind = range->var & ZEND_LIVE_MASK;

		if (range->start <= position && position < range->end && kind != ZEND_LIVE_SILENCE && kind != ZEND_LIVE_ROPE) {
			drop_values(ZEND_CALL_VAR(frame, range->var & ~ZEND_LIVE_MASK), 1);
		}
	}
}

/* A generator's frame is on the heap, and has a reference of its own to $this. */
static void drop_generator_frame(zend_execute_data *frame)
{
	add_block(frame);
	if (ZEND_CALL_INFO(frame) & ZEND_CALL_RELEASE_THIS) {
		drop(Z_OBJ(frame->This));
	}
}

static void follow_generator(const zend_generator *generator)
{
	drop_values(&generator->value, 1);
	drop_values(&generator->key, 1);
	drop_values(&generator->retval, 1);
	drop_values(&generator->values, 1);
	if (generator->node.parent) {
		drop(&generator->node.parent->std);
	}
	if (generator->execute_data) {
		drop_variables(generator->execute_data);
		drop_temporaries(generator->execute_data, generator->execute_data->opline - 1);
		drop_generator_frame(generator->execute_data);
	}
}

static void follow_closure(zend_object *closure)
{
	zend_op_array *code = (zend_op_array *) &zend_get_closure_method_def(closure)->op_array;
	zend_object *bound = xprof_closure_bound_object(closure);

	if (bound) {
		drop(bound);
	}
	if (code->type != ZEND_USER_FUNCTION) {
		return;
	}
	/* A first-class callable shares the static variables of the function that it names. */
	if (code->static_variables && !(code->fn_flags & ZEND_ACC_FAKE_CLOSURE)) {
		drop(ZEND_MAP_PTR_GET(code->static_variables_ptr));
	}
	if (code->fn_flags & ZEND_ACC_HEAP_RT_CACHE) {
		add_block(ZEND_MAP_PTR(code->run_time_cache));
	}
}

static void follow_object(zend_object *object)
{
	add_block((char *) object - object->handlers->offset);
	drop_values(object->properties_table, object->ce->default_properties_count);
	if (object->properties) {
		drop(object->properties);
	}
	if (object->ce == zend_ce_closure) {
		follow_closure(object);
	} else if (object->ce == zend_ce_generator) {
		follow_generator((const zend_generator *) object);
	} else {
		walk.was_opaque |= object->handlers->free_obj != zend_object_std_dtor;
	}
}

static void follow(zend_refcounted *value)
{
	if (GC_TYPE(value) == IS_OBJECT) {
		follow_object((zend_object *) value);
		return;
	}
	add_block(value);
	if (GC_TYPE(value) == IS_ARRAY && !(HT_FLAGS((HashTable *) value) & HASH_FLAG_UNINITIALIZED)) {
		add_block(HT_GET_DATA_ADDR((HashTable *) value));
		drop_elements((HashTable *) value);
	} else if (GC_TYPE(value) == IS_REFERENCE) {
		drop_values(&((zend_reference *) value)->val, 1);
	}
	walk.was_opaque |= GC_TYPE(value) == IS_RESOURCE;
}

/* Whether the allocator can be asked for a block's size. xprof's own handlers pass every block on unchanged. */
static bool is_on_zend_heap(void)
{
	return !xprof_layouts_refusal()
		&& (is_zend_mm()
			|| (xprof_recorder_has(XPROF_FLAG_ALLOC | XPROF_FLAG_HEAP) && xprof_heap_first_chunk(zend_mm_get_heap())));
}

static zend_never_inline size_t add_up(zend_execute_data *frame, bool ends_generator)
{
	if (!is_on_zend_heap()) {
		walk.was_opaque = true;
		walk.dying.count = 0;
		return 0;
	}
	walk.heap = zend_mm_get_heap();

	/* A heap with handlers does not tell sizes. */
	xprof_heap_fields *fields = (xprof_heap_fields *) walk.heap;
	const int had_handlers = fields->has_handlers;

	fields->has_handlers = 0;
	if (ends_generator) {
		drop_generator_frame(frame);
	}
	while (walk.dying.count) {
		follow(walk.dying.items[--walk.dying.count]);
	}
	fields->has_handlers = had_handlers;
	return walk.bytes;
}

void xprof_locals_forget(void)
{
	free(walk.lowered.items);
	free(walk.dying.items);
	walk.lowered = walk.dying = (value_list){0};
}

size_t xprof_locals_bytes_to_free(zend_execute_data *frame, zval *result)
{
	const zend_generator *generator =
		ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR ? (const zend_generator *) frame->return_value : NULL;
	const zval *variables = ZEND_CALL_VAR_NUM(frame, 0);
	zend_refcounted *kept = NULL;

	/* The variables of a generator that yields stay, and so do those of a call that bailed out. */
	if ((generator && result == &generator->value) || (!result && (!EG(exception) || CG(unclean_shutdown)))) {
		return 0;
	}
	walk.bytes = 0;
	/* The JIT passes a returned variable itself, before the caller has its copy. */
	if (result >= variables && result < variables + frame->func->op_array.last_var) {
		ZVAL_DEREF(result);
		kept = frame->return_value && Z_REFCOUNTED_P(result) ? Z_COUNTED_P(result) : NULL;
	} else if (result && !frame->return_value) {
		drop_values(result, 1);
	} else if (!result && frame->opline->opcode == ZEND_HANDLE_EXCEPTION) {
		drop_temporaries(frame, EG(opline_before_exception));
	}
	if (kept) {
		GC_ADDREF(kept);
	}
	drop_variables(frame);

	const size_t bytes = walk.dying.count || generator ? add_up(frame, generator != NULL) : 0;

	while (walk.lowered.count) {
		GC_ADDREF(walk.lowered.items[--walk.lowered.count]);
	}
	if (kept) {
		GC_DELREF(kept);
	}
	if (UNEXPECTED(walk.lowered.capacity + walk.dying.capacity > KEPT_CAPACITY)) {
		xprof_locals_forget();
	}
	return bytes;
}

void xprof_locals_after_return(void)
{
	if (UNEXPECTED(walk.was_opaque)) {
		walk.was_opaque = false;
		xprof_recorder_watch_for_frees(walk.bytes);
	}
}
