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

bool xprof_call_open(const zend_execute_data *call)
{
	const zend_function *function = call->func;
	const uint32_t unusual = ZEND_ACC_GENERATOR | ZEND_ACC_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE;

	if (UNEXPECTED(!xprof_rec.recording)) {
		return false;
	}
	if (UNEXPECTED(CG(unclean_shutdown))) {
		xprof_calls_close_abandoned(call->prev_execute_data);
	}
	if (EXPECTED(!(function->common.fn_flags & unusual))) {
		const xprof_slot *slot = xprof_table_find(&xprof_symbols.by_address, (uintptr_t) function);

		if (EXPECTED(slot)) {
			return xprof_recorder_open((xprof_symbol *) slot->value, function, call, 1);
		}
	}
	if (xprof_call_creates_generator(call)) {
		return false;
	}
	/* These get no key. eval() code was counted when it was compiled. */
	return xprof_recorder_open(xprof_symbol_of_function(function), NULL, call, function->type != ZEND_EVAL_CODE);
}
