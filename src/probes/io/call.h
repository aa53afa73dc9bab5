/* One call of a builtin whose handler was replaced, and the helpers that all drivers use to give it a frame. */

#ifndef XPROF_PROBES_IO_CALL_H
#define XPROF_PROBES_IO_CALL_H

#include "src/probes/io/values.h"
#include "src/probes/named_frames.h"

typedef struct {
	zend_execute_data *frame;
	zval *result;
	zif_handler original;
	bool names_frame; /* the hooks gave the call no frame, and xprof_io_open() is to give it one */
} xprof_io_call;

/* Runs the call, exactly once. The program's code can run inside it, and may end the recording or start another. */
typedef void xprof_io_runner(const xprof_io_call *call);

static zend_always_inline bool xprof_io_is_on(void)
{
	return xprof_recorder_has(XPROF_FLAG_IO) && xprof_details_are_wanted();
}

/*
 * Operand 0 is $this of a method and the first argument of a function, so that mysqli's two styles are alike.
 * One that was not passed is IS_UNDEF. Types are unchecked until the original handler has run.
 */
const zval *xprof_io_operand(const xprof_io_call *call, uint32_t index);

/* The operand if it is an object, or else NULL. */
zend_object *xprof_io_object(const xprof_io_call *call, uint32_t index);

/* Likewise for what the call has returned. */
static inline zend_object *xprof_io_result(const xprof_io_call *call)
{
	return Z_TYPE_P(call->result) == IS_OBJECT ? Z_OBJ_P(call->result) : NULL;
}

/* Runs the original handler. True if it succeeded, and XPROF_FLAG_IO is being recorded when it returns. */
bool xprof_io_pass(const xprof_io_call *call);

/* Whether `PDO::query#SELECT ?` takes the place of `PDO::query`, and does not lie beneath it. */
bool xprof_io_renames_builtins(void);

/* One statement or request. It is handed on from prepare to execute to fetch, so that all their time adds up. */
typedef struct {
	xprof_detail *detail; /* NULL for no frame */
	uint32_t backtrace;   /* of its latest execution, which gets the time of all that follows; 0 before the first */
	bool awaits_columns;  /* see sqlite_columns.h. The statement is operand 1 of the call that runs it */
	uint64_t early_ticks; /* the time until then, which that one gets too */
	xprof_io_values values;
} xprof_io_work;

/* For an operand that should be SQL. It is never cast to a string, which could run PHP code. */
xprof_io_work xprof_io_statement(const zval *statement, xprof_sql_dialect dialect, const zend_object *connection);

/* A number for what this object is connected to. Its id would not do, as PHP uses that again. 0 for NULL. */
uint64_t xprof_io_connection(const zend_object *object);

typedef struct {
	bool is_open;
	uint64_t recording; /* changes when one ends */
	uint64_t start_ticks;
} xprof_io_frame;

/* Whether the call is to open a frame for this detail, which may be NULL. */
bool xprof_io_has_frame(const xprof_io_call *call, const xprof_detail *detail);

/* Gives the work the backtrace of a new execution, which has a frame. */
void xprof_io_count(const xprof_io_call *call, xprof_io_work *work);

/* Opens that frame, if any, and counts `calls` (0 or 1). */
xprof_io_frame xprof_io_open(const xprof_io_call *call, xprof_io_work *work, unsigned calls);

/* Empties the work if its recording has ended meanwhile. */
void xprof_io_close(xprof_io_frame frame, xprof_io_work *work);

/* Runs the original handler inside such a frame. Returns what xprof_io_pass() does. */
bool xprof_io_run(const xprof_io_call *call, xprof_io_work *work, unsigned calls);

/* The code of that frame. */
xprof_code xprof_io_code(const xprof_io_call *call, xprof_detail *detail);

/* bindings.c's. */
typedef struct {
	struct xprof_io_binding *items;
	uint32_t count;
	uint32_t capacity;
	bool is_known; /* there are no others */
} xprof_io_bindings;

/* What the recording has seen of a statement, a result, a connection or a curl handle. */
typedef struct {
	const zend_class_entry *class;
	xprof_io_work work; /* what it was last given to run, or is the result of */
	uint64_t connection;
	xprof_io_bindings bound;

	/* A curl handle. */
	uint64_t headers; /* hashes of the options, besides the URL, that tell one request from another */
	uint64_t other_options;
	const char *method;        /* as its options imply; NULL if unknown */
	const char *custom_method; /* overrides that */

	/* A connection to Redis. */
	bool is_in_pipeline;
	bool is_in_transaction;
} xprof_io_state;

/*
 * The state of an object, all zero at first; NULL without an object or a recording. It is kept by the object's id,
 * which PHP uses again, so a call that creates such an object must use xprof_io_new_state().
 */
xprof_io_state *xprof_io_state_of(const zend_object *object);
xprof_io_state *xprof_io_new_state(const zend_object *object);

/* The object's work; empty without a state. */
xprof_io_work xprof_io_work_of(const zend_object *object);
void xprof_io_remember(const zend_object *object, xprof_io_work work);

/* The same as xprof_io_state_of() for a table of other things, of this size. It does not look at the class. */
void *xprof_io_entry_of(xprof_table *table, const zend_object *object, size_t bytes);

#endif
