/* Wraps the compiler, to make the load:: and eval:: frames and to keep the proxy hook set while it runs. */

#ifndef XPROF_ENGINE_COMPILE_H
#define XPROF_ENGINE_COMPILE_H

#include "php_xprof.h"

/*
 * Once, at the first request. The proxies have to be outside opcache's, whose optimizer picks call opcodes again, and
 * opcache installs its own after every module has started.
 */
void xprof_compile_install(void);

/* Likewise once, but with any hook or none: starts counting the lines that each thread compiles for opcache to keep. */
void xprof_compile_count_lines(void);
uint64_t xprof_compile_cached_lines(void);

void xprof_compile_shutdown(void);

#endif
