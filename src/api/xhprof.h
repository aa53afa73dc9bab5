/* xprof.xhprof_compat: a second module, named xhprof, for the tools that look for that one. */

#ifndef XPROF_API_XHPROF_H
#define XPROF_API_XHPROF_H

#include "php_xprof.h"

/* Registers the module, or warns if the real one is loaded. From xprof's own start-up. */
void xprof_xhprof_register(void);

#endif
