/* The slow path of the fold's loop: amounts, commands, and the calls and returns that it did not predict. */

#ifndef XPROF_RECORD_APPLY_H
#define XPROF_RECORD_APPLY_H

#include "src/record/tree.h"

/* A node's key after a command. It equals no call event's key. */
#define XPROF_KEY_OF_SYMBOL(symbol) ((uint64_t) (symbol) << 3 | XPROF_EVENT_COMMAND)

/* Returns the ticks that the clock advances by. */
uint64_t xprof_apply_amount(xprof_node *top, const xprof_event_slot *slot);

/* Once the event's gap has been charged. Returns whether it was a call with a node. */
bool xprof_apply_event(const xprof_event_slot *slot);

/* Forgets all costs. */
void xprof_apply_restart(void);

#endif
