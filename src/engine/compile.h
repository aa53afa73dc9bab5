/* Wraps the compiler, to make the load:: and eval:: frames and to keep the proxy hook set while it runs. */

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
