/*
 * One thread's recording: a shadow stack of nodes, each of which gathers the cost of one caller-callee pair.
 *
 * A node is found by (context, symbol, recursion). In the call tree the context is the parent node. Without
 * XPROF_FLAG_STACKS, and past max_nodes, all frames of the parent's `name@recursion` share one context, and the node
 * is an edge. The recursion is part of the key, so no node is open twice, and the open nodes are the stack.
 *
 * The recorder knows nothing of the VM: functions and frames are addresses that it only compares.
 */

#ifndef XPROF_RECORD_RECORDER_H
#define XPROF_RECORD_RECORDER_H

#include "src/profile/profile.h"
#include "src/record/meters.h"
#include "src/record/store.h"

/* One name. */
typedef struct {
	uint32_t open_frames; /* on the stack now, which is the recursion of the next one */
	uint32_t id;
	bool ignored;      /* gets no frame */
	const void *scope; /* for the engine, to tell apart the functions that share a key */
	xprof_function function;
} xprof_symbol;

typedef struct xprof_node xprof_node;

struct xprof_node {
	const void *key; /* the function that last led here, if its address will not be reused; else NULL */
	xprof_symbol *symbol;
	uint32_t recursion;
	uint32_t index; /* in the order of creation, so parents come first */

	/* Programs repeat themselves: the callee that came first last time, and the one that came after this one. */
	xprof_node *first_callee;
	xprof_node *next_callee;

	/* While the node is open. */
	xprof_node **expected; /* the one of those links that predicts its next callee */
	xprof_node *below;
	const void *frame;

	uint64_t context;
	uint64_t callee_context;

	uint64_t calls;
	xprof_readings total;

	/* The hot path reads nothing from here on. */
	xprof_node *parent; /* for an edge, any node of the caller's name@recursion */
	xprof_node *newer;
	xprof_node *eldest_child; /* in the tree, the first few children are a list, and only the others are in the table */
	xprof_node *younger_sibling;
	uint32_t heir; /* the index of the tree node that took over its call in a renaming, or 0 */
	bool in_tree;
	bool has_callees;
};

typedef struct {
	uint32_t flags;
	uint32_t max_nodes;
	int32_t max_depth;
	size_t max_bytes;
	bool use_tsc;
	const xprof_map *ignored; /* the keys: names, or prefixes that end in `*`. Read until the recording is freed */
} xprof_recorder_config;

/* What a hook can have to admit in the profile. */
typedef enum {
	XPROF_DOUBT_TOO_DEEP = 1 << 0,
	XPROF_DOUBT_NO_STACK = 1 << 1,
	XPROF_DOUBT_OUT_OF_ORDER = 1 << 2,
} xprof_doubt;

/* The samples in time order. Each names its node by the recorder's index. */
typedef struct {
	xprof_sample *items; /* borrowed from the store */
	uint32_t count;
	uint32_t capacity;
	bool is_cut;
} xprof_sample_log;

typedef struct {
	xprof_node *top; /* never NULL: while nothing is recorded, a node that predicts no callee */
	int32_t room;    /* the frames that may still be opened; negative beneath a {max_depth} marker */
	bool recording;  /* calls are being traced, or a sample is being taken */
	xprof_meters meters;
	xprof_node **recent; /* a cache of nodes by context and key, which spares a wrong prediction two look-ups */
	size_t recent_mask;

	xprof_recorder_config config;
	uint32_t doubts; /* xprof_doubts */
	xprof_store store;
	xprof_table symbols; /* by name */
	xprof_table nodes;   /* by context, symbol and recursion */
	uint32_t node_count;
	uint32_t tree_node_count;
	xprof_node *root; /* main(); NULL when there is no recording, whether running or halted */
	xprof_node *newest;
	xprof_node *last_in_tree; /* while the top frame is not in the tree, the deepest that is */
	xprof_sample_log samples;
	bool has_halted;
	bool script_has_ended;
	uint64_t main_self_bytes; /* its self mu at that moment */
	xprof_symbol *too_deep;   /* {max_depth} */
	xprof_node *halted;       /* main()==>{max_memory}, made at the start since there is no memory for it later */
} xprof_recorder;

extern XPROF_SHARED_TLS xprof_recorder xprof_rec;

/* ---- One recording, from start to end (recorder.c) ---- */

/* Readies the thread's recorder; before any other call. */
void xprof_recorder_init(void);

/* Opens main(). False if there is not even the memory for that. */
bool xprof_recorder_start(const xprof_recorder_config *config);

/* Memory ran out: closes all frames but main(), and records no more. What was gathered stays. */
void xprof_recorder_halt(void);

/* Between samples the recorder is idle. Waking puts main() alone on the stack, and sleeping takes all frames off it. */
void xprof_recorder_wake(void);
void xprof_recorder_sleep(void);

/* The innermost of the frames whose cost is still running, linked by `below`; NULL if there are none. */
xprof_node *xprof_recorder_running_frames(void);

/* In the child of a fork: forgets all costs, and starts the open frames anew. */
void xprof_recorder_restart(void);

/* Ends the recording, if there is one, and frees it. */
void xprof_recorder_free(void);

/* ---- Its figures (finish.c) ---- */

/* PHP is about to free what the script kept, which is not to count as main()'s doing. Only the first call counts. */
void xprof_recorder_end_script(void);

/* The profile so far, with the open frames counted up to now. NULL if memory ran out. */
xprof_profile *xprof_recorder_profile(void);

/* ---- Finding symbols and nodes (lookup.c). Each halts the recording and returns NULL if memory runs out. ---- */

/* The symbol of this name; the texts are copied if it is new. */
xprof_symbol *xprof_recorder_symbol(const xprof_function *function);

/* The node for a call of `symbol` from `parent`, made if it is new. A NULL parent makes the root. */
xprof_node *xprof_recorder_find_node(xprof_node *parent, xprof_symbol *symbol);

/* ---- The stack (stack.c, and the hot path below) ---- */

/*
 * Opens a frame, and counts `calls` (0 or 1). `key` is a lasting address by which xprof_recorder_predict() may know
 * the function from now on, or NULL. Past max_depth the frame is a marker, and beneath a marker there is none.
 * Returns whether a frame was opened. Without a key, `meters.now` is then the reading that it opened at.
 */
bool xprof_recorder_open(xprof_symbol *symbol, const void *key, const void *frame, unsigned calls);

/* Counts a {max_depth} marker beneath the top frame, whose callees the hook has no C stack left to follow. */
void xprof_recorder_mark_no_stack(void);

/* Closes `frame` and any left open above it. Does nothing if it is not on the stack. */
void xprof_recorder_close_through(const void *frame);

/* Closes frames until `room` is left. */
void xprof_recorder_unwind(int32_t room);

/* Charges the top frame, which opened at `since`, to another symbol. Only if it has no callees, who would lose it. */
void xprof_recorder_rename_top(xprof_symbol *symbol, const xprof_readings *since);

static zend_always_inline xprof_node **xprof_recorder_recent(const xprof_node *parent, const void *key)
{
	uint64_t hash = ((uintptr_t) key + parent->callee_context) * UINT64_C(0x9E3779B97F4A7C15);

	return &xprof_rec.recent[hash >> 32 & xprof_rec.recent_mask];
}

static zend_always_inline bool xprof_node_is_next_of(const xprof_node *node, const void *key)
{
	return EXPECTED(node->key == key) && EXPECTED(node->recursion == node->symbol->open_frames);
}

/* The node for a call of `key` from the top frame, if it is the expected one or was recently used. */
static zend_always_inline bool xprof_recorder_predict(const void *key, xprof_node **node)
{
	const xprof_node *top = xprof_rec.top;

	*node = *top->expected;
	if (UNEXPECTED(!xprof_node_is_next_of(*node, key))) {
		*node = *xprof_recorder_recent(top, key);
		if (!xprof_node_is_next_of(*node, key) || (*node)->context != top->callee_context) {
			return false;
		}
		*top->expected = *node;
	}
	return EXPECTED(xprof_rec.room > 0);
}

static zend_always_inline const xprof_node *xprof_recorder_deepest_in_tree(void)
{
	return EXPECTED(xprof_rec.top->in_tree) ? xprof_rec.top : xprof_rec.last_in_tree;
}

/* Puts a node on the stack, without reading the meters. */
static zend_always_inline void xprof_recorder_link(xprof_node *node, const void *frame)
{
	node->symbol->open_frames++;
	node->expected = &node->first_callee;
	node->below = xprof_rec.top;
	node->frame = frame;
	xprof_rec.top = node;
	xprof_rec.room--;
}

/* Takes the top node off the stack, without reading the meters. */
static zend_always_inline void xprof_recorder_unlink(xprof_node *top)
{
	top->symbol->open_frames--;
	xprof_rec.top = top->below;
	xprof_rec.room++;
}

/* Opens a frame for the node that xprof_recorder_predict() gave. */
static zend_always_inline void xprof_recorder_push(xprof_node *node, const void *frame)
{
	xprof_rec.top->expected = &node->next_callee;
	xprof_recorder_link(node, frame);
	node->calls++;
	xprof_meters_charge(&xprof_rec.meters, &node->total, -1);
}

/* Closes the top frame if it is `frame`. */
static zend_always_inline bool xprof_recorder_pop(const void *frame)
{
	xprof_node *top = xprof_rec.top;

	if (UNEXPECTED(top->frame != frame)) {
		return false;
	}
	xprof_recorder_unlink(top);
	xprof_meters_charge(&xprof_rec.meters, &top->total, 1);
	return true;
}

/* Where every link that predicts nothing points. It has no key and no symbol, so it matches no call. */
extern XPROF_SHARED_TLS xprof_node xprof_no_node;

#endif
