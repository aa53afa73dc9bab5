/* What both hooks do when the VM starts to run a frame. */

#ifndef XPROF_ENGINE_CALLS_H
#define XPROF_ENGINE_CALLS_H

#include "src/engine/symbols.h"

/* Whether this is the call that the recorder expected, so that xprof_recorder_push() is all that it takes. */
static zend_always_inline bool xprof_call_is_expected(const zend_execute_data *call, xprof_node **node)
{
	return xprof_recorder_predict(call->func, node) && EXPECTED(!CG(unclean_shutdown));
}

/* Whether the call only makes a generator object. The function's body runs, and counts, when that is resumed. */
static zend_always_inline bool xprof_call_creates_generator(const zend_execute_data *call)
{
	return (call->func->common.fn_flags & ZEND_ACC_GENERATOR) && !(ZEND_CALL_INFO(call) & ZEND_CALL_GENERATOR);
}

/* Opens the frame of any call, if it is to have one. Returns whether it did. */
bool xprof_call_open(const zend_execute_data *call);

/* After a bailout, closes the frames that it jumped out of. `caller` is the frame that is about to open another. */
void xprof_calls_close_abandoned(const zend_execute_data *caller);

#endif
