/*
 * More C stack for the proxy hook.
 *
 * PHP runs plain calls without using the C stack, but each call through a proxy takes some. Once the proxies have used
 * their share of a stack, they go on in a new one, which holds a further share and all the room that the program had.
 */

#ifndef XPROF_ENGINE_SIDE_STACK_H
#define XPROF_ENGINE_SIDE_STACK_H

#include "php_xprof.h"

/* Runs `execute` on a new stack. False, with nothing run, if there is none to be had. */
bool xprof_side_stack_run(void (*execute)(zend_execute_data *), zend_execute_data *call);

/* Frees all stacks, also those of fibers that a fatal error left suspended. */
void xprof_side_stacks_end_request(void);

#endif
