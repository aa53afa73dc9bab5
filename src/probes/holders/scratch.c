#include "src/probes/holders/scratch.h"

#include "src/base/layouts.h"

typedef struct block {
	struct block *older;
	size_t bytes;
} block;

ZEND_TLS block *newest;
ZEND_TLS JMP_BUF *way_out;

/* NULL if memory ran out. */
static void *take(size_t bytes)
{
	block *taken = malloc(sizeof(block) + bytes);

	if (!taken) {
		return NULL;
	}
	*taken = (block){newest, bytes};
	newest = taken;
	return taken + 1;
}

static void *allocate(size_t bytes XPROF_HEAP_HANDLER_PLACE)
{
	void *memory = take(bytes);

	if (!memory) {
		LONGJMP(*way_out, 1);
	}
	return memory;
}

static void release(void *memory XPROF_HEAP_HANDLER_PLACE)
{
}

static void *resize(void *old, size_t bytes XPROF_HEAP_HANDLER_PLACE)
{
	void *memory = allocate(bytes XPROF_HEAP_HANDLER_RELAY);

	return old ? memcpy(memory, old, MIN(bytes, ((block *) old)[-1].bytes)) : memory;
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
	zend_mm_heap *stand_in = take(XPROF_MAX_HEAP_STRUCT_BYTES);

	if (!stand_in) {
		return false;
	}
	memset(stand_in, 0, XPROF_MAX_HEAP_STRUCT_BYTES);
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
	for (block *older; newest; newest = older) {
		older = newest->older;
		free(newest);
	}
}
