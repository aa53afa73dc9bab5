/* What a frame holds in the middle of an expression, where neither its variables nor its live ranges tell of it. */

#include "src/probes/holders/walk.h"

#include "Zend/zend_interfaces.h"
#include "src/base/compat.h"
#include "src/engine/delegation.h"

typedef enum {
	NO_PART,
	BEGINS_CALL,
	SENDS_ARGUMENT,
	ENDS_CALL
} call_part;

/* Arguments that are spread, or sent by name, have no position in the code. They are left out. */
static call_part part_of(const zend_op *op)
{
	switch (op->opcode) {
		case ZEND_INIT_FCALL:
		case ZEND_INIT_FCALL_BY_NAME:
		case ZEND_INIT_NS_FCALL_BY_NAME:
		case ZEND_INIT_DYNAMIC_CALL:
		case ZEND_INIT_USER_CALL:
		case ZEND_INIT_METHOD_CALL:
		case ZEND_INIT_STATIC_METHOD_CALL:
#ifdef ZEND_INIT_PARENT_PROPERTY_HOOK_CALL
		case ZEND_INIT_PARENT_PROPERTY_HOOK_CALL:
#endif
		case ZEND_NEW:
			return BEGINS_CALL;
		case ZEND_SEND_VAL:
		case ZEND_SEND_VAL_EX:
		case ZEND_SEND_VAR:
		case ZEND_SEND_VAR_EX:
		case ZEND_SEND_VAR_NO_REF:
		case ZEND_SEND_VAR_NO_REF_EX:
		case ZEND_SEND_REF:
		case ZEND_SEND_FUNC_ARG:
		case ZEND_SEND_USER:
			return op->op2_type == IS_CONST ? NO_PART : SENDS_ARGUMENT;
		case ZEND_DO_FCALL:
		case ZEND_DO_FCALL_BY_NAME:
		case ZEND_DO_ICALL:
		case ZEND_DO_UCALL:
		case ZEND_CALLABLE_CONVERT:
#ifdef ZEND_CALLABLE_CONVERT_PARTIAL
		case ZEND_CALLABLE_CONVERT_PARTIAL:
#endif
			return ENDS_CALL;
		default:
			return NO_PART;
	}
}

/* A pending call does not say which of its arguments have been sent, so the code is read backwards for them. */
void xprof_visit_pending_calls(xprof_visitor *walk, const zend_execute_data *frame, xprof_step step)
{
	const zend_execute_data *call = frame->call;
	uint32_t other_calls = part_of(frame->opline) == ENDS_CALL;

	for (const zend_op *op = frame->opline; call && op != frame->func->op_array.opcodes;) {
		const call_part part = part_of(--op);

		if (other_calls || part == ENDS_CALL) {
			other_calls += (part == ENDS_CALL) - (part == BEGINS_CALL);
		} else if (part == SENDS_ARGUMENT && op->op2.num <= ZEND_CALL_NUM_ARGS(call)) {
			xprof_visit_value(walk, ZEND_CALL_ARG(call, op->op2.num), &step);
		} else if (part == BEGINS_CALL) {
			xprof_visit_object(walk, ZEND_CALL_INFO(call) & ZEND_CALL_RELEASE_THIS ? Z_OBJ(call->This) : NULL, &step);
			xprof_visit_object(
				walk, ZEND_CALL_INFO(call) & ZEND_CALL_CLOSURE ? ZEND_CLOSURE_OBJECT(call->func) : NULL, &step);
			call = call->prev_execute_data;
		}
	}
}

/* The result of an expression that the frame has begun to iterate. Its live range has ended by then. */
static zend_object *iterated_operand(const zend_execute_data *frame)
{
	const zend_op *op = xprof_exact_op(frame);

	if (!op || !(op->op1_type & (IS_TMP_VAR | IS_VAR))) {
		return NULL;
	}
	const bool iterates = op->opcode == ZEND_FE_RESET_R || op->opcode == ZEND_FE_RESET_RW
		|| op->opcode == ZEND_YIELD_FROM || op->opcode == ZEND_ADD_ARRAY_UNPACK || op->opcode == ZEND_SEND_UNPACK;
	const zval *operand = ZEND_CALL_VAR(frame, op->op1.var);

	return iterates && Z_TYPE_P(operand) == IS_OBJECT ? Z_OBJ_P(operand) : NULL;
}

static void presume(xprof_visitor *walk, zend_object *object, const zend_function *holder, const char *name)
{
	xprof_visit_object(walk, object,
		XPROF_STEP(
			VARIABLE, .name = name, .function = holder->common.function_name ? holder : NULL, .is_presumed = true));
}

/* It gets the name that its other reference has, or will have once the loop is under way. */
static void presume_iterated(xprof_visitor *walk, zend_object *object, const zend_execute_data *loop)
{
	if (object && loop && loop->func) {
		const char *name = ZEND_USER_CODE(loop->func->type) ? "{foreach}" : "{arguments}";

		/* Once for the engine's iterator over it, and once for itself. */
		presume(walk, object, loop->func, name);
		presume(walk, object, loop->func, name);
	}
}

void xprof_visit_held_by_c(xprof_visitor *walk, const zend_execute_data *frame)
{
	presume_iterated(walk, iterated_operand(frame), frame);
	if (!frame->func) {
		presume_iterated(walk, (zend_object *) xprof_delegation_start(frame), frame->prev_execute_data);
	} else if (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR) {
		presume_iterated(walk, (zend_object *) frame->return_value, frame->prev_execute_data);
	} else if (Z_TYPE(frame->This) == IS_OBJECT && frame->func->common.function_name
		&& !(ZEND_CALL_INFO(frame) & (ZEND_CALL_RELEASE_THIS | ZEND_CALL_CLOSURE))) {
		/* C code has called this method: as a callback, a magic method or one of an interface. */
		if (instanceof_function(Z_OBJCE(frame->This), zend_ce_iterator)) {
			presume_iterated(walk, Z_OBJ(frame->This), frame->prev_execute_data);
		} else {
			presume(walk, Z_OBJ(frame->This), frame->func, "this");
		}
	}
}
