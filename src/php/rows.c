#include "src/php/rows.h"

#include "Zend/zend_interfaces.h"
#include "src/engine/headroom.h"
#include "src/php/edges.h"
#include "src/php/profile_class.h"
#include "src/profile/stacks.h"

/* It refers to nothing that could lead back to it, so the cycle collector need not look inside. */
typedef struct {
	zend_object *owner;
	const xprof_profile *profile;
	xprof_rows_kind kind;
	xprof_stacks stacks;
	uint32_t count;
	zend_object std;
} rows_object;

typedef struct {
	zend_object_iterator base; /* its data is the rows */
	uint32_t position;
	zval row; /* undefined until it is asked for */
} rows_iterator;

static zend_class_entry *rows_class;
static zend_object_handlers handlers;

static zend_string *id_key, *parent_key, *name_key, *at_key, *node_key;

static rows_object *unwrap(zend_object *object)
{
	return (rows_object *) ((char *) object - XtOffsetOf(rows_object, std));
}

static void add_number(zval *row, zend_string *key, int64_t number)
{
	zval value;

	ZVAL_LONG(&value, (zend_long) number);
	zend_hash_add_new(Z_ARRVAL_P(row), key, &value);
}

static void make_node(const rows_object *rows, uint32_t id, zval *row)
{
	const xprof_tree_node *node = &rows->stacks.nodes[id];
	xprof_text name = rows->profile->functions[node->function].name;
	zval value;

	add_number(row, id_key, id);
	if (id == XPROF_MAIN) {
		zend_hash_add_empty_element(Z_ARRVAL_P(row), parent_key);
	} else {
		add_number(row, parent_key, node->parent);
	}
	ZVAL_STRINGL(&value, name.bytes, name.length);
	zend_hash_add_new(Z_ARRVAL_P(row), name_key, &value);
	xprof_costs_to_array(rows->profile, &node->costs, row);
}

static void make_sample(const xprof_sample *sample, zval *row)
{
	add_number(row, at_key, xprof_metric_public_value(XPROF_WT, sample->at_ns));
	add_number(row, node_key, sample->node);
	add_number(row, xprof_metric_key(XPROF_WT), xprof_metric_public_value(XPROF_WT, sample->wall_ns));
}

static int is_valid(zend_object_iterator *base)
{
	return ((rows_iterator *) base)->position < unwrap(Z_OBJ(base->data))->count ? SUCCESS : FAILURE;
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
		if (rows->kind == XPROF_ROWS_NODES) {
			make_node(rows, iterator->position, &iterator->row);
		} else {
			make_sample(&rows->profile->samples[iterator->position], &iterator->row);
		}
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

	xprof_stacks_free(&rows->stacks);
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
	handlers = std_object_handlers;
	handlers.offset = XtOffsetOf(rows_object, std);
	handlers.free_obj = free_rows;
	handlers.clone_obj = NULL;
	handlers.compare = xprof_compare_identity;

	id_key = zend_string_init_interned(ZEND_STRL("id"), true);
	parent_key = zend_string_init_interned(ZEND_STRL("parent"), true);
	name_key = zend_string_init_interned(ZEND_STRL("name"), true);
	at_key = zend_string_init_interned(ZEND_STRL("at_us"), true);
	node_key = zend_string_init_interned(ZEND_STRL("node"), true);
}

void xprof_rows_create(zend_object *owner, xprof_rows_kind kind, zval *object)
{
	const xprof_profile *profile = xprof_profile_of_object(owner);

	if (!profile) {
		return;
	}
	xprof_headroom headroom = xprof_headroom_begin();
	object_init_ex(object, rows_class);
	rows_object *rows = unwrap(Z_OBJ_P(object));
	GC_ADDREF(owner);
	rows->owner = owner;
	rows->profile = profile;
	rows->kind = kind;
	if (kind == XPROF_ROWS_SAMPLES) {
		rows->count = profile->sample_count;
	} else if (xprof_stacks_get(&rows->stacks, profile)) {
		rows->count = rows->stacks.count;
	} else {
		xprof_throw_out_of_memory();
	}
	xprof_headroom_end(headroom);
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
	RETURN_LONG(unwrap(Z_OBJ_P(ZEND_THIS))->count);
}
