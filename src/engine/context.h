/* What xprof keeps for each C stack that PHP code runs on: the main one, and each fiber's or coroutine's. */

#ifndef XPROF_ENGINE_CONTEXT_H
#define XPROF_ENGINE_CONTEXT_H

#include "src/base/compat.h"

typedef struct xprof_context xprof_context;
typedef struct xprof_visit xprof_visit;

struct xprof_context {
	/* For the proxy hook. These outlast a recording, as the C frames that they describe do. */
	size_t stack_bytes;    /* what PHP code may use of the stack without xprof; 0 if unbounded or unknown */
	uintptr_t stack_floor; /* while suspended; see xprof_stack_floor */
	unsigned side_stacks;  /* in use */
	bool muted;            /* calls run as if there were no hook */
	bool compiling;

	bool has_run;
	bool is_recorded; /* the running recording has seen it start or resume */

	zend_fiber_context *fiber; /* PHP's own record; NULL for the main context */
	xprof_context *resumer;    /* of a running fiber */
	xprof_context *inner;      /* of a coroutine that waits inside a fiber, or a main context that does: that fiber */

	xprof_visit *visits; /* tasks.c's */

	xprof_context *previous;
	xprof_context *next;
};

/* The running context; never NULL. */
extern XPROF_SHARED_TLS xprof_context *xprof_context_now;

/* When the running C stack reaches this address, the proxies go on in a side stack (side_stack.h). */
extern XPROF_SHARED_TLS uintptr_t xprof_stack_floor;

/* Starts to follow fibers. False if PHP has no slot left for that. */
bool xprof_contexts_startup(void);

void xprof_contexts_begin_thread(void);
void xprof_contexts_begin_request(void);
void xprof_contexts_end_request(void);

/* Before the proxies are set for longer than it takes to compile. */
void xprof_contexts_find_floor(void);

xprof_context *xprof_contexts_main(void);

/* The frame beneath a running fiber's first; NULL for any other context. */
const zend_execute_data *xprof_context_bottom(const xprof_context *context);

/* Has the sampler take the ticks that are due, before this context runs in place of the running one, or goes on. */
void xprof_contexts_before_switch(const xprof_context *to);

/* Before a recording. Returns the running fiber as the recorder is to know it. */
const void *xprof_contexts_start(void);

#endif
