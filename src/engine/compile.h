/* The proxies on the compiler. They make the load:: and eval:: frames, and show the compiler the proxy hook. */

#ifndef XPROF_ENGINE_COMPILE_H
#define XPROF_ENGINE_COMPILE_H

#include "php_xprof.h"

/*
 * Once, at the first request. The proxies have to be outside opcache's, whose optimizer picks call opcodes again, and
 * opcache installs its own after every module has started.
 */
void xprof_compile_install(void);

void xprof_compile_shutdown(void);

#endif
