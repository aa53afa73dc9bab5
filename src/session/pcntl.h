/* Keeps xprof out of the way of the pcntl functions that replace the process or move it to other namespaces. */

#ifndef XPROF_SESSION_PCNTL_H
#define XPROF_SESSION_PCNTL_H

#include "php_xprof.h"

/* Wraps those functions. Only at start-up, as the JIT builds their addresses into its code. */
void xprof_pcntl_startup(void);

#endif
