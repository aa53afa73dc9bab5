/* xprof.xhprof_compat: a second module, named xhprof, for the tools that look for that one. */

#ifndef XPROF_XHPROF_MODULE_H
#define XPROF_XHPROF_MODULE_H

#include "php_xprof.h"

/* Registers the module, or warns if the real one is loaded. From xprof's own start-up. */
void xprof_xhprof_register(void);

#endif
