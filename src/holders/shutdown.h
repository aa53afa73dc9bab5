/*
 * Notices that the script has returned or exited, before PHP destroys anything.
 *
 * ending.h comes later, and only if a global variable has an object to itself. Otherwise PHP goes from the shutdown
 * functions to the destructors, which empty generators and fibers too, and tells nobody.
 */

#ifndef XPROF_HOLDERS_SHUTDOWN_H
#define XPROF_HOLDERS_SHUTDOWN_H

#include "php_xprof.h"

void xprof_shutdown_startup(void);

/* The callback learns whether shutdown functions of the program's may still run. It can come more than once. */
void xprof_shutdown_watch(void (*callback)(bool has_more_to_run));
void xprof_shutdown_unwatch(void);

#endif
