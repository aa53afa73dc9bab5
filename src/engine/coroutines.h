/*
 * Swoole and OpenSwoole switch between stacks of their own, and by default do not tell the engine. Its list of observed
 * frames then runs through freed stacks, which crashes PHP, and the recorder mixes up the coroutines' callers.
 *
 * Swoole has a setting that only adds the notices, so xprof keeps that on, without changing what ini_get() shows.
 * OpenSwoole's setting also changes how coroutines run, so that one is left to the user.
 */

#ifndef XPROF_ENGINE_COROUTINES_H
#define XPROF_ENGINE_COROUTINES_H

#include "php_xprof.h"

bool xprof_coroutines_are_loaded(void);

/* Why the observer would crash this process, as a clause that can follow "because"; or NULL. */
const char *xprof_coroutines_hazard(void);

/* Once, before any code is compiled. */
void xprof_coroutines_install(void);

/* Has Swoole, if it is loaded, announce its switches. In a threaded PHP that holds for this thread. */
void xprof_coroutines_announce(void);

#endif
