/*
 * XPROF_FLAG_FRAMEWORK: what the hooks and the sampler ask of the rules. src/probes/rules/ implements it.
 *
 * A call must cost next to nothing unless it has a rule. So each class is compared with the rules on its first call,
 * and its address is put in a table if none can match. From then on its methods' calls only compare that address,
 * which lies beside the flags that the hook reads anyway. Plain functions count as one class, whose address is NULL.
 * Where a class does have a rule, its other methods go into the table one by one.
 */

#ifndef XPROF_ENGINE_RULES_H
#define XPROF_ENGINE_RULES_H

#include "src/record/recorder.h"

#define XPROF_UNRULED_SLOTS 2048

/* Classes and functions without a rule, each in the one slot that it can have. NULL without the flag. */
extern XPROF_SHARED_TLS const void **xprof_unruled;

/* The count is a power of two. NULL has slot 0. */
static zend_always_inline size_t xprof_rule_slot_of(const void *address, size_t count)
{
	return (size_t) (((uint64_t) (uintptr_t) address * UINT64_C(0x61C88647)) >> 21) & (count - 1);
}

/* False if the function surely has no rule. It says nothing of a file's top level. */
static zend_always_inline bool xprof_rules_may_match(const zend_function *function)
{
	const zend_class_entry *class = function->common.scope;

	return xprof_unruled && xprof_unruled[xprof_rule_slot_of(class, XPROF_UNRULED_SLOTS)] != class
		&& xprof_unruled[xprof_rule_slot_of(function, XPROF_UNRULED_SLOTS)] != function;
}

/* Whether the rest of this file has anything to say of the frame. */
static zend_always_inline bool xprof_rules_apply_to(const zend_execute_data *frame)
{
	return xprof_unruled && ZEND_USER_CODE(frame->func->type)
		&& (!frame->func->common.function_name || xprof_rules_may_match(frame->func));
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
