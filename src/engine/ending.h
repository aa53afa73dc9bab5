/*
 * Notices the moment that a script ends: a fatal error, or PHP starting to take its global variables apart.
 *
 * A profile that is saved at the end of the request would otherwise find that a leak had just been cleaned up.
 */

#ifndef XPROF_ENGINE_ENDING_H
#define XPROF_ENGINE_ENDING_H

#include "php_xprof.h"

void xprof_ending_startup(void);

/* Has main()'s own mu, the heap's figures and the census frozen at that moment, until xprof_ending_unwatch(). */
void xprof_ending_watch(void);
void xprof_ending_unwatch(void);

/* During that moment: the value of the global that PHP has just removed, and is about to destroy. Else NULL. */
const zval *xprof_ending_removed_global(void);

#endif
