#include "src/probes/io/bindings.h"

#include "src/probes/io/repeats.h"
#include "src/probes/io/sql_values.h"
#include "src/probes/io/state.h"

/* With more than this, an execution is taken to differ from every other. */
#define MAX_BINDINGS 64
#define FIRST_CAPACITY 4

struct xprof_io_binding {
	uint64_t placeholder;
	uint64_t hash;
	const zend_reference *variable; /* or NULL */
};

static void forget(const zend_object *statement)
{
	xprof_io_state *state = xprof_io_state_of(statement);

	xprof_io.bindings.changes++;
	if (state) {
		state->bound.count = 0;
		state->bound.is_known = false;
	}
}

void xprof_io_run_preparing(
	const xprof_io_call *call, xprof_io_work *work, const zend_object *statement, unsigned calls)
{
	const uint64_t recording = xprof_io.recording;

	forget(statement);
	xprof_io.bindings.open_prepares++;
	const bool succeeded = xprof_io_run(call, work, calls);

	xprof_io.bindings.open_prepares -= recording == xprof_io.recording;
	statement = statement ? statement : xprof_io_result(call);
	forget(statement);

	xprof_io_state *state = succeeded ? xprof_io_state_of(statement) : NULL;

	if (state) {
		state->work = *work;
		state->bound.is_known = true;
	}
	if (succeeded && calls) {
		xprof_io_repeats_count(work);
	}
}

static bool has_room(xprof_io_bindings *bound)
{
	if (bound->count < bound->capacity) {
		return true;
	}
	const uint32_t capacity = MAX(FIRST_CAPACITY, bound->capacity * 4);
	struct xprof_io_binding *items =
		capacity <= MAX_BINDINGS ? xprof_store_alloc(xprof_recorder_store(), capacity * sizeof(*items)) : NULL;

	if (items && bound->count) {
		memcpy(items, bound->items, bound->count * sizeof(*items));
	}
	bound->items = items ? items : bound->items;
	bound->capacity = items ? capacity : bound->capacity;
	return items != NULL;
}

static void bind_value(xprof_io_bindings *bound, uint64_t placeholder, const zval *value)
{
	uint32_t index = 0;

	/* A name and a number may mean the same placeholder. */
	if (bound->count
		&& xprof_io_placeholder_is_named(bound->items[0].placeholder) != xprof_io_placeholder_is_named(placeholder)) {
		bound->count = 0;
		bound->is_known = false;
	}
	while (index < bound->count && bound->items[index].placeholder != placeholder) {
		index++;
	}
	if (index == bound->count && !has_room(bound)) {
		bound->is_known = false;
		return;
	}
	bound->count = MAX(bound->count, index + 1);
	bound->items[index] = Z_ISREF_P(value)
		? (struct xprof_io_binding){placeholder, 0, Z_REF_P(value)}
		: (struct xprof_io_binding){placeholder, xprof_io_hash_value(0, value), NULL};
}

/*
 * Letting go of the old value can run a destructor, and a conversion __toString(). Either may use the statement, so
 * meanwhile it has no bindings here. NULL if the call failed, or the statement was bound or prepared inside it.
 */
static xprof_io_bindings *pass_unbound(const xprof_io_call *call)
{
	const zend_object *statement = xprof_io_object(call, 0);
	xprof_io_state *state = xprof_io_state_of(statement);
	const xprof_io_bindings before = state ? state->bound : (xprof_io_bindings){0};
	const uint64_t recording = xprof_io.recording;

	forget(statement);
	const uint64_t changes = xprof_io.bindings.changes;

	if (!xprof_io_pass(call) || !state || recording != xprof_io.recording || changes != xprof_io.bindings.changes) {
		forget(statement);
		return NULL;
	}
	state->bound = before;
	return &state->bound;
}

void xprof_io_bind_one(const xprof_io_call *call)
{
	xprof_io_bindings *bound = pass_unbound(call);
	const zval *which = xprof_io_operand(call, 1);

	if (bound && Z_TYPE_P(which) == IS_STRING) {
		bind_value(bound, xprof_io_placeholder_named(xprof_text_of_zstr(Z_STR_P(which))), xprof_io_operand(call, 2));
	} else if (bound && Z_TYPE_P(which) == IS_LONG) {
		bind_value(bound, (uint32_t) Z_LVAL_P(which), xprof_io_operand(call, 2));
	} else {
		forget(xprof_io_object(call, 0));
	}
}

void xprof_io_bind_all(const xprof_io_call *call)
{
	xprof_io_bindings *bound = pass_unbound(call);

	if (bound) {
		bound->count = 0;
		bound->is_known = true;
	}
	for (uint32_t number = 1; bound && bound->is_known && !Z_ISUNDEF_P(xprof_io_operand(call, number + 1)); number++) {
		bind_value(bound, number, xprof_io_operand(call, number + 1));
	}
}

void xprof_io_unbind(const xprof_io_call *call)
{
	xprof_io_bindings *bound = pass_unbound(call);

	if (bound) {
		bound->count = 0;
		bound->is_known = true;
	}
}

static void add_given(xprof_io_work *work, const zend_array *given)
{
	const zend_string *name;
	const zval *value;
	uint64_t number = 0;

	ZEND_HASH_FOREACH_STR_KEY_VAL((zend_array *) given, name, value) {
		number++;
		xprof_io_add_bound(
			work, name ? xprof_io_placeholder_named(xprof_text_of_zstr(name)) : number, xprof_io_hash_value(0, value));
	}
	ZEND_HASH_FOREACH_END();
}

static void add_remembered(xprof_io_work *work, const xprof_io_bindings *bound)
{
	/* PDO runs a new statement's constructor, while its id still has the bindings of one that is gone. */
	const bool is_safe = !xprof_io.bindings.open_prepares;

	for (uint32_t i = 0; is_safe && i < bound->count; i++) {
		const struct xprof_io_binding *binding = &bound->items[i];

		xprof_io_add_bound(work, binding->placeholder,
			binding->variable ? xprof_io_hash_value(0, &binding->variable->val) : binding->hash);
	}
	work->values.all += is_safe && bound->is_known ? 0 : xprof_io_hash_word(0, xprof_io_serial());
}

bool xprof_io_run_bound(const xprof_io_call *call, xprof_io_work *work, const zend_object *statement, const zval *given)
{
	const bool is_given = given && Z_TYPE_P(given) == IS_ARRAY;

	/* They replace those that were bound. */
	if (is_given) {
		forget(statement);
	}
	if (!xprof_io_run(call, work, 1)) {
		return false;
	}
	const xprof_io_state *state = is_given ? NULL : xprof_io_state_of(statement);
	xprof_io_work execution = *work;

	if (is_given) {
		forget(statement);
		add_given(&execution, Z_ARRVAL_P(given));
	} else if (state) {
		add_remembered(&execution, &state->bound);
	}
	xprof_io_repeats_count(&execution);
	return true;
}
