/*
 * One thread's recording. This is all that the rest of xprof sees of it.
 *
 * Hooks report calls and returns, which are only logged (events.h). Later the log is folded into a call tree (fold.c),
 * and only then are functions named. So what an event points to has to last until the profile is taken.
 *
 * The recorder does not know the VM: functions, fibers and generators are addresses and numbers that it only compares.
 * Unless it says otherwise, each function here does nothing while no calls are traced.
 */

#ifndef XPROF_RECORD_RECORDER_H
#define XPROF_RECORD_RECORDER_H

#include "src/profile/profile.h"
#include "src/record/events.h"
#include "src/record/store.h"

/* Stands for one name in a recording. */
typedef uint32_t xprof_symbol;

/* The symbol of whatever gets no frame. Its cost and its callees go to its caller. */
#define XPROF_NO_FRAME 0

/* Some code that runs. The fields mean what the engine likes, as long as equal fields mean the same name. */
typedef struct {
	const void *what; /* NULL if `line` is a symbol */
	const void *scope;
	uint32_t line; /* 0, with no scope, for a function that xprof_recorder_call() takes */
} xprof_code;

static inline xprof_code xprof_code_of_symbol(xprof_symbol symbol)
{
	return (xprof_code){.line = symbol};
}

/* Calls of functions that do nothing, which are timed to learn what the hook costs on this machine. */
typedef struct {
	unsigned calls;      /* in one run */
	bool (*begin)(void); /* false if this is not a good moment */
	void (*run)(bool of_builtins, bool hooked);
	void (*end)(void);
} xprof_calibration_calls;

typedef struct {
	uint32_t flags;
	uint32_t max_nodes;
	int32_t max_depth;
	size_t max_bytes;
	bool use_tsc;
	bool folds_late;          /* the profile may be dropped, or built when nobody waits for it */
	const xprof_map *ignored; /* the keys: names, or prefixes that end in `*`. Read until the recording is freed */

	/* The engine fills in the rest. */
	xprof_symbol (*symbol_of)(xprof_code code);
	const xprof_calibration_calls *calibration;
	const void *fiber;  /* the one that runs at the start; NULL for the main program */
	bool names_at_once; /* functions may be gone before the profile is taken */
} xprof_recorder_config;

/* ---- A recording from start to end, traced or sampled ---- */

/* Opens main(). False if there is not even the memory for that. */
bool xprof_recorder_start(const xprof_recorder_config *config);

/* When main() began, on the monotonic clock; 0 if the recording is sampled. */
uint64_t xprof_recorder_start_ns(void);

/* Memory ran out: records no more. What was gathered stays, and {max_memory} stands for the rest. */
void xprof_recorder_halt(void);

/* In the child of a fork: forgets all costs, and starts the open frames anew. */
void xprof_recorder_restart(void);

/* PHP is about to free what the script kept, which is not to count as main()'s doing. Only the first call counts. */
void xprof_recorder_end_script(void);

/* Ends the tracing now, and leaves the folding until the profile is taken. */
void xprof_recorder_stop_clock(void);

/* The profile so far, with the open frames counted up to now. NULL if memory ran out. */
xprof_profile *xprof_recorder_profile(void);

/* Ends the recording, if there is one, and frees it. */
void xprof_recorder_free(void);

/* Frees what the thread keeps from one recording for the next. */
void xprof_recorder_end_thread(void);

/* Whether a signal has come in the middle of a fold, when no profile can be taken. */
bool xprof_recorder_is_folding(void);

/* Memory that counts towards xprof.max_memory, and lasts no longer than the recording. */
xprof_store *xprof_recorder_store(void);

/* False while sampling, and after a halt. */
static zend_always_inline bool xprof_recorder_is_tracing(void)
{
	return xprof_events.is_tracing;
}

/* Whether there is a recording with any of these flags. */
static zend_always_inline bool xprof_recorder_has(uint32_t flags)
{
	return (xprof_events.flags & flags) != 0;
}

/* ---- Names, traced or sampled ---- */

/* The symbol of this name; the texts are copied if it is new. XPROF_NO_FRAME if it is ignored, or memory ran out. */
xprof_symbol xprof_recorder_symbol(const xprof_function *function);

/* Whether the configuration says to ignore this name. */
bool xprof_recorder_ignores(xprof_text name);

/* Whether this address has been named as a function. */
bool xprof_recorder_knows(const void *function);

/* ---- Frames. A return or a close without an open frame to match is passed over. ---- */

/* For a function whose address means it until the recording ends. Returns whether calls are traced. */
static zend_always_inline bool xprof_recorder_call(const void *function, bool is_builtin)
{
	return xprof_events_append(xprof_event_word(function, is_builtin ? XPROF_EVENT_BUILTIN_CALL : XPROF_EVENT_CALL));
}

static zend_always_inline void xprof_recorder_return(const void *function, bool is_builtin)
{
	xprof_events_append(xprof_event_word(function, is_builtin ? XPROF_EVENT_BUILTIN_RETURN : XPROF_EVENT_RETURN));
}

/* Has the latest return count these bytes as freed already. They are about to be. */
static zend_always_inline void xprof_recorder_count_as_freed(size_t bytes)
{
	if (bytes && xprof_events.is_tracing) {
		xprof_event_lower_heap(xprof_events.next - 1, bytes);
	}
}

/* Gives the profile a note if far more than this is freed before the next event. Slow. */
void xprof_recorder_watch_for_frees(size_t expected_bytes);

/* For any other code. */
static zend_always_inline bool xprof_recorder_open(xprof_code code)
{
	return xprof_events_command(XPROF_FIRST_COMMAND, code.what, code.scope, code.line);
}

/* The same for more of a call that has been counted already. */
void xprof_recorder_reopen(xprof_code code);

static zend_always_inline void xprof_recorder_close(void)
{
	xprof_recorder_return(NULL, false);
}

/* For a call that began before the recording. No return closes its frame, but only the second of these. */
void xprof_recorder_open_earlier(xprof_symbol symbol);
void xprof_recorder_close_earlier(void);

/* The innermost frame as of the latest profile, until the next event; NULL while sampling. */
const xprof_function *xprof_recorder_top(void);

/* A frame whose name is known only once it has run. */
typedef struct {
	xprof_event_slot *slot;
	uint64_t block_number;
} xprof_draft;

/* `code` need only last until xprof_recorder_close_draft(). */
xprof_draft xprof_recorder_open_draft(xprof_code code, bool counts_call);

/* Whether the recording that it was opened in still goes on. */
bool xprof_recorder_has_draft(xprof_draft draft);

/* A frame that has had callees may keep its first name. */
void xprof_recorder_close_draft(xprof_draft draft, xprof_code code);

/* Closes all frames of the running fiber and its resumers, which a bailout has jumped out of. */
void xprof_recorder_unwind(void);

/* Whether calls made now are past xprof.max_depth. Slow, as it folds the log. */
bool xprof_recorder_is_too_deep(void);

/* Counts a {max_depth} marker beneath the top frame, whose callees the hook has no C stack left to follow. */
void xprof_recorder_mark_no_stack(void);

/* Between these two xprof does work of its own, and logs nothing. A call or a return can stand in for the first. */
void xprof_recorder_pause(void);
void xprof_recorder_unpause(void);

/* Unpauses, and counts the time as overhead even without XPROF_FLAG_NO_OVERHEAD. */
void xprof_recorder_leave_out_pause(void);

/* ---- Fibers. A switch takes constant time, however many frames it moves. NULL is the main program. ---- */

/* The fiber starts or resumes beneath the top frame. Each resume counts a call of its outermost frame. */
void xprof_recorder_resume(const void *fiber);

/* The same for a fiber whose outermost frame was not seen to open, and runs this code. */
void xprof_recorder_adopt(const void *fiber, xprof_code code);

/* The running fiber gives way to the one that resumed it. */
void xprof_recorder_suspend(const void *resumer);

/* The address may mean another fiber from now on. */
void xprof_recorder_end_fiber(const void *fiber);

/* ---- Generators that wait in a `yield from`. Each is known by a number other than 0. ---- */

/* Opens again, at once, the frames of a chain from its start down to this generator; 0 begins a new chain. */
void xprof_recorder_open_chain(uint32_t generator);

/* Opens one more frame of the chain, without a call. */
void xprof_recorder_extend_chain(uint32_t generator, xprof_code code);

/* As xprof_recorder_open(), for the generator that runs. The clock is not read again, as the others did no work. */
void xprof_recorder_open_in_chain(xprof_code code);

/* In place of a function, for the return that closes that frame and the chain. No function has this address. */
#define XPROF_CHAIN ((const void *) 8)

/* ---- The heap ---- */

static zend_always_inline void xprof_recorder_count_allocation(size_t bytes)
{
	xprof_events.pending.bytes += bytes;
	xprof_events.pending.blocks++;
	xprof_events.limit = 0;
}

/* For leaving xprof's own allocations out: what has been counted since the latest event. */
static inline xprof_allocations *xprof_recorder_pending_allocations(void)
{
	return &xprof_events.pending;
}

/* A number other than 0 for the stack that is open now, or for as much of it as is in the tree. 0 after a halt. */
uint32_t xprof_recorder_owner(void);

/* Has profiles ask for what each such stack holds by itself. `node` is the stack in that profile. */
void xprof_recorder_ask_for_holdings(void (*holdings_of)(uint32_t owner, uint32_t node, xprof_costs *costs));

/* ---- Samples: whole stacks go into the same tree that traced calls would, each with the time it stands for. ---- */

/* Later samples count in the tree, but their order is not kept. */
#define XPROF_MAX_ORDERED_SAMPLES 100000

typedef struct {
	uint64_t ticks; /* of the timer, which all found this stack */
	uint64_t at_ns; /* the last of them, since the start */
	uint64_t wall_ns;
	uint64_t cpu_ns;
} xprof_sample_weight;

/* Starts a sample at main(). False if the recording has halted. */
bool xprof_sample_begin(void);

/* Adds the next frame inwards. False when no more are wanted. */
bool xprof_sample_descend(xprof_code code);

/* Names a function without adding it to the sample, so that xprof_recorder_knows() it from now on. */
void xprof_sample_name(xprof_code code);

/* Follows xprof_sample_begin(), whatever that returned. */
void xprof_sample_end(const xprof_sample_weight *weight);

#endif
