/*
 * XPROF_FLAG_FRAMEWORK: what the hooks and the sampler ask of the rules. src/probes/rules/ implements it.
 *
 * A call must cost next to nothing unless it has a rule. So each class is compared with the rules on its first call,
 * and its address is put in a table if none can match. From then on its methods' calls only compare that address,
 * which lies beside the flags that the hook reads anyway. Plain functions count as one class, whose address is NULL.
 * Where a class does have a rule, or another has its slot, its methods go into the table one by one. Its closures have
 * no lasting address, and their rules may depend on the caller, so they are entered as pairs of class and caller.
 */

#ifndef XPROF_ENGINE_RULES_H
#define XPROF_ENGINE_RULES_H

#include "src/base/compat.h"
#include "src/record/recorder.h"

#define XPROF_UNRULED_SLOTS 2048
#define XPROF_UNRULED_PAIRS 128

typedef struct {
	const zend_class_entry *class;
	const zend_function *caller;
} xprof_closure_call;

/* What has no rule, each in the one slot that it can have. */
typedef struct {
	const void *addresses[XPROF_UNRULED_SLOTS]; /* of classes and functions */
	xprof_closure_call closure_calls[XPROF_UNRULED_PAIRS];
} xprof_unruled_table;

/* NULL without the flag. */
extern XPROF_SHARED_TLS xprof_unruled_table *xprof_unruled;

/* The count is a power of two. NULL has slot 0. */
static zend_always_inline size_t xprof_rule_slot_of(const void *address, size_t count)
{
	return (size_t) (((uint64_t) (uintptr_t) address * UINT64_C(0x61C88647)) >> 21) & (count - 1);
}

static zend_always_inline const void **xprof_unruled_slot(const void *address)
{
	return &xprof_unruled->addresses[xprof_rule_slot_of(address, XPROF_UNRULED_SLOTS)];
}

/* False if the function surely has no rule. It says nothing of a file's top level. */
static zend_always_inline bool xprof_rules_may_match(const zend_function *function)
{
	const zend_class_entry *class = function->common.scope;

	return xprof_unruled && *xprof_unruled_slot(class) != class && *xprof_unruled_slot(function) != function;
}

/* For a closure's frame. No rule sees the caller of a generator, which may be gone. */
static zend_always_inline xprof_closure_call xprof_closure_call_of(const zend_execute_data *frame)
{
	const zend_execute_data *caller = ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR ? NULL : frame->prev_execute_data;

	return (xprof_closure_call){frame->func->common.scope, caller ? caller->func : NULL};
}

static zend_always_inline xprof_closure_call *xprof_unruled_pair(xprof_closure_call call)
{
	const uintptr_t mixed = (uintptr_t) call.class ^ (uintptr_t) call.caller;

	return &xprof_unruled->closure_calls[xprof_rule_slot_of((const void *) mixed, XPROF_UNRULED_PAIRS)];
}

/* As xprof_rules_may_match(), but it knows more of closures. A rule can name those only by their class. */
static zend_always_inline bool xprof_rules_may_match_call(const zend_execute_data *frame)
{
	const zend_class_entry *class = frame->func->common.scope;

	if (!xprof_function_is_closure(frame->func)) {
		return xprof_rules_may_match(frame->func);
	}
	if (!xprof_unruled || !class || *xprof_unruled_slot(class) == class) {
		return false;
	}
	const xprof_closure_call call = xprof_closure_call_of(frame), *known = xprof_unruled_pair(call);

	return known->class != class || known->caller != call.caller;
}

/* Whether the rest of this file has anything to say of the frame. */
static zend_always_inline bool xprof_rules_apply_to(const zend_execute_data *frame)
{
	return xprof_unruled && ZEND_USER_CODE(frame->func->type)
		&& (!frame->func->common.function_name || xprof_rules_may_match_call(frame));
}

/*
 * Right after the call's own frame has opened. Notes the route, and returns whether it opened another frame, which
 * xprof_recorder_close() ends. That may be a frame without a name, so that the end need not read the name again.
 */
bool xprof_rules_open(const zend_execute_data *frame);

/* What xprof_rules_open() returns for this call. */
bool xprof_rules_have_frame(const zend_execute_data *frame);

/* For a call that is under way. Notes the route, and returns the frame beneath it or XPROF_NO_FRAME. */
xprof_symbol xprof_rules_inspect(const zend_execute_data *frame);

#endif
