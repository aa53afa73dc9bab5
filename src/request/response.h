/*
 * The true end of PHP's request, and the end of its response.
 *
 * A module's request shutdown is too early: sessions are yet to be written, streams closed and objects freed, which
 * releases locks, takes time and can fail. FPM ends the response after the executor is gone, when no function can be
 * named any more. Between the two, PHP deactivates its Zend extensions, so xprof registers as one.
 */

#ifndef XPROF_REQUEST_RESPONSE_H
#define XPROF_REQUEST_RESPONSE_H

#include "php_xprof.h"

/* Has `at_end` called at that moment of each request. */
void xprof_response_startup(void (*at_end)(void));

/* For it to ask: whether this is FPM, and all that PHP still has to do before ending the response is to free memory. */
bool xprof_response_can_end(void);

/* Ends it now, so that the visitor does not wait for a profile. */
void xprof_response_end(void);

#endif
