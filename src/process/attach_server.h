/*
 * What the two threads of attach.h share.
 *
 * The client sends one line, `MILLISECONDS FLAGS`, and closes its sending side to end early. It gets messages, each a
 * line `KIND LENGTH` and so many bytes:
 *
 *   ready    empty, and first
 *   blocked  a native profile with nothing but the open stack
 *   profile  a native profile: one for each request or job, and one at the end
 *   refused  a clause that can follow "because"
 */

#ifndef XPROF_PROCESS_ATTACH_SERVER_H
#define XPROF_PROCESS_ATTACH_SERVER_H

#include "src/base/text.h"
#include "src/engine/interrupt.h"

/* One client's wish, in one word: its flags, and above them a serial number. 0 is none. */
typedef uint32_t xprof_visit;

#define XPROF_VISIT_FLAGS 0xFFFFU

typedef struct {
	/* Written by the listener's thread. */
	volatile xprof_visit visit;
	volatile xprof_visit time_is_up;
	volatile uint64_t began_ns;

	/* Written by PHP's. */
	xprof_interrupt *interrupt;
	volatile xprof_visit finished; /* the last message for it has been posted */
	volatile uint32_t answers;     /* to the interrupt */
	volatile bool is_in_request;
	volatile bool is_answering;
} xprof_attach_state;

extern xprof_attach_state xprof_attach;

/* Serves one client, on the listener's thread. */
void xprof_attach_serve(void);

/* In a copy of the process. Each sends its message, or returns false if the copy was made at a bad moment. */
bool xprof_attach_send_blocked(bool is_waiting);
bool xprof_attach_send_last(bool is_waiting);

xprof_buffer xprof_attach_message(const char *kind, xprof_text body);

#endif
