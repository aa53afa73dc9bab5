/* Maps a second C stack, and calls a function on it. */

#ifndef XPROF_PLATFORM_STACK_H
#define XPROF_PLATFORM_STACK_H

#include "php_xprof.h"

#if (defined(__x86_64__) || defined(__aarch64__)) && defined(__GNUC__) && !defined(_WIN32)
#define XPROF_CAN_SWITCH_STACK 1
#else
#define XPROF_CAN_SWITCH_STACK 0
#endif

typedef struct {
	char *bottom;         /* the lowest usable address; a guard lies below it */
	size_t bytes;         /* from the bottom to the top, where use begins */
	unsigned valgrind_id; /* set only under valgrind */
} xprof_stack;

/* Reserves address space; only the pages that get used take memory. False if the system refuses. */
bool xprof_stack_map(xprof_stack *stack, size_t bytes);
void xprof_stack_unmap(xprof_stack *stack);

/* Runs `function` on the stack. It must return: a longjmp may not leave the stack. */
void xprof_stack_call(const xprof_stack *stack, void (*function)(void *), void *argument);

/* About where the current stack ends now. Stacks grow towards lower addresses. */
static zend_always_inline uintptr_t xprof_stack_position(void)
{
	uintptr_t position;

#if defined(__GNUC__) && defined(__x86_64__)
	__asm__ volatile("mov %%rsp, %0" : "=r"(position));
#elif defined(__GNUC__)
	position = (uintptr_t) __builtin_frame_address(0);
#else
	position = (uintptr_t) &position;
#endif
	return position;
}

#endif
