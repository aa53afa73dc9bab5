/*
 * The log's blocks, and what is in them besides calls and returns.
 *
 * Full blocks wait, so that a request which fits in the backlog is folded once, at its end, or not at all. A run that
 * outgrows the backlog works it off, and from then on folds each block while it is still in the CPU's cache.
 */

#ifndef XPROF_RECORD_EVENT_LOG_H
#define XPROF_RECORD_EVENT_LOG_H

#include "src/record/recorder.h"

/* A command has an xprof_code: its `line` is in the event's word, and the rest in the next slot. */
typedef enum {
	XPROF_COMMAND_OPEN = XPROF_FIRST_COMMAND,
	XPROF_COMMAND_REOPEN,
	XPROF_COMMAND_OPEN_DRAFT,
	XPROF_COMMAND_RENAME_DRAFT,
	XPROF_COMMAND_UNWIND,
	XPROF_COMMAND_NO_STACK,
	XPROF_COMMAND_READ_METERS,
	XPROF_COMMAND_RESTART,
	XPROF_COMMAND_END_SCRIPT,
	XPROF_COMMAND_RESUME,
	XPROF_COMMAND_ADOPT, /* comes before its RESUME */
	XPROF_COMMAND_SUSPEND,
	XPROF_COMMAND_END_FIBER,
	XPROF_COMMAND_OPEN_CHAIN,
	XPROF_COMMAND_EXTEND_CHAIN,
	XPROF_COMMAND_REMEMBER_CHAIN,
	XPROF_COMMAND_CLOSE_CHAIN,
	XPROF_COMMAND_OPEN_EARLIER,
	XPROF_COMMAND_CLOSE_EARLIER,
	XPROF_COMMAND_MARK_TIME,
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

typedef struct xprof_event_block xprof_event_block;

typedef struct {
	xprof_event_block *oldest; /* linked up to the newest, which is being written */
	xprof_event_block *newest;
	xprof_event_block *first; /* with memory of its own */
	char *room;               /* for the others; NULL while there are none */
	size_t room_bytes;
	uint64_t first_number; /* of the recording's first block */
	uint64_t folded_count;
	uint32_t count;
	uint32_t max_count; /* 1 once the backlog has overflowed */
	uint32_t slots;     /* in a block */
	size_t high_bytes[2];
	bool had_large_heap; /* of 4 GB or more */
	bool clock_has_stopped;
	bool is_trial; /* events go to scratch space, to be timed */
} xprof_backlog;

/* Starts the meters and the log. False if memory ran out. */
bool xprof_events_start(void);

/* Logs nothing more but xprof_events_catch_up(). */
void xprof_events_stop(void);

/* Folds all that has been logged. */
void xprof_events_fold(void);

/* The same, with the time and the memory up to now; also after a halt. */
void xprof_events_catch_up(void);

/* Times one run of the trial, whose events are thrown away. `scratch` has room for them. */
uint64_t xprof_events_time_trial(xprof_event_slot *scratch, bool of_builtins, bool hooked);

void xprof_events_free(void);

#endif
