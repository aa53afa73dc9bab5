/* Follows the switches between fibers, and tells the recorder of them. */

#include "src/engine/context.h"

#include "Zend/zend_extensions.h"
#include "Zend/zend_observer.h"
#include "src/base/layouts.h"
#include "src/engine/code.h"
#include "src/engine/proxy.h"
#include "src/platform/os.h"
#include "src/platform/stack.h"

/* The proxies' share of a stack that is the program's. The rest stays free for what the program does in C. */
#define STACK_SHARE 64
#define MAX_STACK_SHARE_BYTES ((size_t) 128 << 10)

XPROF_SHARED_TLS xprof_context *xprof_context_now;
XPROF_SHARED_TLS uintptr_t xprof_stack_floor;

static int slot;

ZEND_TLS xprof_context main_context; /* also the head of the list of all contexts */
ZEND_TLS uintptr_t main_stack_top;
ZEND_TLS xprof_context lost_context; /* stands in for those that there was no memory for */

static uintptr_t floor_of(uintptr_t top, size_t stack_bytes)
{
	return stack_bytes ? top - MIN(stack_bytes / STACK_SHARE, MAX_STACK_SHARE_BYTES) : 0;
}

static xprof_context *context_of(const zend_fiber_context *fiber)
{
	if (fiber == EG(main_fiber_context)) {
		return &main_context;
	}
	return fiber->reserved[slot] ? fiber->reserved[slot] : &lost_context;
}

static zend_fiber *fiber_of(zend_fiber_context *context)
{
	return context->kind == zend_ce_fiber ? zend_fiber_from_context(context) : NULL;
}

/* How the recorder knows it. */
static const void *id_of(const zend_fiber_context *fiber)
{
	return fiber == EG(main_fiber_context) ? NULL : fiber;
}

static void on_init(zend_fiber_context *fiber)
{
	xprof_context *context = calloc(1, sizeof(xprof_context));

	fiber->reserved[slot] = context;
	if (!context) {
		return;
	}
	if (fiber_of(fiber) && !xprof_layouts_refusal()) {
		const xprof_fiber_stack *stack = (const xprof_fiber_stack *) fiber->stack;
		size_t reserve_bytes = xprof_stack_check_reserve_bytes();

		context->stack_bytes = stack->bytes > reserve_bytes ? stack->bytes - reserve_bytes : 1;
		context->stack_floor = floor_of((uintptr_t) stack->bottom + stack->bytes, context->stack_bytes);
	}
	context->previous = &main_context;
	context->next = main_context.next;
	if (context->next) {
		context->next->previous = context;
	}
	main_context.next = context;
}

static void free_context(xprof_context *context)
{
	context->previous->next = context->next;
	if (context->next) {
		context->next->previous = context->previous;
	}
	free(context);
}

static void on_destroy(zend_fiber_context *fiber)
{
	xprof_recorder_end_fiber(fiber);
	if (fiber->reserved[slot]) {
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
static void resume(xprof_context *context, zend_fiber_context *to)
{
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

static void move_frames(zend_fiber_context *from, zend_fiber_context *to)
{
	/* Fibers nest: each runs beneath its resumer. Other extensions' coroutines all run beneath the main context. */
	bool resumes = fiber_of(to) ? fiber_of(to)->caller == from : to != EG(main_fiber_context);
	bool nests = resumes && (fiber_of(to) || from == EG(main_fiber_context));

	if (context_of(from) == &lost_context || context_of(to) == &lost_context) {
		xprof_recorder_store()->system_refused = true;
		xprof_recorder_halt();
		return;
	}
	if (!nests) {
		xprof_recorder_suspend(resumes ? NULL : id_of(to));
	}
	if (resumes) {
		resume(context_of(to), to);
	}
}

static void on_switch(zend_fiber_context *from, zend_fiber_context *to)
{
	if (xprof_recorder_is_tracing()) {
		move_frames(from, to);
	}
	context_of(from)->stack_floor = xprof_stack_floor;
	xprof_context_now = context_of(to);
	xprof_stack_floor = xprof_context_now->stack_floor;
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
	xprof_context_now = &main_context;
}

void xprof_contexts_begin_request(void)
{
	xprof_stack_check check = xprof_stack_check_get();

	main_context = lost_context = (xprof_context){0};
	main_context.stack_bytes = check.limit ? (size_t) ((char *) check.base - (char *) check.limit) : 0;
	main_stack_top = xprof_stack_position();
	xprof_context_now = &main_context;
	xprof_stack_floor = 0;
}

void xprof_contexts_end_request(void)
{
	/* After a fatal error the engine drops suspended fibers without a word. */
	while (main_context.next) {
		xprof_context *context = main_context.next;

		main_context.next = context->next;
		free(context);
	}
	xprof_context_now = &main_context;
}

const void *xprof_contexts_start(void)
{
	/* Asking for the main stack's size takes a system call, which an idle request does without. */
	uintptr_t *floor = xprof_context_now == &main_context ? &xprof_stack_floor : &main_context.stack_floor;

	if (!*floor) {
		main_context.stack_bytes = main_context.stack_bytes ? main_context.stack_bytes : xprof_os_stack_bytes();
		*floor = floor_of(main_stack_top, main_context.stack_bytes);
	}
	/* An earlier recording may have muted calls that are still under way. */
	for (xprof_context *context = &main_context; context; context = context->next) {
		context->muted = context->is_recorded = false;
	}
	return id_of(EG(current_fiber_context));
}
