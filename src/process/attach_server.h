/*
 * The protocol of `xprof attach`, and the state that the two threads of attach.h share.
 *
 * The client sends one line, `MILLISECONDS FLAGS`, and closes its sending side to end early. It gets messages, each a
 * line `KIND LENGTH` and so many bytes:
 *
 *   ready    empty, and first
 *   blocked  a native profile with nothing but the open stack
 *   profile  a native profile: one for each request or job, and one at the end
 *   own      the same, but the process was recording it anyway
 *   refused  a clause that can follow "because"
 */

#ifndef XPROF_PROCESS_ATTACH_SERVER_H
#define XPROF_PROCESS_ATTACH_SERVER_H

#include "src/base/text.h"
#include "src/engine/interrupt.h"

/* A client's number, which counts up from 1. 0 is none. */
typedef uint32_t xprof_attach_request;

typedef struct {
	/* Written by the listener's thread. */
	volatile xprof_attach_request request;
	volatile xprof_attach_request time_is_up;
	volatile uint32_t flags;
	volatile uint64_t began_ns;

	/* Written by PHP's. */
	xprof_interrupt *interrupt;
	volatile xprof_attach_request finished; /* the last message for it has been posted */
	volatile uint32_t answers;              /* to the interrupt */
	volatile bool runs_script;              /* an FPM child between requests does not */
	volatile bool is_answering;
} xprof_attach_state;

extern xprof_attach_state xprof_attach;

/* Serves one client, on the listener's thread. */
void xprof_attach_serve(void);

/* In a copy of the process: sends `blocked`, or the last `profile`. False if the copy was made at a bad moment. */
bool xprof_attach_answer_in_copy(bool is_waiting);

xprof_buffer xprof_attach_message(const char *kind, xprof_text body);

#endif
