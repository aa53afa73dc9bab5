/*
 * The blocks of the event log. To fold a block is to replay it into the call tree (fold.h).
 *
 * Full blocks wait, so that a request which fits in the backlog is folded once, at its end, or not at all. A run that
 * outgrows the backlog works it off, and from then on folds each block while it is still in the CPU's cache. With
 * `folds_late` the backlog is longer and stays full instead, and only what does not fit is folded before the end.
 */

#ifndef XPROF_RECORD_BACKLOG_H
#define XPROF_RECORD_BACKLOG_H

#include "src/record/recorder.h"

typedef struct xprof_event_block xprof_event_block;

struct xprof_event_block {
	xprof_event_block *newer;
	xprof_event_slot *end; /* once it is full */
	uint64_t number;       /* rises with each use of a block */
	uint64_t padding;
	xprof_event_slot slots[];
};

typedef struct {
	xprof_event_block *oldest; /* linked up to the newest, which is being written */
	xprof_event_block *newest;
	xprof_event_block *first; /* with memory of its own */
	char *room;               /* for the others; NULL while there are none */
	size_t room_bytes;
	char *annex; /* for those that do not fit in the room; likewise */
	size_t annex_bytes;
	uint64_t first_number; /* of the recording's first block */
	uint64_t folded_count;
	uint32_t count;
	uint32_t max_count; /* 1 once the backlog is being worked off */
	uint32_t slots;     /* in a block */
	size_t high_bytes[2];
	bool had_large_heap; /* of 4 GB or more */
	bool clock_has_stopped;
	size_t watched_bytes;          /* a smaller heap at the next event gets a note */
	xprof_event_slot *scratch_end; /* set while events go to scratch space, to be timed */
} xprof_backlog;

/* Each of these three leaves `xprof_events.next` at the start of an empty block. */

/* False if memory ran out. */
bool xprof_backlog_start(void);

/* Folds older blocks if there is no room for another. */
void xprof_backlog_next_block(void);

/* Folds all blocks. */
void xprof_backlog_fold(void);

void xprof_backlog_free(void);

#endif
