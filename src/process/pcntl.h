/* Wraps the builtins that end or replace the process, set its signal handlers, or move it to other namespaces. */

#ifndef XPROF_PROCESS_PCNTL_H
#define XPROF_PROCESS_PCNTL_H

#include "php_xprof.h"

/* Only at start-up, as the JIT builds their addresses into its code. */
void xprof_pcntl_startup(void);

#endif
