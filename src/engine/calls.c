#include "src/engine/calls.h"

void xprof_calls_close_abandoned(const zend_execute_data *caller)
{
	/* A bailout leaves the VM's stack empty, so the first code to run after one has only builtins beneath it. */
	for (; caller; caller = caller->prev_execute_data) {
		if (caller == xprof_rec.top->frame || (caller->func && ZEND_USER_CODE(caller->func->type))) {
			return;
		}
	}
	xprof_recorder_unwind(xprof_rec.config.max_depth);
}

/*
 * A key for a closure or a resumed generator, which must not match the call that creates it; or NULL. With the scope
 * it fixes the name. Opcache's opcodes last for the request, and so does a run-time cache that is not on the heap.
 */
static zend_always_inline const void *key_of_unusual(const zend_execute_data *call)
{
	const zend_op_array *code = &call->func->op_array;

	if (code->type != ZEND_USER_FUNCTION || (code->fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
		return NULL;
	}
	if (!code->refcount && xprof_function_is_closure(call->func)) {
		return code->opcodes;
	}
	return code->cache_size && !(code->fn_flags & ZEND_ACC_HEAP_RT_CACHE) ? call->run_time_cache : NULL;
}

static zend_always_inline bool open_unusual(const zend_execute_data *call)
{
	if (xprof_call_creates_generator(call)) {
		return false;
	}
	const void *key = key_of_unusual(call);
	xprof_node *node;

	if (key && xprof_recorder_predict(key, &node) && node->symbol->scope == call->func->common.scope) {
		xprof_recorder_push(node, call);
		return true;
	}
	xprof_symbol *symbol = xprof_symbol_of_function(call->func);
	if (symbol->ignored) {
		return false;
	}
	symbol->scope = call->func->common.scope;
	return xprof_recorder_open(symbol, key, call, 1);
}

bool xprof_call_open(const zend_execute_data *call)
{
	const zend_function *function = call->func;

	if (UNEXPECTED(!xprof_rec.recording)) {
		return false;
	}
	if (UNEXPECTED(CG(unclean_shutdown))) {
		xprof_calls_close_abandoned(call->prev_execute_data);
	}
	if (function->common.fn_flags & (ZEND_ACC_GENERATOR | ZEND_ACC_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE)) {
		return open_unusual(call);
	}
	/* eval() code was counted when it was compiled. */
	return xprof_recorder_open(xprof_symbol_of_function(function), xprof_function_lasts(function) ? function : NULL,
		call, function->type != ZEND_EVAL_CODE);
}
