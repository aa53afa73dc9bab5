/*
 * How much memory a function is about to free as it returns.
 *
 * The observer hears of a return while the function's variables are still there, and of nothing once they are gone. So
 * this follows their reference counts, as PHP is about to, and adds up the blocks that will go. It frees nothing
 * itself, as the JIT's code relies on what the variables hold, and it leaves every count as it was.
 */

#ifndef XPROF_ENGINE_LOCALS_H
#define XPROF_ENGINE_LOCALS_H

#include "php_xprof.h"

#include "Zend/zend_closures.h"

/* These two take the arguments of an observer's end handler, for a frame of PHP code. */

/* False for most calls that free nothing. A value outlives a frame that cannot hold all of its references. */
static zend_always_inline bool xprof_locals_may_be_freed(const zend_execute_data *frame, const zval *result)
{
	const uint32_t unusual =
		ZEND_CALL_GENERATOR | ZEND_CALL_FREE_EXTRA_ARGS | ZEND_CALL_HAS_EXTRA_NAMED_PARAMS | ZEND_CALL_HAS_SYMBOL_TABLE;
	const zval *variable = ZEND_CALL_VAR_NUM(frame, 0), *end = variable + frame->func->op_array.last_var;
	uint32_t references = (ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) != 0;

	/* A file's variables are its includer's, and may be stale. */
	if (UNEXPECTED(!frame->func->common.function_name)) {
		return false;
	}
	if (UNEXPECTED(ZEND_CALL_INFO(frame) & unusual) || UNEXPECTED(!result)
		|| (!frame->return_value && Z_REFCOUNTED_P(result))
		|| ((ZEND_CALL_INFO(frame) & ZEND_CALL_CLOSURE) && GC_REFCOUNT(ZEND_CLOSURE_OBJECT(frame->func)) == 1)) {
		return true;
	}
	for (; variable < end; variable++) {
		if (Z_REFCOUNTED_P(variable) && Z_REFCOUNT_P(variable) <= ++references) {
			return true;
		}
	}
	return false;
}

/* Only after that, also without a recording. It logs nothing. */
size_t xprof_locals_bytes_to_free(zend_execute_data *frame, zval *result);

/* Once the return is logged. The sum lacks what only an extension can see, as in a stream; this has that checked. */
void xprof_locals_after_return(void);

/* When a recording ends. */
void xprof_locals_forget(void);

#endif
