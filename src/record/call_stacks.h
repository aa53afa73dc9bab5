/*
 * The open frames, as of the last event that was folded: a stack for the main program and one for each fiber.
 *
 * A stack's place in the tree is two nodes, its top and its base, and frames hold none. So a fiber that another caller
 * resumes only has its top moved (xprof_tree_move()), and so has a chain of generators that another consumer resumes.
 */

#ifndef XPROF_RECORD_CALL_STACKS_H
#define XPROF_RECORD_CALL_STACKS_H

#include "src/record/timeline.h"

/* A frame's token is the key of its call event, or 0 after a command, or one of these. No return matches them. */
enum {
	XPROF_TOKEN_BOTTOM = 6,
	XPROF_TOKEN_CHAIN = 7,
	XPROF_TOKEN_HIDDEN = 14, /* a run of calls that have no node */
	XPROF_TOKEN_CUT = 15,    /* the same, past max_depth */
	XPROF_TOKEN_EARLIER = 22,
};

/* A place in the tree, and the base of its stack at the time. */
typedef struct {
	uint32_t node;
	uint32_t base;
} xprof_place;

typedef struct {
	uint64_t token;
	uint64_t start_ticks;
	uint32_t named_ticks; /* the length of the longest named frame that it has called, directly or not */
	xprof_symbol first;   /* of a chain: its outermost generator */
	union {
		xprof_place consumer; /* of a chain */
		uint64_t count;       /* of hidden calls */
	};
} xprof_frame;

static inline bool xprof_frame_is_hidden(const xprof_frame *frame)
{
	return frame->token == XPROF_TOKEN_HIDDEN || frame->token == XPROF_TOKEN_CUT;
}

typedef struct xprof_call_stack xprof_call_stack;

struct xprof_call_stack {
	xprof_frame *frames; /* the first is XPROF_TOKEN_BOTTOM; borrowed from the store */
	uint32_t count;
	uint32_t capacity;
	uint32_t top;
	uint32_t base; /* the node beneath its first frame */

	uint32_t lane;      /* 0 for the main program */
	xprof_symbol entry; /* what a resume counts a call of */
	bool knows_entry;
	bool is_adopted; /* `entry` has no frame here, and is the base */
	bool is_suspended;
	uint64_t suspended_ticks;
	xprof_call_stack *resumer;
};

typedef struct {
	xprof_call_stack *running;
	xprof_table by_fiber;
	xprof_table chains; /* by generator */
	uint32_t last_lane;
	bool adopts; /* the next resume, with this entry */
	xprof_symbol adopted_entry;
} xprof_call_stacks;

/* False if memory ran out. */
bool xprof_call_stacks_start(void);
void xprof_call_stacks_free(void);

/* If memory runs out, the following halt the recording. */

/* Opens a frame, or counts a hidden call. `key` may be the node's from now on. */
void xprof_call_stacks_call(xprof_symbol symbol, uint64_t token, uint64_t key, unsigned calls);

/* Closes the innermost frame with this token, and any left open above it. */
void xprof_call_stacks_return(uint64_t token);

void xprof_call_stacks_count_marker(void);

/* As the functions of recorder.h with these names. */
void xprof_call_stacks_unwind(void);
void xprof_call_stacks_resume(const void *fiber, bool counts_call);
void xprof_call_stacks_suspend(const void *resumer);
void xprof_call_stacks_end_fiber(const void *fiber);
void xprof_call_stacks_open_chain(uint32_t generator);
void xprof_call_stacks_extend_chain(xprof_symbol symbol);
void xprof_call_stacks_remember_chain(uint32_t generator);

/* Closes the frames of all stacks, and leaves {max_memory} on top. */
void xprof_call_stacks_halt(void);

/* The open frames begin now, at tick 0, and those that run count a call. */
void xprof_call_stacks_restart(void);

/* Passes every index of a node that a stack or a chain holds. */
void xprof_call_stacks_visit(void (*visit)(uint32_t *node));

/* Adds a span for each open frame, and each suspension, up to now. */
void xprof_call_stacks_add_open_spans(xprof_timeline_builder *timeline);

#endif
