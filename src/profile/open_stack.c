#include "src/profile/open_stack.h"

bool xprof_open_stack_add(xprof_open_stack *stack, xprof_open_frame frame)
{
	if (stack->count == XPROF_MAX_OPEN_FRAMES) {
		stack->omitted++;
		return true;
	}
	if (!XPROF_ARRAY_GROW(stack->frames, stack->count)) {
		return false;
	}
	xprof_open_frame *added = &stack->frames[stack->count++];

	*added = (xprof_open_frame){.line = frame.line};
	return xprof_text_set(&added->name, frame.name) && xprof_text_set(&added->file, frame.file);
}

bool xprof_open_stack_append(xprof_open_stack *stack, const xprof_open_stack *outer)
{
	bool done = true;

	stack->omitted += outer->omitted;
	stack->signal = outer->signal;
	stack->is_waiting = outer->is_waiting;
	for (uint32_t i = 0; done && i < outer->count; i++) {
		done = xprof_open_stack_add(stack, outer->frames[i]);
	}
	return done;
}

void xprof_open_stack_free(xprof_open_stack *stack)
{
	for (uint32_t i = 0; i < stack->count; i++) {
		xprof_text_free(&stack->frames[i].name);
		xprof_text_free(&stack->frames[i].file);
	}
	free(stack->frames);
	*stack = (xprof_open_stack){0};
}
