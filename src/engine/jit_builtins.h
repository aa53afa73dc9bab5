/*
 * PHP 8.1's observer does not see builtins, and its JIT calls them past zend_execute_internal. So where that JIT can
 * run, every builtin's handler is replaced by one that passes through the proxy.
 */

#ifndef XPROF_ENGINE_JIT_BUILTINS_H
#define XPROF_ENGINE_JIT_BUILTINS_H

#include "php_xprof.h"

/* False if PHP has no slot left for the original handlers. */
bool xprof_jit_builtins_startup(void);

/* Once, after every module has started and before any code is compiled. */
void xprof_jit_builtins_wrap(void);

/* A wrapped builtin records its own calls. */
bool xprof_jit_builtin_is_wrapped(const zend_function *builtin);

#endif
