/*
 * The VM's interrupt: a flag that a signal handler or another thread raises, and the VM answers at a safe point.
 * Timeouts, pcntl and other extensions raise the same flag. Their interrupts pass through xprof untouched.
 */

#ifndef XPROF_ENGINE_INTERRUPT_H
#define XPROF_ENGINE_INTERRUPT_H

#include "src/base/compat.h"

typedef struct xprof_interrupt xprof_interrupt;

/* Has `handler` called at each of xprof's interrupts. Only at start-up, as the JIT builds the answer into its code. */
void xprof_interrupt_startup(void (*handler)(void));
void xprof_interrupt_shutdown(void);

/* Why xprof must raise no interrupt in this PHP, or NULL. It follows "because". Safe in a signal handler. */
const char *xprof_interrupt_refusal(void);

/* That of the calling PHP thread. */
xprof_interrupt *xprof_interrupt_of_thread(void);

/* From any thread or signal handler. False, and nothing is raised, where there is a refusal. */
bool xprof_interrupt_raise(xprof_interrupt *interrupt);

#endif
