#include "src/engine/earlier_frames.h"

#include "src/engine/code.h"
#include "src/engine/context.h"

/* Only compared, as both may be gone. */
typedef struct {
	const zend_execute_data *frame;
	const zend_function *function;
} mark;

XPROF_SHARED_TLS bool xprof_has_earlier_frames;

ZEND_TLS struct {
	mark *marks; /* outermost first; in the recorder's store */
	size_t open_count;
	xprof_table depth_by_frame; /* from 1 */
} earlier;

static xprof_symbol symbol_of(const zend_function *function)
{
	const xprof_code code = function ? xprof_code_of_function(function) : xprof_code_of_symbol(XPROF_NO_FRAME);

	return code.what ? xprof_code_symbol(code) : code.line;
}

bool xprof_earlier_frames_open(int32_t max_depth)
{
	const zend_execute_data *innermost = xprof_context_now->fiber ? NULL : EG(current_execute_data);
	size_t count = 0;

	for (const zend_execute_data *frame = innermost; frame; frame = frame->prev_execute_data) {
		count++;
	}
	if (!count) {
		return true;
	}
	earlier.marks = xprof_store_alloc(xprof_recorder_store(), count * sizeof(mark));
	if (!earlier.marks) {
		return false;
	}
	size_t index = count;
	for (const zend_execute_data *frame = innermost; frame; frame = frame->prev_execute_data) {
		earlier.marks[--index] = (mark){frame, frame->func};
	}
	/* Half of the depth is left for the calls that follow. */
	for (size_t i = 0; i < count && earlier.open_count < (size_t) max_depth / 2; i++) {
		const xprof_symbol symbol = symbol_of(earlier.marks[i].function);

		if (symbol != XPROF_NO_FRAME) {
			earlier.marks[earlier.open_count++] = earlier.marks[i];
			xprof_recorder_open_earlier(symbol);
			if (!xprof_table_add(&earlier.depth_by_frame, (uintptr_t) earlier.marks[i].frame, earlier.open_count)) {
				return false;
			}
		}
	}
	xprof_has_earlier_frames = earlier.open_count > 0;
	return true;
}

/* 0 unless it is one of the open ones. */
static size_t depth_of(const zend_execute_data *frame)
{
	const xprof_slot *slot = xprof_table_find(&earlier.depth_by_frame, (uintptr_t) frame);
	const size_t depth = slot ? (size_t) slot->value : 0;

	return depth && depth <= earlier.open_count && earlier.marks[depth - 1].function == frame->func ? depth : 0;
}

void xprof_earlier_frames_update(const zend_execute_data *frame)
{
	size_t depth = 0;

	if (!xprof_has_earlier_frames || xprof_context_now->fiber) {
		return;
	}
	for (; frame && !(depth = depth_of(frame)); frame = frame->prev_execute_data) {
		/* It was traced, so this was done when it began. A builtin may have begun unseen. */
		if (frame->func && ZEND_USER_CODE(frame->func->type)) {
			return;
		}
	}
	size_t returned = earlier.open_count - depth;

	earlier.open_count = depth;
	xprof_has_earlier_frames = depth > 0;
	for (; returned > 0; returned--) {
		xprof_recorder_close_earlier();
	}
}

void xprof_earlier_frames_forget(void)
{
	xprof_table_free(&earlier.depth_by_frame);
	earlier.marks = NULL;
	earlier.open_count = 0;
	xprof_has_earlier_frames = false;
}
