/* Follows the switches between fibers and coroutines, and tells the recorder of them. */

#include "src/engine/context.h"

#include "Zend/zend_extensions.h"
#include "Zend/zend_observer.h"
#include "src/base/layouts.h"
#include "src/engine/code.h"
#include "src/engine/probe.h"
#include "src/engine/proxy.h"
#include "src/engine/tasks.h"
#include "src/platform/os.h"
#include "src/platform/stack.h"

/* The proxies' share of a stack that is the program's. The rest stays free for what the program does in C. */
#define STACK_SHARE 64
#define MAX_STACK_SHARE_BYTES ((size_t) 128 << 10)

/* Swoole does not say where a coroutine's stack is. This is its default size, and what it puts in the pointer. */
#define COROUTINE_STACK_BYTES ((size_t) 2 << 20)
#define NO_STACK UINTPTR_MAX

XPROF_SHARED_TLS xprof_context *xprof_context_now;
XPROF_SHARED_TLS uintptr_t xprof_stack_floor;

static int slot;

/*
 * Swoole and PHP's fibers do not know of each other, so where they are mixed, a notice may name the wrong contexts. The
 * engine saves and loads its observed frames by those names. This is what it takes to put them right afterwards.
 */
typedef struct {
	zend_fiber_context *from, *to; /* as they were named; NULL if there is nothing to do */
	zend_execute_data *frames_of_from, *frames_of_to;
	zend_fiber_context *left; /* the one that really gave way */
} misnamed_switch;

ZEND_TLS struct {
	xprof_context main; /* also the head of the list of all contexts */
	xprof_context lost; /* stands in for those that there was no memory for */
	uintptr_t main_stack_top;
	misnamed_switch misnamed;
} contexts;

static uintptr_t floor_of(uintptr_t top, size_t stack_bytes)
{
	return stack_bytes ? top - MIN(stack_bytes / STACK_SHARE, MAX_STACK_SHARE_BYTES) : 0;
}

static xprof_context *context_of(const zend_fiber_context *fiber)
{
	if (fiber == EG(main_fiber_context)) {
		return &contexts.main;
	}
	return fiber->reserved[slot] ? fiber->reserved[slot] : &contexts.lost;
}

static zend_fiber *fiber_of(zend_fiber_context *context)
{
	return context && context->kind == zend_ce_fiber ? zend_fiber_from_context(context) : NULL;
}

static void on_init(zend_fiber_context *fiber)
{
	xprof_context *context = calloc(1, sizeof(xprof_context));

	fiber->reserved[slot] = context;
	if (!context) {
		return;
	}
	context->fiber = fiber;
	if (!fiber->stack || (uintptr_t) fiber->stack == NO_STACK) {
		/* It is already running on that stack. */
		context->stack_bytes = COROUTINE_STACK_BYTES;
		context->stack_floor = floor_of(xprof_stack_position(), context->stack_bytes);
	} else if (!xprof_layouts_refusal()) {
		const xprof_fiber_stack *stack = (const xprof_fiber_stack *) fiber->stack;
		size_t reserve_bytes = xprof_stack_check_reserve_bytes();

		context->stack_bytes = stack->bytes > reserve_bytes ? stack->bytes - reserve_bytes : 1;
		context->stack_floor = floor_of((uintptr_t) stack->bottom + stack->bytes, context->stack_bytes);
	}
	context->previous = &contexts.main;
	context->next = contexts.main.next;
	if (context->next) {
		context->next->previous = context;
	}
	contexts.main.next = context;
	xprof_tasks_on_start(context);
}

static void free_context(xprof_context *context)
{
	context->previous->next = context->next;
	if (context->next) {
		context->next->previous = context->previous;
	}
	free(context);
}

static void repair_observed_frames(void)
{
	const misnamed_switch *misnamed = &contexts.misnamed;

	if (UNEXPECTED(misnamed->from)) {
		zend_execute_data *frames = xprof_fiber_observed_frame(misnamed->from);

		xprof_fiber_set_observed_frame(misnamed->from, misnamed->frames_of_from);
		xprof_fiber_set_observed_frame(misnamed->to, misnamed->frames_of_to);
		xprof_fiber_set_observed_frame(misnamed->left, frames);
		contexts.misnamed.from = NULL;
	}
}

static void on_destroy(zend_fiber_context *fiber)
{
	repair_observed_frames();
	xprof_recorder_end_fiber(fiber);
	if (fiber->reserved[slot]) {
		xprof_context_now = xprof_context_now == fiber->reserved[slot] ? &contexts.main : xprof_context_now;
		xprof_tasks_on_destroy(fiber->reserved[slot]);
		free_context(fiber->reserved[slot]);
		fiber->reserved[slot] = NULL;
	}
}

/* The frame of the function that a suspended fiber was made with. */
static const zend_execute_data *entry_of(const zend_fiber *fiber)
{
	const zend_execute_data *frame = fiber->execute_data;

	while (frame && frame->prev_execute_data != fiber->stack_bottom) {
		frame = frame->prev_execute_data;
	}
	return frame && frame->func ? frame : NULL;
}

/* A fiber's function counts a call at each resume, even if it began before the recording. */
static void resume(xprof_context *context)
{
	zend_fiber_context *to = context->fiber;
	const zend_fiber *fiber = fiber_of(to);
	const bool starts = fiber && to->status == ZEND_FIBER_STATUS_INIT;
	const zend_function *function = starts ? fiber->fci_cache.function_handler : NULL;
	const bool opens_frame =
		function && (ZEND_USER_CODE(function->type) || !xprof_recorder_has(XPROF_FLAG_NO_BUILTINS));

	if (context->is_recorded || opens_frame || (starts && !function)) {
		xprof_recorder_resume(to);
	} else {
		const zend_execute_data *entry = fiber && !starts ? entry_of(fiber) : NULL;

		xprof_recorder_adopt(to, entry ? xprof_code_of_function(entry->func) : xprof_code_of_symbol(XPROF_NO_FRAME));
	}
	context->is_recorded = true;
}

/*
 * A fiber runs beneath its resumer, and a coroutine beneath the main context. Going back to a context that is already
 * in its place, as a fiber's resumer is, does not resume it.
 */
static void move_frames(const xprof_context *from, xprof_context *to, bool resumes)
{
	if (from == &contexts.lost || to == &contexts.lost) {
		xprof_recorder_store()->system_refused = true;
		xprof_recorder_halt();
		return;
	}
	if (!resumes || !(fiber_of(to->fiber) || from == &contexts.main)) {
		xprof_recorder_suspend(resumes ? NULL : to->fiber);
	}
	if (resumes) {
		resume(to);
	}
}

static zend_fiber_context *php_context_of(const xprof_context *context)
{
	return context->fiber ? context->fiber : EG(main_fiber_context);
}

/* The context that really runs next, and whether it starts or resumes. */
static xprof_context *find_next(zend_fiber_context *from, zend_fiber_context *to, bool *resumes)
{
	xprof_context *running = xprof_context_now, *named = context_of(to), *inner = named->inner;

	*resumes = fiber_of(to) && fiber_of(to)->caller == from;
	if (*resumes) {
		named->resumer = running;
		return named;
	}
	if (fiber_of(from) && running->resumer && (!fiber_of(from)->caller || from->status == ZEND_FIBER_STATUS_DEAD)) {
		return running->resumer;
	}
	if (context_of(from) != running && fiber_of(running->fiber)) {
		context_of(from)->inner = running;
	}
	named->inner = NULL;
	*resumes = !inner && !fiber_of(to) && named != &contexts.main;
	return inner ? inner : named;
}

xprof_context *xprof_contexts_main(void)
{
	return &contexts.main;
}

const zend_execute_data *xprof_context_bottom(const xprof_context *context)
{
	return fiber_of(context->fiber) ? fiber_of(context->fiber)->stack_bottom : NULL;
}

static bool is_coroutine(const xprof_context *context)
{
	return context->fiber && !fiber_of(context->fiber);
}

void xprof_contexts_before_switch(const xprof_context *to)
{
	zend_execute_data *frame = EG(current_execute_data);
	const zend_fiber_context *from = xprof_context_now->fiber;

	/* The frames of a fiber that has ended are gone, and Swoole makes one up for a coroutine that starts. */
	if ((from && from->status == ZEND_FIBER_STATUS_DEAD)
		|| (to != xprof_context_now && is_coroutine(to) && !to->has_run)) {
		EG(current_execute_data) = NULL;
	}
	XPROF_CALL_PROBES(before_switch);
	EG(current_execute_data) = frame;
}

static void on_switch(zend_fiber_context *from, zend_fiber_context *to)
{
	bool resumes;
	xprof_context *running = xprof_context_now, *next = find_next(from, to, &resumes);

	repair_observed_frames();
	if (UNEXPECTED(context_of(from) != running || context_of(to) != next)) {
		contexts.misnamed = (misnamed_switch){
			from, to, xprof_fiber_observed_frame(from), xprof_fiber_observed_frame(to), php_context_of(running)};
		xprof_fiber_set_observed_frame(to, xprof_fiber_observed_frame(php_context_of(next)));
	}
	if (xprof_recorder_is_tracing() && (!xprof_open_tasks || xprof_tasks_record(next))) {
		move_frames(running, next, resumes);
	} else if (xprof_recorder_has(XPROF_FLAG_SAMPLE) && running == &contexts.main && is_coroutine(next)) {
		/* Swoole's loop waits in C, so the next safe point is the coroutine's. */
		xprof_contexts_before_switch(next);
	}
	if (xprof_open_tasks) {
		xprof_tasks_on_switch(next);
	}
	next->has_run = true;
	running->stack_floor = xprof_stack_floor;
	xprof_context_now = next;
	xprof_stack_floor = next->stack_floor;
	xprof_proxy_sync();
}

bool xprof_contexts_startup(void)
{
	slot = zend_get_resource_handle("xprof");
	if (slot < 0) {
		return false;
	}
	zend_observer_fiber_init_register(on_init);
	zend_observer_fiber_switch_register(on_switch);
	zend_observer_fiber_destroy_register(on_destroy);
	return true;
}

void xprof_contexts_begin_thread(void)
{
	xprof_context_now = &contexts.main;
}

void xprof_contexts_begin_request(void)
{
	xprof_stack_check check = xprof_stack_check_get();

	memset(&contexts, 0, sizeof(contexts));
	contexts.main.stack_bytes = check.limit ? (size_t) ((char *) check.base - (char *) check.limit) : 0;
	contexts.main_stack_top = xprof_stack_position();
	xprof_context_now = &contexts.main;
	xprof_stack_floor = 0;
}

void xprof_contexts_end_request(void)
{
	xprof_context_now = &contexts.main;
	xprof_tasks_on_destroy(&contexts.main);
	/* After a fatal error the engine drops suspended fibers without a word. */
	while (contexts.main.next) {
		xprof_context *context = contexts.main.next;

		contexts.main.next = context->next;
		xprof_tasks_on_destroy(context);
		free(context);
	}
	xprof_tasks_end_request();
}

void xprof_contexts_find_floor(void)
{
	/* Asking for the main stack's size takes a system call, which an idle request does without. */
	uintptr_t *floor = xprof_context_now == &contexts.main ? &xprof_stack_floor : &contexts.main.stack_floor;

	if (!*floor) {
		contexts.main.stack_bytes = contexts.main.stack_bytes ? contexts.main.stack_bytes : xprof_os_stack_bytes();
		*floor = floor_of(contexts.main_stack_top, contexts.main.stack_bytes);
	}
}

const void *xprof_contexts_start(void)
{
	xprof_contexts_find_floor();
	/* An earlier recording may have muted calls that are still under way. */
	for (xprof_context *context = &contexts.main; context; context = context->next) {
		context->muted = context->is_recorded = false;
	}
	return xprof_context_now->fiber;
}
