#include "src/engine/vm_stack.h"

#include "src/engine/code.h"

#define HANDLER_ARGUMENTS 2

typedef struct {
	const zend_function *builtin; /* or NULL */
	const zend_execute_data *caller;
	const zend_op *call;
	bool is_waiting;
} interruption;

ZEND_TLS interruption noted;

static bool is_user_code(const zend_execute_data *frame)
{
	return frame && frame->func && ZEND_USER_CODE(frame->func->type);
}

void xprof_vm_stack_note_signal(bool is_waiting)
{
	const zend_execute_data *frame = EG(current_execute_data);

	noted = (interruption){.is_waiting = is_waiting};
	if (frame && frame->func && !is_user_code(frame) && xprof_builtin_lasts(frame->func)
		&& is_user_code(frame->prev_execute_data)) {
		noted = (interruption){frame->func, frame->prev_execute_data, frame->prev_execute_data->opline, is_waiting};
	}
}

void xprof_vm_stack_forget_signal(void)
{
	noted = (interruption){0};
}

/* pcntl calls a handler from C, with the signal's number and an array that has it too. */
static bool is_signal_handler(const zend_execute_data *frame)
{
	if (!is_user_code(frame) || !frame->func->common.function_name || !(ZEND_CALL_INFO(frame) & ZEND_CALL_TOP)
		|| ZEND_CALL_NUM_ARGS(frame) != HANDLER_ARGUMENTS) {
		return false;
	}
	const zend_op_array *code = &frame->func->op_array;
	const zval *info = code->num_args >= HANDLER_ARGUMENTS
		? ZEND_CALL_ARG(frame, HANDLER_ARGUMENTS)
		: ZEND_CALL_VAR_NUM(frame, code->last_var + code->T + HANDLER_ARGUMENTS - 1 - code->num_args);

	return Z_TYPE_P(info) == IS_ARRAY && zend_hash_str_exists(Z_ARRVAL_P(info), ZEND_STRL("signo"));
}

static const zend_execute_data *beneath_handlers(const zend_execute_data *innermost)
{
	for (const zend_execute_data *frame = innermost; frame; frame = frame->prev_execute_data) {
		innermost = is_signal_handler(frame) ? frame->prev_execute_data : innermost;
	}
	return innermost;
}

static uint32_t line_of(const zend_op_array *code, const zend_op *opline)
{
	return opline >= code->opcodes && opline < code->opcodes + code->last ? opline->lineno : code->line_start;
}

static bool add(xprof_open_stack *stack, xprof_namer *namer, const zend_function *function, const zend_op *opline)
{
	const bool is_user = ZEND_USER_CODE(function->type);
	xprof_function named;
	bool ok;

	if ((function->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) || (!is_user && !function->common.function_name)) {
		return true;
	}
	if (function->common.function_name) {
		ok = xprof_name_function(namer, function, &named);
	} else if (function->type == ZEND_EVAL_CODE) {
		ok = xprof_name_eval(namer, xprof_text_of_zstr(function->op_array.filename), &named);
	} else {
		ok = xprof_name_file(namer, xprof_text_of_zstr(function->op_array.filename), &named);
	}
	if (!ok) {
		return false;
	}
	/* The lines of eval()'d code are not those of a file. */
	const bool has_line = is_user && function->type != ZEND_EVAL_CODE;
	return xprof_open_stack_add(stack,
		(xprof_open_frame){named.name, named.file, has_line ? line_of(&function->op_array, opline) : named.line});
}

bool xprof_vm_stack_read(xprof_open_stack *stack, bool as_of_signal)
{
	const zend_execute_data *frame = EG(current_execute_data);
	xprof_namer namer = {.naming = xprof_code_namer()->naming};
	bool done = true;

	frame = as_of_signal ? beneath_handlers(frame) : frame;
	if (as_of_signal && noted.builtin && frame && frame == noted.caller && frame->opline == noted.call + 1) {
		done = add(stack, &namer, noted.builtin, NULL) && add(stack, &namer, frame->func, noted.call);
		stack->is_waiting = noted.is_waiting;
		frame = frame->prev_execute_data;
	} else if (as_of_signal && frame) {
		stack->is_waiting = noted.is_waiting && (!noted.builtin || noted.builtin == frame->func);
	}
	for (; done && frame; frame = frame->prev_execute_data) {
		done = !frame->func || add(stack, &namer, frame->func, frame->opline);
	}
	xprof_namer_free(&namer);
	return done;
}
