/* The VM's interrupt: a flag that a signal handler or another thread raises, and the VM answers at a safe point. */

#ifndef XPROF_ENGINE_INTERRUPT_H
#define XPROF_ENGINE_INTERRUPT_H

#include "src/base/compat.h"

/*
 * Has `handler` called at each interrupt, whoever raised it: timeouts and pcntl use the same flag, and go on working.
 * Only at start-up, as the JIT builds the answer into its code.
 */
void xprof_interrupt_startup(void (*handler)(void));
void xprof_interrupt_shutdown(void);

/* Why xprof must raise no interrupt in this PHP, or NULL. It follows "because". Safe in a signal handler. */
const char *xprof_interrupt_refusal(void);

#endif
