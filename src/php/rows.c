#include "src/php/rows.h"

#include "Zend/zend_interfaces.h"
#include "src/engine/headroom.h"
#include "src/php/edges.h"
#include "src/php/profile_class.h"

/* It refers to nothing that could lead back to it, so the cycle collector need not look inside. */
typedef struct {
	zend_object *owner;
	const xprof_rows_kind *kind;
	xprof_rows table;
	zend_object std;
} rows_object;

typedef struct {
	zend_object_iterator base; /* its data is the rows */
	uint32_t position;
	zval row; /* undefined until it is asked for */
} rows_iterator;

static zend_class_entry *rows_class;
static zend_object_handlers handlers;

static rows_object *unwrap(zend_object *object)
{
	return (rows_object *) ((char *) object - offsetof(rows_object, std));
}

static int is_valid(zend_object_iterator *base)
{
	return ((rows_iterator *) base)->position < unwrap(Z_OBJ(base->data))->table.count ? SUCCESS : FAILURE;
}

static zval *get_row(zend_object_iterator *base)
{
	rows_iterator *iterator = (rows_iterator *) base;
	const rows_object *rows = unwrap(Z_OBJ(base->data));

	if (is_valid(base) == FAILURE) {
		return &EG(uninitialized_zval);
	}
	if (Z_ISUNDEF(iterator->row)) {
		xprof_headroom headroom = xprof_headroom_begin();

		array_init(&iterator->row);
		rows->kind->make_row(&rows->table, iterator->position, &iterator->row);
		xprof_headroom_end(headroom);
	}
	return &iterator->row;
}

static void get_key(zend_object_iterator *base, zval *key)
{
	ZVAL_LONG(key, ((rows_iterator *) base)->position);
}

static void move_to(zend_object_iterator *base, uint32_t position)
{
	rows_iterator *iterator = (rows_iterator *) base;

	zval_ptr_dtor_nogc(&iterator->row);
	ZVAL_UNDEF(&iterator->row);
	iterator->position = position;
}

static void move_forward(zend_object_iterator *base)
{
	move_to(base, ((rows_iterator *) base)->position + (is_valid(base) == SUCCESS));
}

static void move_to_start(zend_object_iterator *base)
{
	move_to(base, 0);
}

static void free_iterator(zend_object_iterator *base)
{
	move_to_start(base);
	zval_ptr_dtor(&base->data);
}

static const zend_object_iterator_funcs iterator_functions = {
	.dtor = free_iterator,
	.valid = is_valid,
	.get_current_data = get_row,
	.get_current_key = get_key,
	.move_forward = move_forward,
	.rewind = move_to_start,
};

static zend_object_iterator *get_iterator(zend_class_entry *class, zval *object, int by_reference)
{
	if (by_reference) {
		zend_throw_error(NULL, "An iterator cannot be used with foreach by reference");
		return NULL;
	}
	xprof_headroom headroom = xprof_headroom_begin();
	rows_iterator *iterator = ecalloc(1, sizeof(rows_iterator));
	zend_iterator_init(&iterator->base);
	xprof_headroom_end(headroom);

	ZVAL_OBJ_COPY(&iterator->base.data, Z_OBJ_P(object));
	iterator->base.funcs = &iterator_functions;
	return &iterator->base;
}

static zend_object *create_rows(zend_class_entry *class)
{
	rows_object *rows = zend_object_alloc(sizeof(rows_object), class);

	zend_object_std_init(&rows->std, class);
	rows->std.handlers = &handlers;
	return &rows->std;
}

static void free_rows(zend_object *object)
{
	rows_object *rows = unwrap(object);

	xprof_arena_free(&rows->table.arena);
	if (rows->owner) {
		OBJ_RELEASE(rows->owner);
	}
	zend_object_std_dtor(object);
}

void xprof_rows_startup(zend_class_entry *class)
{
	rows_class = class;
	class->create_object = create_rows;
	class->get_iterator = get_iterator;
	xprof_profile_tables_startup();
	handlers = std_object_handlers;
	handlers.offset = offsetof(rows_object, std);
	handlers.free_obj = free_rows;
	handlers.clone_obj = NULL;
	handlers.compare = xprof_compare_identity;
}

void xprof_rows_return(INTERNAL_FUNCTION_PARAMETERS, const xprof_rows_kind *kind)
{
	xprof_rows table = {0};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), EX(func)->common.num_args ? "|b" : "", &table.is_precise) == FAILURE
		|| !(table.profile = xprof_profile_of(ZEND_THIS))) {
		RETURN_THROWS();
	}
	xprof_headroom headroom = xprof_headroom_begin();

	object_init_ex(return_value, rows_class);
	rows_object *rows = unwrap(Z_OBJ_P(return_value));

	rows->owner = Z_OBJ_P(ZEND_THIS);
	GC_ADDREF(rows->owner);
	rows->kind = kind;
	rows->table = table;
	kind->open(&rows->table);
	if (rows->table.arena.failed) {
		rows->table.count = 0;
		xprof_throw_out_of_memory();
	}
	xprof_headroom_end(headroom);
}

void xprof_rows_add_time(const xprof_rows *rows, zval *row, const char *key, int64_t nanoseconds)
{
	zval value = xprof_figure_to_zval(XPROF_WT, nanoseconds, rows->is_precise);

	add_assoc_zval(row, key, &value);
}

ZEND_METHOD(Xprof_Rows, __construct)
{
	zend_throw_error(NULL, "Xprof\\Rows come from Xprof\\Profile::nodes() and samples()");
}

ZEND_METHOD(Xprof_Rows, getIterator)
{
	ZEND_PARSE_PARAMETERS_NONE();
	xprof_headroom headroom = xprof_headroom_begin();
	zend_create_internal_iterator_zval(return_value, ZEND_THIS);
	xprof_headroom_end(headroom);
}

ZEND_METHOD(Xprof_Rows, count)
{
	ZEND_PARSE_PARAMETERS_NONE();
	RETURN_LONG(unwrap(Z_OBJ_P(ZEND_THIS))->table.count);
}
