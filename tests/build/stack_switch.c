/* Runs src/platform/stack.c without PHP, so that an emulator can try another CPU's switch. Status 0 is a pass. */

#include "src/platform/stack.h"

typedef struct {
	xprof_stack stack;
	int depth_left;
	int calls_in_place;
} visit;

static void descend(void *argument)
{
	visit *state = argument;
	uintptr_t position = xprof_stack_position();

	if (state->depth_left-- > 0) {
		descend(state);
	}
	state->calls_in_place += position - (uintptr_t) state->stack.bottom < state->stack.bytes && position % 16 == 0;
}

int main(void)
{
	visit state = {0};
	uintptr_t before = xprof_stack_position();

	if (!xprof_stack_map(&state.stack, (size_t) 1 << 20)) {
		return 1;
	}
	for (int round = 0; round < 3; round++) {
		state.depth_left = 999;
		xprof_stack_call(&state.stack, descend, &state);
	}
	/* A stack pointer that was not brought back now points at nothing. */
	xprof_stack_unmap(&state.stack);
	return state.calls_in_place == 3000 && xprof_stack_position() == before ? 0 : 2;
}
