#include "src/engine/jit_builtins.h"

#include "Zend/zend_extensions.h"
#include "src/engine/calls.h"
#include "src/engine/pin.h"

static int slot;

/* Copies of a builtin, in a closure or a subclass, carry the slot along. */
static void run_original(zend_execute_data *call, zval *result)
{
	((zif_handler) call->func->internal_function.reserved[slot])(call, result);
}

static ZEND_NAMED_FUNCTION(wrapper)
{
	const xprof_call begun = xprof_recorder_is_tracing() ? xprof_call_begin(execute_data) : (xprof_call){0};

	if (xprof_pin_is_held) {
		xprof_pin_guard(execute_data, return_value, run_original);
	} else {
		run_original(execute_data, return_value);
	}
	xprof_call_end(&begun, 0);
}

bool xprof_jit_builtin_is_wrapped(const zend_function *builtin)
{
	/* A closure has a handler of the engine's, which calls the copied one. */
	return builtin->internal_function.handler == wrapper
		|| ((builtin->common.fn_flags & ZEND_ACC_CLOSURE) && builtin->internal_function.reserved[slot]);
}

static void wrap_all(HashTable *functions)
{
	zend_function *function;

	ZEND_HASH_FOREACH_PTR(functions, function) {
		zend_internal_function *builtin = &function->internal_function;

		if (function->type == ZEND_INTERNAL_FUNCTION && builtin->handler && builtin->handler != wrapper) {
			builtin->reserved[slot] = (void *) builtin->handler;
			builtin->handler = wrapper;
		}
	}
	ZEND_HASH_FOREACH_END();
}

bool xprof_jit_builtins_startup(void)
{
	slot = zend_get_resource_handle("xprof");
	return slot >= 0;
}

void xprof_jit_builtins_wrap(void)
{
	zend_class_entry *class;

	wrap_all(CG(function_table));
	ZEND_HASH_FOREACH_PTR(CG(class_table), class) {
		wrap_all(&class->function_table);
	}
	ZEND_HASH_FOREACH_END();
}
