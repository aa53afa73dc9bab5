/* Tells a signal handler what it has interrupted, and so whether a copy of the process could build a profile now. */

#ifndef XPROF_PLATFORM_INTERRUPTED_H
#define XPROF_PLATFORM_INTERRUPTED_H

#include "php_xprof.h"

typedef enum {
	XPROF_INTERRUPTED_OTHER_CODE, /* also where the system does not tell */
	XPROF_INTERRUPTED_WAIT,       /* a system call that was blocked */
	XPROF_INTERRUPTED_LIBRARY,    /* the C library, the allocator or xprof */
} xprof_interrupted;

/* Finds where those lie in memory. Only the first call does anything. */
void xprof_interrupted_prepare(void);

/* `context` is the third argument of the handler. */
xprof_interrupted xprof_interrupted_by(const void *context);

#endif
