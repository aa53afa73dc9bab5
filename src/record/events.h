/*
 * The recorder's hot path: a call or a return reads the clock and the heap, appends 16 bytes to a log, and does nothing
 * else. The log is folded into the call tree later, in batches, or never if nobody wants the profile.
 *
 * Include recorder.h, not this.
 */

#ifndef XPROF_RECORD_EVENTS_H
#define XPROF_RECORD_EVENTS_H

#include "src/platform/tsc.h"

/*
 * One slot of the log. An event's word is `address << 16 | type << 16 | gap`: addresses have 48 bits, of which the last
 * three are 0, and the gap is the ticks since the event before. Longer gaps and larger heaps take extra slots.
 */
typedef union {
	struct {
		uint64_t word;
		uint32_t heap_bytes;
		uint32_t peak_bytes;
	} event;
	struct {
		uint64_t word;
		uint64_t value;
	} amount;
	struct {
		const void *what;
		const void *scope;
	} operands; /* of the command in the slot before */
} xprof_event_slot;

#define XPROF_GAP_BITS 16

typedef enum {
	XPROF_EVENT_CALL,
	XPROF_EVENT_BUILTIN_CALL,
	XPROF_EVENT_RETURN,
	XPROF_EVENT_BUILTIN_RETURN,
	XPROF_EVENT_COMMAND,         /* anything else that happens at a moment; see event_log.h */
	XPROF_EVENT_UNTIMED_COMMAND, /* the same, at the moment of the event before */
	XPROF_EVENT_AMOUNT,
} xprof_event_type;

typedef struct {
	uint64_t bytes;
	uint64_t blocks;
} xprof_allocations;

typedef struct {
	xprof_event_slot *next;
	uintptr_t limit;           /* from this address on events take the slow path; 0 makes all of them take it */
	uint64_t last_ticks;       /* the end of the latest gap */
	uint64_t long_gap_ticks;   /* a gap this long takes the slow path too */
	const size_t *heap_usage;  /* two words: the heap's size and its peak */
	xprof_allocations pending; /* allocated since the latest event */
	uint32_t flags;            /* of the recording; 0 without one */
	bool is_tracing;
	bool is_away; /* absence.h */
} xprof_events_head;

extern XPROF_SHARED_TLS xprof_events_head xprof_events;

/* Makes room, logs whatever does not fit in an event, and appends the event. Returns false if nothing is traced. */
bool xprof_events_append_slowly(uint64_t word);

static zend_always_inline bool xprof_events_append(uint64_t word)
{
	xprof_event_slot *slot = xprof_events.next;

	if (EXPECTED((uintptr_t) slot < xprof_events.limit)) {
		const uint64_t now_ticks = xprof_tsc_read();
		const uint64_t gap_ticks = now_ticks - xprof_events.last_ticks;
		const size_t heap_bytes = xprof_events.heap_usage[0], peak_bytes = xprof_events.heap_usage[1];

		if (EXPECTED(gap_ticks < xprof_events.long_gap_ticks) && EXPECTED(peak_bytes == (uint32_t) peak_bytes)) {
			xprof_events.last_ticks = now_ticks;
			xprof_events.next = slot + 1;
			XPROF_PREFETCH(slot, XPROF_BYTES_AHEAD);
			slot->event.word = word | gap_ticks;
			slot->event.heap_bytes = (uint32_t) heap_bytes;
			slot->event.peak_bytes = (uint32_t) peak_bytes;
			return true;
		}
	}
	return xprof_events_append_slowly(word);
}

/* An event has only the lower half of the heap's size, so this stops at a multiple of 4 GB. */
static zend_always_inline void xprof_event_lower_heap(xprof_event_slot *slot, size_t bytes)
{
	slot->event.heap_bytes -= (uint32_t) MIN(bytes, slot->event.heap_bytes);
}

static zend_always_inline uint64_t xprof_event_word(const void *address, xprof_event_type type)
{
	return ((uint64_t) (uintptr_t) address + type) << XPROF_GAP_BITS;
}

static zend_always_inline xprof_event_type xprof_event_type_of(uint64_t word)
{
	return (xprof_event_type) (word >> XPROF_GAP_BITS & 7);
}

static zend_always_inline const void *xprof_event_address(uint64_t word)
{
	return (const void *) (uintptr_t) ((word >> XPROF_GAP_BITS) - xprof_event_type_of(word));
}

/* The word of a command or an amount is `number << 32 | which << 19 | type << 16 | gap`. */
#define XPROF_WHICH_SHIFT 19
#define XPROF_NUMBER_SHIFT 32

static zend_always_inline uint64_t xprof_command_word(xprof_event_type type, unsigned which, uint32_t number)
{
	return (uint64_t) number << XPROF_NUMBER_SHIFT | which << XPROF_WHICH_SHIFT | (unsigned) type << XPROF_GAP_BITS;
}

static zend_always_inline unsigned xprof_command_which(uint64_t word)
{
	return (uint32_t) word >> XPROF_WHICH_SHIFT;
}

static zend_always_inline uint32_t xprof_command_number(uint64_t word)
{
	return (uint32_t) (word >> XPROF_NUMBER_SHIFT);
}

/* The command that opens a frame, as each call of a closure does. The others are in event_log.h. */
#define XPROF_FIRST_COMMAND 0

static zend_always_inline bool xprof_events_command(
	unsigned which, const void *what, const void *scope, uint32_t number)
{
	if (UNEXPECTED(!xprof_events_append(xprof_command_word(XPROF_EVENT_COMMAND, which, number)))) {
		return false;
	}
	xprof_event_slot *slot = xprof_events.next++;

	slot->operands.what = what;
	slot->operands.scope = scope;
	return true;
}

#endif
