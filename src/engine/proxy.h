/*
 * The proxy hook: zend_execute_ex and zend_execute_internal point here, but only while they are needed.
 *
 * That is while recording or watching (watch.h), and while compiling: the compiler picks call opcodes that skip the
 * hooks unless it sees them set. Code compiled so runs at nearly full speed once they are gone again.
 */

#ifndef XPROF_ENGINE_PROXY_H
#define XPROF_ENGINE_PROXY_H

#include "php_xprof.h"

/* Makes the proxies this process's hook. Until then xprof_proxy_sync() does nothing. */
void xprof_proxy_startup(void);

/* Sets or clears the hooks, as the recorder, the pin and the running context now require. */
void xprof_proxy_sync(void);

/* Opcache compiles and optimises preloaded code outside the compile hooks, so the proxies stay set for all of that. */
void xprof_proxy_set_preloading(bool preloading);

/* Whether the proxies are set, with no other extension's hook above or beneath them. */
bool xprof_proxy_is_alone(void);

/* Whether no other extension sees the calls of builtins through zend_execute_internal. */
bool xprof_proxy_runs_builtins_alone(void);

typedef enum {
	XPROF_BUILTINS_GUARD, /* records nothing, and only releases the CPU pin where needed (pin.h) */
	XPROF_BUILTINS_RECORD,
	XPROF_BUILTINS_RECORD_UNWRAPPED, /* records those that jit_builtins.h has not wrapped */
} xprof_builtin_mode;

/* For the observer hook: sets zend_execute_internal for good. */
void xprof_proxy_keep_builtins(xprof_builtin_mode mode);

void xprof_proxy_shutdown(void);

#endif
