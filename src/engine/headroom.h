/*
 * Keeps what xprof puts on the Zend heap from tripping memory_limit, even when the program has already hit it.
 *
 * Between begin and end there is no limit, so run no PHP code there. Afterwards the heap's limit is higher by what is
 * still held, so the program has the room it had before. Only the largest such amount in a request counts: a worker
 * that takes a profile for each job does not push its limit up and up. ini_get() shows no change.
 *
 * Results that the program keeps are its own memory. Once they take the heap past the limit by twice that amount, the
 * program runs out of memory. That waits for the next safe point, where xprof has nothing half done.
 */

#ifndef XPROF_ENGINE_HEADROOM_H
#define XPROF_ENGINE_HEADROOM_H

#include "php_xprof.h"

typedef struct {
	size_t used_bytes; /* at the beginning */
} xprof_headroom;

xprof_headroom xprof_headroom_begin(void);
void xprof_headroom_end(xprof_headroom headroom);

/* May end the script with PHP's fatal error. */
void xprof_headroom_on_interrupt(void);

void xprof_headroom_end_request(void);

#endif
