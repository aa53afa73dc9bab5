/*
 * Keeps the thread on one CPU, so that all readings come from one time-stamp counter.
 *
 * Processes and threads inherit the mask of whoever starts them, and popen() and pthread_create() run no fork handler.
 * So the pin is released around every builtin that might start either.
 */

#ifndef XPROF_ENGINE_PIN_H
#define XPROF_ENGINE_PIN_H

#include "php_xprof.h"

typedef void (*xprof_builtin_runner)(zend_execute_data *call, zval *result);

/* While this is set, every builtin has to be run through xprof_pin_guard(). */
extern XPROF_SHARED_TLS bool xprof_pin_is_held;

void xprof_pin_startup(void);

/* False if the system cannot pin. */
bool xprof_pin_start(void);
void xprof_pin_stop(void);

/* Between start and stop, also while the pin is released. */
bool xprof_pin_is_wanted(void);

void xprof_pin_guard(zend_execute_data *call, zval *result, xprof_builtin_runner run);

#endif
