#include "src/platform/stack.h"

#if XPROF_CAN_SWITCH_STACK

#include <sys/mman.h>

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_STACK_REGISTER(from, to) 0
#define VALGRIND_STACK_DEREGISTER(id)
#endif

#ifndef MAP_NORESERVE
#define MAP_NORESERVE 0
#endif
#ifndef MAP_STACK
#define MAP_STACK 0
#endif

/* A multiple of every page size in use. */
#define GUARD_BYTES ((size_t) 64 << 10)

/* Calls function(argument) with the stack pointer at `top`. The frame pointer keeps the way back, for debuggers too. */
void xprof_stack_switch(void *argument, void (*function)(void *), void *top);

/* clang-format off */
#ifdef __APPLE__
#define ROUTINE(body) ".text\n.private_extern _xprof_stack_switch\n.p2align 4\n_xprof_stack_switch:\n" body
#else
#define ROUTINE(body) ".pushsection .text\n.globl xprof_stack_switch\n.hidden xprof_stack_switch\n" \
	".type xprof_stack_switch, %function\n.p2align 4\nxprof_stack_switch:\n" body ".popsection\n"
#endif

#ifdef __x86_64__
__asm__(ROUTINE(
	".cfi_startproc\n"
	"endbr64\n"
	"push %rbp\n"
	".cfi_def_cfa_offset 16\n.cfi_offset %rbp, -16\n"
	"mov %rsp, %rbp\n"
	".cfi_def_cfa_register %rbp\n"
	"mov %rdx, %rsp\n"
	"call *%rsi\n"
	"leave\n"
	".cfi_def_cfa %rsp, 8\n"
	"ret\n"
	".cfi_endproc\n"));
#else
__asm__(ROUTINE(
	".cfi_startproc\n"
	"hint 34\n" /* a landing pad where branch targets are checked */
	"stp x29, x30, [sp, -16]!\n"
	"mov x29, sp\n"
	".cfi_def_cfa x29, 16\n.cfi_offset x29, -16\n.cfi_offset x30, -8\n"
	"mov sp, x2\n"
	"blr x1\n"
	"mov sp, x29\n"
	"ldp x29, x30, [sp], 16\n"
	"ret\n"
	".cfi_endproc\n"));
#endif
/* clang-format on */

bool xprof_stack_map(xprof_stack *stack, size_t bytes)
{
	bytes = ZEND_MM_ALIGNED_SIZE_EX(bytes, GUARD_BYTES);
	char *guard = mmap(NULL, GUARD_BYTES + bytes, PROT_READ | PROT_WRITE,
		MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_STACK, -1, 0);

	if (guard == MAP_FAILED) {
		return false;
	}
	if (mprotect(guard, GUARD_BYTES, PROT_NONE) != 0) {
		munmap(guard, GUARD_BYTES + bytes);
		return false;
	}
	stack->bottom = guard + GUARD_BYTES;
	stack->bytes = bytes;
	stack->valgrind_id = VALGRIND_STACK_REGISTER(stack->bottom, stack->bottom + bytes);
	return true;
}

void xprof_stack_unmap(xprof_stack *stack)
{
	VALGRIND_STACK_DEREGISTER(stack->valgrind_id);
	munmap(stack->bottom - GUARD_BYTES, GUARD_BYTES + stack->bytes);
}

void xprof_stack_call(const xprof_stack *stack, void (*function)(void *), void *argument)
{
	xprof_stack_switch(argument, function, stack->bottom + stack->bytes - 16);
}

#else

bool xprof_stack_map(xprof_stack *stack, size_t bytes)
{
	return false;
}

void xprof_stack_unmap(xprof_stack *stack)
{
	ZEND_UNREACHABLE();
}

void xprof_stack_call(const xprof_stack *stack, void (*function)(void *), void *argument)
{
	ZEND_UNREACHABLE();
}

#endif
