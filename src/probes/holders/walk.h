/*
 * Reads PHP's values: what each one points to, under which name, and which blocks are its own. It only ever reads.
 *
 * The same value gives the same calls in the same order each time, which the two passes over the heap rely on.
 */

#ifndef XPROF_PROBES_HOLDERS_WALK_H
#define XPROF_PROBES_HOLDERS_WALK_H

#include "src/probes/holders/blocks.h"

typedef enum {
	XPROF_STEP_NONE,     /* through a reference */
	XPROF_STEP_ELEMENT,  /* [*] */
	XPROF_STEP_KEY,      /* [*] too, but no value of its own */
	XPROF_STEP_LABEL,    /* the name, as it is */
	XPROF_STEP_GLOBAL,   /* $name */
	XPROF_STEP_STATIC,   /* Class::$name */
	XPROF_STEP_CONSTANT, /* Class::NAME, or NAME */
	XPROF_STEP_PROPERTY, /* ->name */
	XPROF_STEP_VARIABLE, /* function()::$name, or function()::{name} */
	XPROF_STEP_INSTANCE, /* ->{Class} */
} xprof_step_kind;

/* One step of a path. Its name comes from the program's source, and never from its data. */
typedef struct {
	xprof_step_kind kind;
	const char *name;
	const zend_class_entry *class;
	const zend_function *function;
	bool is_running;  /* a variable of a call that is under way */
	bool is_presumed; /* references to the object that the walk cannot find are those of C code on this stack */
} xprof_step;

#define XPROF_STEP(step_kind, ...) (&(xprof_step){.kind = XPROF_STEP_##step_kind, __VA_ARGS__})
#define XPROF_LABEL(text) XPROF_STEP(LABEL, .name = (text))

typedef struct xprof_visitor xprof_visitor;

struct xprof_visitor {
	void (*on_value)(xprof_visitor *walk, zend_refcounted *value, const xprof_step *step);
	void (*on_block)(xprof_visitor *walk, const void *block, size_t bytes); /* or NULL */
	xprof_heap_map map;
	bool after_fatal_error; /* an object may have been left half made */
	bool failed;            /* memory ran out */
};

/* ---- values.c ---- */

/* Reports what the value holds, and its own blocks. */
void xprof_visit_contents(xprof_visitor *walk, zend_refcounted *value);

/* Each reports the value, if it is a valid one on the heap. */
void xprof_visit_value(xprof_visitor *walk, const zval *value, const xprof_step *step);
void xprof_visit_object(xprof_visitor *walk, zend_object *object, const xprof_step *step);
void xprof_visit_counted(xprof_visitor *walk, void *value, uint8_t type, const xprof_step *step);
void xprof_visit_values(xprof_visitor *walk, const zval *values, size_t count, const xprof_step *step);

/* Reports the block as the current value's own. Returns whether it is one, and can be read. */
bool xprof_visit_block(xprof_visitor *walk, const void *block, size_t asked_bytes);

/* The same for the buckets of a table. */
bool xprof_visit_buckets(xprof_visitor *walk, const HashTable *table);

/* Reports the buckets of a table, and its keys and values. */
void xprof_visit_table(xprof_visitor *walk, const HashTable *table, const xprof_step *step);

/* Whether the value can hold no array, object or reference. */
bool xprof_value_is_flat(xprof_visitor *walk, const zend_refcounted *value);

/* If the value is the engine's iterator over a valid object, that object; else NULL. */
const zend_object *xprof_object_iterated_by(xprof_visitor *walk, zend_refcounted *value);

/* ---- objects.c ---- */

void xprof_visit_object_contents(xprof_visitor *walk, zend_object *object);

/* Whether an object can be read although nothing is known to point to it. */
bool xprof_object_is_whole(const xprof_visitor *walk, const zend_object *object);

/* Whether it is the engine's wrapper for the state of a `foreach`, which the program never sees. */
static inline bool xprof_object_is_iterator(zend_object *object)
{
	zval value;

	ZVAL_OBJ(&value, object);
	return zend_iterator_unwrap(&value) != NULL;
}

/* ---- streams.c ---- */

void xprof_visit_resource(xprof_visitor *walk, const zend_resource *resource);
void xprof_visit_stream(xprof_visitor *walk, php_stream *stream);

/* ---- containers.c ---- */

/* What an object of a builtin class holds besides its properties. */
void xprof_visit_container(xprof_visitor *walk, zend_object *object);

/* Reports what a lazy object is waiting with, or stands for. Returns whether that has covered its properties. */
bool xprof_visit_lazy(xprof_visitor *walk, zend_object *object);

/* ---- frames.c ---- */

/*
 * The frames from `top` down to `bottom`, and their pages, for a suspended fiber; or with NULL, those of the running
 * stack. The variables of a generator are its object's.
 */
void xprof_visit_stack(xprof_visitor *walk, zend_execute_data *top, const zend_execute_data *bottom);

/* The operation that a frame is at. NULL for a builtin, and if the frame may have got further than it says. */
const zend_op *xprof_exact_op(const zend_execute_data *frame);

void xprof_visit_frame(xprof_visitor *walk, zend_execute_data *frame, bool is_running);

/*
 * A table of variables. `step` lacks only the name. `unnamed` is for those that the program named at run time, and NULL
 * if it cannot have.
 */
void xprof_visit_variables(xprof_visitor *walk, const HashTable *table, xprof_step step, const xprof_step *unnamed);

/* The `static` variables of a function, which for a closure include those that it captured. */
void xprof_visit_statics(xprof_visitor *walk, const zend_function *function);

/* Whether this key is an identifier from the program's source. */
bool xprof_is_source_name(const zend_string *key);

/* ---- unfinished.c: what a frame holds in the middle of an expression ---- */

/* The calls whose arguments are still being worked out. The frame's place must be exact. */
void xprof_visit_pending_calls(xprof_visitor *walk, const zend_execute_data *frame, xprof_step step);

/* What the C code around a frame may hold: an object that is being iterated, or whose method it has called. */
void xprof_visit_held_by_c(xprof_visitor *walk, const zend_execute_data *frame);

/* ---- roots.c ---- */

void xprof_roots_startup(void);
void xprof_visit_roots(xprof_visitor *walk);

/* Whether this entry of the class table is the one for a finished class of the program's. */
bool xprof_is_declared_class(const Bucket *entry);

/* ---- engine_memory.c: blocks that belong to no value ---- */

void xprof_visit_code(xprof_visitor *walk);
void xprof_visit_stack_page(xprof_visitor *walk, zend_vm_stack page);
void xprof_visit_call_stack(xprof_visitor *walk);
void xprof_visit_output_buffers(xprof_visitor *walk);

#endif
