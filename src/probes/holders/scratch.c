#include "src/probes/holders/scratch.h"

#include "src/base/arena.h"
#include "src/base/layouts.h"

ZEND_TLS xprof_arena blocks;
ZEND_TLS JMP_BUF *way_out;

static void *allocate(size_t bytes XPROF_HEAP_HANDLER_PLACE)
{
	/* Each block follows its size. */
	uint64_t *size = xprof_arena_allocate(&blocks, sizeof(uint64_t) + bytes, 1);

	if (!size) {
		LONGJMP(*way_out, 1);
	}
	*size = bytes;
	return size + 1;
}

static void release(void *memory XPROF_HEAP_HANDLER_PLACE)
{
}

static void *resize(void *old, size_t bytes XPROF_HEAP_HANDLER_PLACE)
{
	void *memory = allocate(bytes XPROF_HEAP_HANDLER_RELAY);

	return old ? memcpy(memory, old, MIN(bytes, ((uint64_t *) old)[-1])) : memory;
}

static bool run_guarded(void (*function)(void *argument), void *argument)
{
	JMP_BUF here;

	way_out = &here;
	if (SETJMP(here)) {
		way_out = NULL;
		return false;
	}
	function(argument);
	way_out = NULL;
	return true;
}

bool xprof_scratch_run(void (*function)(void *argument), void *argument)
{
	/* A heap with handlers needs no other field. */
	zend_mm_heap *stand_in = xprof_arena_allocate(&blocks, 1, XPROF_MAX_HEAP_STRUCT_BYTES);

	if (!stand_in) {
		return false;
	}
	xprof_heap_handlers_set(
		stand_in, (xprof_heap_handlers){.allocate = allocate, .release = release, .resize = resize});

	const zend_get_gc_buffer real_buffer = EG(get_gc_buffer);
	zend_mm_heap *real_heap = zend_mm_set_heap(stand_in);

	EG(get_gc_buffer) = (zend_get_gc_buffer){0};
	const bool done = run_guarded(function, argument);
	EG(get_gc_buffer) = real_buffer;
	zend_mm_set_heap(real_heap);
	return done;
}

void xprof_scratch_free(void)
{
	xprof_arena_free(&blocks);
}
