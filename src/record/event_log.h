/* What is in the log besides calls and returns. */

#ifndef XPROF_RECORD_EVENT_LOG_H
#define XPROF_RECORD_EVENT_LOG_H

#include "src/record/backlog.h"

/* A block counts as full this early: room for an event, its operands and its amounts, and for the gap that follows. */
#define XPROF_SPARE_SLOTS 16

/* A command has an xprof_code: its `line` is in the event's word, and the rest in the next slot. */
typedef enum {
	XPROF_COMMAND_OPEN = XPROF_FIRST_COMMAND,
	XPROF_COMMAND_REOPEN,
	XPROF_COMMAND_OPEN_DRAFT,
	XPROF_COMMAND_REOPEN_DRAFT,
	XPROF_COMMAND_RENAME_DRAFT,
	XPROF_COMMAND_UNWIND,
	XPROF_COMMAND_NO_STACK,
	XPROF_COMMAND_READ_METERS,
	XPROF_COMMAND_RESTART,
	XPROF_COMMAND_END_SCRIPT,
	XPROF_COMMAND_RESUME,
	XPROF_COMMAND_REENTER,
	XPROF_COMMAND_ADOPT, /* comes before its RESUME */
	XPROF_COMMAND_SUSPEND,
	XPROF_COMMAND_END_FIBER,
	XPROF_COMMAND_OPEN_CHAIN,
	XPROF_COMMAND_EXTEND_CHAIN,
	XPROF_COMMAND_REMEMBER_CHAIN,
	XPROF_COMMAND_OPEN_EARLIER,
	XPROF_COMMAND_CLOSE_EARLIER,
	XPROF_COMMAND_MARK_TIME,
	XPROF_COMMAND_COME_BACK,
} xprof_command;

/* What an amount is of. Each counts for the top frame. */
typedef enum {
	XPROF_AMOUNT_BUSY,     /* ticks of the program, on the CPU */
	XPROF_AMOUNT_WAITING,  /* and off it */
	XPROF_AMOUNT_OWN_BUSY, /* the same for xprof's own work */
	XPROF_AMOUNT_OWN_WAITING,
	XPROF_AMOUNT_LEFT_OUT,   /* ticks of xprof's that are nobody's, whatever the flags */
	XPROF_AMOUNT_FOLDING,    /* ticks on the CPU that are owed to many calls, and not to the top frame's */
	XPROF_AMOUNT_ALLOCATED,  /* bytes; the word has the number of blocks */
	XPROF_AMOUNT_HIGH_BYTES, /* from now on, the upper halves of the heap's size and, in the word, of its peak */
} xprof_amount;

static zend_always_inline xprof_code xprof_code_of_command(const xprof_event_slot *slot)
{
	return (xprof_code){slot[1].operands.what, slot[1].operands.scope, xprof_command_number(slot->event.word)};
}

/* Starts the meters and the log. False if memory ran out. */
bool xprof_events_start(void);

/* Logs nothing more but xprof_events_catch_up(). */
void xprof_events_stop(void);

/* Folds all that has been logged. */
void xprof_events_fold(void);

/* The same, with the time and the memory up to now; also after a halt. */
void xprof_events_catch_up(void);

/* Times one run of the calibration, which logs to `scratch`. That has XPROF_SPARE_SLOTS more than `slots`. */
uint64_t xprof_events_time_calibration(xprof_event_slot *scratch, size_t slots, bool of_builtins, bool hooked);

void xprof_events_free(void);

#endif
