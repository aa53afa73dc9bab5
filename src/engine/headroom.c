#include "src/engine/headroom.h"

#include "php_globals.h"
#include "src/engine/interrupt.h"

/* How many of the largest result fit above the limit. A handler of a fatal error may well take several views. */
#define RESULTS_ABOVE_LIMIT 2
#define RESULTS_AFTER_FATAL_ERROR 8

ZEND_TLS struct {
	size_t granted_bytes; /* the largest result so far */
	unsigned nesting;
	bool is_overdrawn;
} allowance;

/* What the limit is held against: whole chunks, or, with USE_TRACKED_ALLOC, the blocks themselves. */
static size_t used_bytes(void)
{
	return MAX(zend_memory_usage(true), zend_memory_usage(false));
}

xprof_headroom xprof_headroom_begin(void)
{
	allowance.nesting++;
	zend_set_memory_limit(SIZE_MAX);
	return (xprof_headroom){used_bytes()};
}

static size_t limit_with(size_t results)
{
	size_t limit_bytes = (size_t) PG(memory_limit);

	return limit_bytes + MIN(allowance.granted_bytes, (SIZE_MAX - limit_bytes) / results) * results;
}

static size_t ceiling_bytes(void)
{
	return limit_with(CG(unclean_shutdown) ? RESULTS_AFTER_FATAL_ERROR : RESULTS_ABOVE_LIMIT);
}

/* PHP refuses a limit below what is in use. */
static void restore_limit(void)
{
	zend_set_memory_limit(MAX(limit_with(1), used_bytes()));
}

void xprof_headroom_end(xprof_headroom headroom)
{
	size_t now_bytes = used_bytes();

	if (--allowance.nesting > 0) {
		return;
	}
	if (now_bytes > headroom.used_bytes) {
		allowance.granted_bytes = MAX(allowance.granted_bytes, now_bytes - headroom.used_bytes);
		if (now_bytes > ceiling_bytes() && EG(current_execute_data)) {
			allowance.is_overdrawn = true;
			xprof_interrupt_raise(xprof_interrupt_of_thread());
		}
	}
	restore_limit();
}

void xprof_headroom_on_interrupt(void)
{
	if (EXPECTED(!allowance.is_overdrawn)) {
		return;
	}
	allowance.is_overdrawn = false;
	/* The first frees empty pages, and the second cached chunks, as PHP does before it gives up. */
	zend_mm_gc(zend_mm_get_heap());
	zend_set_memory_limit(ceiling_bytes());
	restore_limit();
	if (used_bytes() > ceiling_bytes()) {
		/* There is no room for this, so PHP raises its own error. */
		efree(emalloc(ZEND_MM_CHUNK_SIZE));
	}
}

void xprof_headroom_end_request(void)
{
	/* PHP itself puts the limit back once the heap is empty. */
	allowance.granted_bytes = 0;
	allowance.nesting = 0;
	allowance.is_overdrawn = false;
}
