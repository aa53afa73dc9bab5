#include "src/engine/unwinding.h"

#include "Zend/zend_exceptions.h"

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

uint32_t xprof_unwinding_count(void)
{
	uint32_t count = 0;

	for (const zend_execute_data *frame = EG(current_execute_data); frame; frame = frame->prev_execute_data) {
		if (frame->func && ZEND_USER_CODE(frame->func->type)) {
			count += frame->opline == EG(exception_op) ? 1 : count_in_finally_blocks(frame);
		}
	}
	return count;
}
