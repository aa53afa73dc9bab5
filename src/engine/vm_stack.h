/* Reads the calls that are under way, with the line that each has reached. */

#ifndef XPROF_ENGINE_VM_STACK_H
#define XPROF_ENGINE_VM_STACK_H

#include "src/profile/open_stack.h"

/* From a signal handler: remembers the running builtin, which may have returned by the time the stack is read. */
void xprof_vm_stack_note_signal(bool is_waiting);
void xprof_vm_stack_forget_signal(void);

/*
 * Adds the frames to `stack`, named as in the running recording. `as_of_signal` leaves out the program's handler of
 * that signal, and puts in the builtin that it interrupted. False if memory ran out.
 */
bool xprof_vm_stack_read(xprof_open_stack *stack, bool as_of_signal);

#endif
