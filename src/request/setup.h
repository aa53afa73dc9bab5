/* How the PHP that ran a request is set up: the state of opcache, and whether Xdebug is at work. */

#ifndef XPROF_REQUEST_SETUP_H
#define XPROF_REQUEST_SETUP_H

#include "src/profile/profile.h"

/*
 * Neither extension has a C API, so this calls the C functions behind their builtins. No PHP code runs, but they use
 * PHP's heap for a moment, so it is only for a request that has ended in PHP's hands.
 */
void xprof_setup_describe(xprof_profile *profile);

#endif
