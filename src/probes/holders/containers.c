/*
 * What objects of builtin classes hold.
 *
 * The large containers are read directly, which also gives the size of their storage. Others are asked through
 * `get_gc`, but only in extensions where that is known to do no more than fill a buffer and build the table of
 * properties.
 */

#include "src/probes/holders/walk.h"

#include "ext/spl/spl_directory.h"
#include "ext/spl/spl_dllist.h"
#include "ext/spl/spl_fixedarray.h"
#include "ext/spl/spl_heap.h"
#include "ext/spl/spl_observer.h"
#include "src/base/layouts.h"
#include "src/probes/holders/scratch.h"

typedef struct {
	zend_object *object;
	zval *values;
	int count;
	HashTable *table;
} answer;

static void call_get_gc(void *argument)
{
	answer *asked = argument;

	asked->table = asked->object->handlers->get_gc(asked->object, &asked->values, &asked->count);
}

/* The answer lasts until xprof_scratch_free(). */
static answer ask(xprof_visitor *walk, zend_object *object)
{
	answer asked = {.object = object};

	if (!xprof_scratch_run(call_get_gc, &asked)) {
		walk->failed = true;
		asked.count = 0;
	}
	return asked;
}

static void walk_by_asking(xprof_visitor *walk, zend_object *object, const xprof_step *step, bool values_are_a_block)
{
	HashTable *properties = object->properties;

	/* With this table, a handler builds none, and does not copy one that a cast has shared. */
	object->properties = (HashTable *) &zend_empty_array;
	const answer asked = ask(walk, object);
	object->properties = properties;

	if (!values_are_a_block || xprof_visit_block(walk, asked.values, (size_t) asked.count * sizeof(zval))) {
		xprof_visit_values(walk, asked.values, (size_t) asked.count, step);
	}
	xprof_scratch_free();
}

bool xprof_visit_lazy(xprof_visitor *walk, zend_object *object)
{
	const answer asked = ask(walk, object);

	xprof_visit_values(walk, asked.values, (size_t) asked.count, XPROF_LABEL("->{lazy}"));
	xprof_scratch_free();
	return !asked.table;
}

static void walk_list(xprof_visitor *walk, const xprof_list_fields *list)
{
	if (!xprof_visit_block(walk, list, sizeof(*list))) {
		return;
	}
	const xprof_list_item *item = list->head;

	for (int i = 0; i < list->count && xprof_visit_block(walk, item, sizeof(*item)); i++, item = item->next) {
		xprof_visit_value(walk, &item->value, XPROF_STEP(ELEMENT));
	}
}

static void walk_storage(xprof_visitor *walk, HashTable *storage)
{
	const xprof_storage_item *item;

	if (!xprof_visit_buckets(walk, storage)) {
		return;
	}
	ZEND_HASH_FOREACH_PTR(storage, item) {
		if (xprof_visit_block(walk, item, sizeof(*item))) {
			xprof_visit_object(walk, item->object, XPROF_STEP(ELEMENT));
			xprof_visit_value(walk, &item->data, XPROF_STEP(ELEMENT));
		}
	}
	ZEND_HASH_FOREACH_END();
}

static bool can_be_asked(const zend_class_entry *base)
{
	static const char *const extensions[] = {"SPL", "Reflection", "PDO", "sqlite3", "curl", "sockets", "xml"};
	const zend_module_entry *module = base->type == ZEND_INTERNAL_CLASS ? base->info.internal.module : NULL;

	for (size_t i = 0; module && i < XPROF_COUNT_OF(extensions); i++) {
		if (strcmp(module->name, extensions[i]) == 0) {
			return true;
		}
	}
	return false;
}

void xprof_visit_container(xprof_visitor *walk, zend_object *object)
{
	void *fields = (char *) object - object->handlers->offset;
	const zend_class_entry *base = object->ce;

	while (base->parent) {
		base = base->parent;
	}
	if (xprof_object_is_iterator(object)) {
		xprof_visit_value(walk, &((zend_object_iterator *) object)->data, XPROF_STEP(NONE));
	} else if (base == spl_ce_SplDoublyLinkedList) {
		walk_list(walk, *(xprof_list_fields **) fields);
	} else if (base == spl_ce_SplObjectStorage || base == spl_ce_MultipleIterator) {
		walk_storage(walk, fields);
	} else if (base == spl_ce_SplFixedArray || base == spl_ce_SplHeap || base == spl_ce_SplPriorityQueue) {
		walk_by_asking(walk, object, XPROF_STEP(ELEMENT), true);
	} else if (base->type == ZEND_INTERNAL_CLASS && zend_string_equals_literal(base->name, "WeakMap")) {
		xprof_visit_buckets(walk, fields);
	} else if (base == spl_ce_SplFileInfo && ((spl_filesystem_object *) fields)->type == SPL_FS_FILE) {
		xprof_visit_stream(walk, ((spl_filesystem_object *) fields)->u.file.stream);
	} else if (object->handlers->get_gc != zend_std_get_gc && can_be_asked(base)) {
		walk_by_asking(walk, object, XPROF_LABEL("->{internal}"), false);
	}
}
