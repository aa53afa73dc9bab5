/*
 * The proxy hook: zend_execute_ex and zend_execute_internal point here, but only while they are needed.
 *
 * That is while recording, and while compiling: the compiler picks call opcodes that skip the hooks unless it sees
 * them set. Code compiled so runs at nearly full speed once they are gone again.
 */

#ifndef XPROF_ENGINE_PROXY_H
#define XPROF_ENGINE_PROXY_H

#include "php_xprof.h"

/* Has xprof_proxy_sync() swap the hooks from now on. */
void xprof_proxy_startup(void);

/* Sets or clears the hooks, as the recorder, the pin and the running context now require. */
void xprof_proxy_sync(void);

/* For the observer hook: sets zend_execute_internal for good, to guard the pin and, if asked, to record builtins. */
void xprof_proxy_keep_builtins(bool record);

void xprof_proxy_shutdown(void);

#endif
