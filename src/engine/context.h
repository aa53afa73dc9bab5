/* What xprof keeps for each C stack that PHP code runs on: the main one, and each fiber's. */

#ifndef XPROF_ENGINE_CONTEXT_H
#define XPROF_ENGINE_CONTEXT_H

#include "src/engine/compat.h"
#include "src/record/recorder.h"

/* A frame of a suspended fiber, to be opened again when it resumes. */
typedef struct {
	xprof_symbol *symbol;
	const void *frame;
} xprof_parked_frame;

typedef struct xprof_context xprof_context;

struct xprof_context {
	/* For the proxy hook. These outlast a recording, as the C frames that they describe do. */
	size_t stack_bytes;    /* what PHP code may use of the stack without xprof; 0 if unbounded or unknown */
	uintptr_t stack_floor; /* while suspended; see xprof_stack_floor */
	bool muted;            /* calls run as if there were no hook */
	bool compiling;

	/* For the running recording. */
	int32_t base_depth; /* the frames beneath the fiber's own, which are its resumer's */
	uint32_t parked_count;
	uint32_t parked_capacity;
	xprof_parked_frame *parked; /* outermost first; borrowed from the recorder's store */

	xprof_context *previous;
	xprof_context *next;
};

/* The running context; never NULL. */
extern XPROF_SHARED_TLS xprof_context *xprof_context_now;

/* The proxies leave the running stack when they reach this address. */
extern XPROF_SHARED_TLS uintptr_t xprof_stack_floor;

/* Starts to follow fibers. False if PHP has no slot left for that. */
bool xprof_contexts_startup(void);

void xprof_contexts_begin_thread(void);
void xprof_contexts_begin_request(void);
void xprof_contexts_end_request(void);

/* Around a recording. Stopping forgets the parked frames, and comes before the recorder is freed. */
void xprof_contexts_start(void);
void xprof_contexts_stop(void);

#endif
