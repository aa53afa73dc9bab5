/* The observer hook: the engine's own notice of each call. It sees JIT code, and takes no C stack. */

#ifndef XPROF_ENGINE_OBSERVER_H
#define XPROF_ENGINE_OBSERVER_H

#include "src/profile/profile.h"

#include "Zend/zend_observer.h"

void xprof_observer_startup(void);

/* Gives every function its handlers, which it keeps until the request ends. */
void xprof_observer_attach(void);

void xprof_observer_add_notes(xprof_profile *profile);

void xprof_observer_end_request(void);

zend_observer_fcall_handlers xprof_observer_handlers_of(const zend_function *function);

/* Whether it would observe a function with a run-time cache of this size, and no other observer or thread would. */
bool xprof_observer_is_alone(size_t cache_slots);

#endif
