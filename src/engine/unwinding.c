#include "src/engine/unwinding.h"

#include "Zend/zend_exceptions.h"
#include "src/engine/tasks.h"

/* A `finally` block keeps its exception in the variable that its last opcode reads. */
static uint32_t count_in_finally_blocks(const zend_execute_data *frame)
{
	const zend_op_array *code = &frame->func->op_array;
	const uint32_t position = (uint32_t) (frame->opline - code->opcodes);
	uint32_t count = 0;

	for (int i = 0; i < (int) code->last_try_catch; i++) {
		const zend_try_catch_element *block = &code->try_catch_array[i];

		if (block->finally_op && position >= block->finally_op && position < block->finally_end) {
			const zend_object *exception = Z_OBJ_P(ZEND_CALL_VAR(frame, code->opcodes[block->finally_end].op1.var));

			/* That is how PHP unwinds a fiber that it destroys. */
			count += exception && !zend_is_graceful_exit(exception);
		}
	}
	return count;
}

/* While a destructor runs, later releases of PHP put its caller back at the opcode that the exception came from. */
static bool is_unwinding(const zend_execute_data *frame, const zend_function *callee)
{
	return frame->opline == EG(exception_op)
		|| (frame->opline == EG(opline_before_exception) && callee && callee->common.scope
			&& callee == callee->common.scope->destructor);
}

uint32_t xprof_unwinding_count(void)
{
	const zend_function *callee = NULL;
	const zend_execute_data *outer = xprof_task_outer_frame();
	uint32_t count = 0;

	for (const zend_execute_data *frame = EG(current_execute_data); frame && frame != outer;
		 frame = frame->prev_execute_data) {
		if (frame->func && ZEND_USER_CODE(frame->func->type)) {
			count += is_unwinding(frame, callee) ? 1 : count_in_finally_blocks(frame);
		}
		callee = frame->func;
	}
	return count;
}

uint32_t xprof_unwinding_begin(void)
{
	const uint32_t count = xprof_unwinding_count();

	/* PHP never clears it, and has no use for it now. A later job may return to the opcode that an earlier one threw
	 * at. */
	if (!count && !EG(exception)) {
		EG(opline_before_exception) = NULL;
	}
	return count;
}
