/* Reading a result is more of the statement that made it. SQLite does nearly all its work then. */

#include "src/probes/io/sql.h"

typedef zend_object_iterator *iterator_maker(zend_class_entry *class, zval *object, int by_reference);

/* The classes whose `foreach` calls no method. */
enum {
	PDO_STATEMENT,
	MYSQLI_RESULT,
	CLASS_COUNT
};

/* An iterator's functions, with two of them replaced. */
typedef struct {
	zend_object_iterator_funcs functions; /* first, since the iterator points to it */
	const zend_object_iterator_funcs *originals;
	xprof_io_work (*work_of)(zend_object *object);
} iterator_kind;

static iterator_maker *original_makers[CLASS_COUNT];
ZEND_TLS iterator_kind iterator_kinds[CLASS_COUNT];

void xprof_io_fetch(const xprof_io_call *call)
{
	xprof_io_work work = xprof_io_work_of(xprof_io_object(call, 0));

	xprof_io_run(call, &work, 0);
}

void xprof_io_get_result(const xprof_io_call *call)
{
	xprof_io_work work = xprof_io_work_of(xprof_io_object(call, 0));

	xprof_io_run(call, &work, 0);
	xprof_io_remember(xprof_io_result(call), work);
}

static xprof_io_work work_of_result(zend_object *result)
{
	return xprof_io_work_of(result);
}

static void step(zend_object_iterator *iterator, bool rewinds)
{
	const iterator_kind *kind = (const iterator_kind *) iterator->funcs;
	xprof_io_work work = xprof_io_is_on() ? kind->work_of(Z_OBJ(iterator->data)) : (xprof_io_work){0};
	const xprof_io_frame frame = xprof_io_open(&(xprof_io_call){.frame = EG(current_execute_data)}, &work, 0);

	(rewinds ? kind->originals->rewind : kind->originals->move_forward)(iterator);
	xprof_io_close(frame, &work);
}

static void move_forward(zend_object_iterator *iterator)
{
	step(iterator, false);
}

static void rewind_iterator(zend_object_iterator *iterator)
{
	step(iterator, true);
}

/* PDO fetches the first row as it makes the iterator. */
static zend_object_iterator *make_iterator(int which, zend_class_entry *class, zval *object, int by_reference)
{
	iterator_kind *kind = &iterator_kinds[which];

	if (!xprof_io_is_on()) {
		return original_makers[which](class, object, by_reference);
	}
	kind->work_of = which == PDO_STATEMENT ? xprof_io_pdo_work_of : work_of_result;

	xprof_io_work work = kind->work_of(Z_OBJ_P(object));
	const xprof_io_frame frame = xprof_io_open(&(xprof_io_call){.frame = EG(current_execute_data)}, &work, 0);
	zend_object_iterator *iterator = original_makers[which](class, object, by_reference);

	xprof_io_close(frame, &work);
	if (iterator && !kind->originals) {
		kind->originals = iterator->funcs;
		kind->functions = *iterator->funcs;
		kind->functions.move_forward = move_forward;
		kind->functions.rewind = kind->originals->rewind ? rewind_iterator : NULL;
	}
	if (iterator && iterator->funcs == kind->originals && Z_TYPE(iterator->data) == IS_OBJECT) {
		iterator->funcs = &kind->functions;
	}
	return iterator;
}

static zend_object_iterator *make_pdo_iterator(zend_class_entry *class, zval *object, int by_reference)
{
	return make_iterator(PDO_STATEMENT, class, object, by_reference);
}

static zend_object_iterator *make_mysqli_iterator(zend_class_entry *class, zval *object, int by_reference)
{
	return make_iterator(MYSQLI_RESULT, class, object, by_reference);
}

static void replace_maker(int which, const char *name, iterator_maker *maker)
{
	zend_class_entry *class = zend_hash_str_find_ptr(CG(class_table), name, strlen(name));

	if (class && class->type == ZEND_INTERNAL_CLASS && class->get_iterator) {
		original_makers[which] = class->get_iterator;
		class->get_iterator = maker;
	}
}

void xprof_io_fetch_install(void)
{
	replace_maker(PDO_STATEMENT, "pdostatement", make_pdo_iterator);
	replace_maker(MYSQLI_RESULT, "mysqli_result", make_mysqli_iterator);
}
