/* `open_stack`, a member of the native file's `meta`. */

#include "src/format/native/member.h"

#define MAX_SIGNAL 255

void xprof_native_read_open_stack(xprof_native_reader *in)
{
	xprof_open_stack *stack = &in->profile->meta.open_stack;
	int64_t omitted = 0;
	xprof_function frame;
	xprof_text key;

	xprof_open_stack_free(stack);
	for (xprof_json_open(in->json, '{'); xprof_json_next_member(in->json, &key);) {
		if (xprof_text_is(key, "frames")) {
			for (xprof_json_open(in->json, '['); xprof_native_next_place(in, &frame);) {
				in->profile->failed |=
					!xprof_open_stack_add(stack, (xprof_open_frame){frame.name, frame.file, frame.line});
			}
		} else if (xprof_text_is(key, "omitted")) {
			omitted = xprof_json_integer(in->json, 0, UINT32_MAX);
		} else if (xprof_text_is(key, "signal")) {
			stack->signal = (int32_t) xprof_json_integer(in->json, 0, MAX_SIGNAL);
		} else if (xprof_text_is(key, "waiting")) {
			stack->is_waiting = xprof_json_integer(in->json, 0, 1);
		} else {
			xprof_json_skip(in->json);
		}
	}
	stack->omitted = MIN(stack->omitted + omitted, UINT32_MAX);
}

void xprof_native_write_open_stack(xprof_output *out, const xprof_open_stack *stack)
{
	xprof_put_format(out, "{\"signal\":%d,\"waiting\":%d,\"omitted\":%" PRId64 ",\"frames\":[", stack->signal,
		stack->is_waiting, stack->omitted);
	for (uint32_t i = 0; i < stack->count; i++) {
		const xprof_open_frame *frame = &stack->frames[i];

		xprof_native_put_place(
			out, i, &(xprof_function){.name = frame->name, .file = frame->file, .line = frame->line});
	}
	xprof_put_string(out, "]}");
}
