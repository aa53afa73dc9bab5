/* The observer hook: PHP's observer API, which reports calls. It sees JIT code, and takes no C stack. */

#ifndef XPROF_ENGINE_OBSERVER_H
#define XPROF_ENGINE_OBSERVER_H

#include "php_xprof.h"

#include "Zend/zend_observer.h"

void xprof_observer_startup(void);

/* Gives every function its handlers, which it keeps until the request ends. */
void xprof_observer_attach(void);

/* The same for those that may have a rule. */
void xprof_observer_attach_ruled(void);

void xprof_observer_end_request(void);

zend_observer_fcall_handlers xprof_observer_handlers_of(const zend_function *function);

/* Whether xprof is the only observer, in a PHP without threads, and a run-time cache of this size is enough for it. */
bool xprof_observer_is_alone(size_t cache_slots);

#endif
