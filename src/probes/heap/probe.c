/* XPROF_FLAG_ALLOC and XPROF_FLAG_HEAP: handlers on the Zend allocator, which are there only while recording. */

#include "src/base/layouts.h"
#include "src/engine/builtin.h"
#include "src/engine/ending.h"
#include "src/engine/probe.h"
#include "src/probes/heap/ledger.h"
#include "src/record/absence.h"

/*
 * While a heap's `has_handlers` is set, the allocator reclaims nothing, not even at memory_limit. So that is cleared
 * around each call that is passed on to it.
 */
typedef struct {
	xprof_heap_fields *heap;  /* NULL while the handlers are not installed */
	xprof_heap_handlers next; /* all NULL for Zend's own allocator */
	bool counting;
	size_t tracked_bytes; /* the heap's size, where another allocator keeps none */
	bool missed_frees;
} allocator_state;

ZEND_TLS allocator_state allocator;

static zif_handler next_gc_mem_caches;
static zif_handler next_ffi_free;

static zend_always_inline bool is_following(void)
{
	return xprof_heap.following && EXPECTED(xprof_recorder_is_tracing());
}

/* Another request may free what this one has allocated. */
static zend_always_inline bool follows_frees(void)
{
	return is_following() || (xprof_heap.following && xprof_recorder_is_away());
}

static zend_never_inline void add_loose_block(const void *block, size_t bytes)
{
	uint32_t owner = xprof_heap_owner();

	if (owner && xprof_blocks_add_loose(&xprof_heap.blocks, xprof_recorder_store(), block, owner, bytes)) {
		xprof_heap_change(owner, (int64_t) bytes, 1);
	} else {
		xprof_recorder_halt();
	}
}

static zend_always_inline void add_block(const void *block, size_t bytes)
{
	if (UNEXPECTED(xprof_block_is_huge(block))) {
		add_loose_block(block, bytes);
		return;
	}
	uint32_t owner = xprof_heap_owner();
	uint32_t *place = xprof_blocks_place(&xprof_heap.blocks, xprof_recorder_store(), block, bytes);
	if (UNEXPECTED(!owner || !place)) {
		xprof_recorder_halt();
		return;
	}
	*place = owner;
	xprof_heap_change(owner, (int64_t) bytes, 1);
}

/* Returns the block's size, or 0 if it was there before the start. */
static zend_never_inline size_t remove_loose_block(const void *block)
{
	size_t bytes;
	uint32_t owner = xprof_blocks_take_loose(&xprof_heap.blocks, block, &bytes);

	if (owner) {
		xprof_heap_change(owner, -(int64_t) bytes, -1);
	}
	return bytes;
}

static zend_always_inline void remove_block(const void *block, size_t bytes)
{
	if (UNEXPECTED(xprof_block_is_huge(block))) {
		remove_loose_block(block);
		return;
	}
	uint32_t *place = xprof_blocks_find(&xprof_heap.blocks, block);
	if (place && *place) {
		xprof_heap_change(*place, -(int64_t) bytes, -1);
		*place = 0;
	}
}

/* On Zend's own allocator a block's size is what it adds to memory_get_usage(). */

static void *zend_malloc_handler(size_t size XPROF_HEAP_HANDLER_PLACE)
{
	xprof_heap_fields *heap = allocator.heap;
	size_t before_bytes = heap->usage[0];

	heap->has_handlers = 0;
	void *block = zend_mm_alloc((zend_mm_heap *) heap, size);
	heap->has_handlers = ZEND_MM_CUSTOM_HEAP_STD;

	size_t bytes = heap->usage[0] - before_bytes;
	xprof_recorder_count_allocation(bytes);
	if (is_following()) {
		add_block(block, bytes);
		xprof_heap_reached(heap->usage[0]);
	}
	return block;
}

static void zend_free_handler(void *block XPROF_HEAP_HANDLER_PLACE)
{
	xprof_heap_fields *heap = allocator.heap;

	if (!follows_frees()) {
		zend_mm_free((zend_mm_heap *) heap, block);
		return;
	}
	size_t before_bytes = heap->usage[0];
	zend_mm_free((zend_mm_heap *) heap, block);
	remove_block(block, before_bytes - heap->usage[0]);
}

static void *zend_realloc_handler(void *old, size_t size XPROF_HEAP_HANDLER_PLACE)
{
	xprof_heap_fields *heap = allocator.heap;
	size_t before_bytes = heap->usage[0];

	heap->has_handlers = 0;
	size_t old_bytes =
		follows_frees() && !xprof_block_is_huge(old) ? zend_mm_block_size((zend_mm_heap *) heap, old) : 0;
	void *block = zend_mm_realloc((zend_mm_heap *) heap, old, size);
	size_t growth_bytes = heap->usage[0] - before_bytes;

	if (heap->usage[0] > before_bytes) {
		xprof_recorder_count_allocation(growth_bytes);
	}
	if (follows_frees() && (growth_bytes || block != old)) {
		if (old_bytes) {
			remove_block(old, old_bytes);
		} else {
			old_bytes = remove_loose_block(old);
		}
		if (is_following()) {
			add_block(block, old_bytes ? old_bytes + growth_bytes : zend_mm_block_size((zend_mm_heap *) heap, block));
			xprof_heap_reached(heap->usage[0]);
		}
	}
	heap->has_handlers = ZEND_MM_CUSTOM_HEAP_STD;
	return block;
}

/* On another allocator a block's size is what was asked for. Only the ledger knows it later, so ALLOC keeps one too. */

static void add_foreign_block(const void *block, size_t bytes, size_t old_bytes)
{
	if (bytes > old_bytes) {
		xprof_recorder_count_allocation(bytes - old_bytes);
	}
	if (is_following()) {
		add_loose_block(block, bytes);
		allocator.tracked_bytes += bytes;
		xprof_heap_reached(allocator.tracked_bytes);
	}
}

static size_t remove_foreign_block(uintptr_t address)
{
	size_t bytes = is_following() ? remove_loose_block((const void *) address) : 0;

	allocator.tracked_bytes -= bytes;
	return bytes;
}

static void *foreign_malloc_handler(size_t size XPROF_HEAP_HANDLER_PLACE)
{
	void *block = allocator.next.allocate(size XPROF_HEAP_HANDLER_RELAY);

	add_foreign_block(block, size, 0);
	return block;
}

static void foreign_free_handler(void *block XPROF_HEAP_HANDLER_PLACE)
{
	remove_foreign_block((uintptr_t) block);
	allocator.next.release(block XPROF_HEAP_HANDLER_RELAY);
}

static void *foreign_realloc_handler(void *old, size_t size XPROF_HEAP_HANDLER_PLACE)
{
	uintptr_t old_address = (uintptr_t) old;
	void *block = allocator.next.resize(old, size XPROF_HEAP_HANDLER_RELAY);

	add_foreign_block(block, size, remove_foreign_block(old_address));
	return block;
}

static bool is_on_zend_allocator(void)
{
	return allocator.heap && !allocator.next.allocate;
}

static bool install_handlers(void)
{
	zend_mm_heap *heap = zend_mm_get_heap();
	xprof_heap_fields *start = (xprof_heap_fields *) heap;
	xprof_heap_handlers next = xprof_heap_handlers_get(heap), ours = next;

	if (start->usage[0] != zend_memory_usage(false)
		|| start->has_handlers != (next.allocate ? ZEND_MM_CUSTOM_HEAP_STD : ZEND_MM_CUSTOM_HEAP_NONE)) {
		return false;
	}
	ours.allocate = next.allocate ? foreign_malloc_handler : zend_malloc_handler;
	ours.release = next.allocate ? foreign_free_handler : zend_free_handler;
	ours.resize = next.allocate ? foreign_realloc_handler : zend_realloc_handler;
	allocator.heap = start;
	allocator.next = next;
	xprof_heap_handlers_set(heap, ours);
	return true;
}

static void start_ledger(void)
{
	xprof_heap.following = xprof_recorder_has(XPROF_FLAG_HEAP) || !is_on_zend_allocator();
	/* Never 0, which is what a new holding has in `saved_at_bytes`. */
	allocator.tracked_bytes = 1;
	xprof_heap.peak_bytes = is_on_zend_allocator() ? allocator.heap->usage[0] : allocator.tracked_bytes;
}

/* memory_limit leaves the allocator by a longjmp. */
static void recover(void)
{
	if (is_on_zend_allocator()) {
		allocator.heap->has_handlers = ZEND_MM_CUSTOM_HEAP_STD;
	}
}

static bool start(const xprof_engine_config *config)
{
	allocator.counting = allocator.heap || install_handlers();
	if (allocator.counting) {
		start_ledger();
	}
	if (xprof_recorder_has(XPROF_FLAG_HEAP)) {
		xprof_recorder_ask_for_holdings(xprof_heap_costs);
	}
	return true;
}

/* With handlers on the heap, PHP would tear a request down value by value, and not drop it at once. */
static void remove_handlers(void)
{
	zend_mm_heap *heap = zend_mm_get_heap();

	xprof_heap.following = false;
	if (!allocator.heap) {
		return;
	}
	recover();

	/* If another extension has put its handlers on top, these stay in its chain and pass calls on. */
	xprof_heap_handlers now = xprof_heap_handlers_get(heap);
	if (now.allocate == zend_malloc_handler || now.allocate == foreign_malloc_handler) {
		xprof_heap_handlers_set(heap, allocator.next);
		allocator.heap = NULL;
	}
}

static void stop(void)
{
	xprof_heap_free();
	allocator.counting = allocator.missed_frees = false;
	remove_handlers();
}

/* The parent's blocks become blocks from before the start. */
static void forked(void)
{
	if (allocator.counting) {
		xprof_heap_free();
		start_ledger();
	}
}

static void freeze(void)
{
	xprof_heap.following = false;
}

static void add_notes(xprof_profile *profile)
{
	if (!allocator.counting) {
		xprof_profile_note(profile, "unknown_allocator",
			"Allocations were not seen, because this PHP's allocator is not one that xprof knows.");
	} else if (xprof_recorder_has(XPROF_FLAG_NO_OVERHEAD)) {
		xprof_profile_note(profile, "heap_overhead",
			"Following allocations takes time that is not taken out, so code that allocates much looks slower.");
	}
	if (xprof_recorder_has(XPROF_FLAG_HEAP) && xprof_ending_was_missed()) {
		xprof_profile_note(profile, "exit_in_shutdown",
			"A shutdown function called exit(), so what was held at the end is from after PHP had destroyed the objects.");
	}
	if (allocator.missed_frees) {
		xprof_profile_note(profile, "ffi_free", "Blocks that FFI::free() released still count as live.");
	}
}

static void run_without_handlers(zif_handler builtin, INTERNAL_FUNCTION_PARAMETERS)
{
	if (!is_on_zend_allocator()) {
		builtin(INTERNAL_FUNCTION_PARAM_PASSTHRU);
		return;
	}
	size_t before_bytes = allocator.heap->usage[0];

	allocator.heap->has_handlers = 0;
	builtin(INTERNAL_FUNCTION_PARAM_PASSTHRU);
	recover();
	allocator.missed_frees |= is_following() && allocator.heap->usage[0] < before_bytes;
}

static ZEND_NAMED_FUNCTION(gc_mem_caches_proxy)
{
	run_without_handlers(next_gc_mem_caches, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* With handlers in place it would take Zend's blocks for the C library's, and pass them to free(). */
static ZEND_NAMED_FUNCTION(ffi_free_proxy)
{
	run_without_handlers(next_ffi_free, INTERNAL_FUNCTION_PARAM_PASSTHRU);
}

/* Wraps the builtins that behave differently on a heap with handlers. */
static void install(void)
{
	zend_class_entry *ffi = zend_hash_str_find_ptr(CG(class_table), ZEND_STRL("ffi"));

	next_gc_mem_caches = xprof_builtin_replace(CG(function_table), "gc_mem_caches", gc_mem_caches_proxy);
	next_ffi_free = ffi ? xprof_builtin_replace(&ffi->function_table, "free", ffi_free_proxy) : NULL;
}

const xprof_probe xprof_heap_probe = {
	.flags = XPROF_FLAG_ALLOC | XPROF_FLAG_HEAP,
	.needs_hook = true,
	.refusal = xprof_layouts_refusal,
	.install = install,
	.start = start,
	.forked = forked,
	.on_error = recover,
	.script_ends = freeze,
	.before_teardown = remove_handlers,
	.finish = add_notes,
	.stop = stop,
};
