#include "src/engine/headroom.h"

#include "php_globals.h"

ZEND_TLS size_t granted_bytes;
ZEND_TLS unsigned nesting;

/* What the limit is held against: whole chunks, or, with USE_TRACKED_ALLOC, the blocks themselves. */
static size_t used_bytes(void)
{
	return MAX(zend_memory_usage(true), zend_memory_usage(false));
}

xprof_headroom xprof_headroom_begin(void)
{
	nesting++;
	zend_set_memory_limit(SIZE_MAX);
	return (xprof_headroom){used_bytes()};
}

void xprof_headroom_end(xprof_headroom headroom)
{
	size_t now_bytes = used_bytes();
	size_t limit_bytes = (size_t) PG(memory_limit);

	if (--nesting > 0) {
		return;
	}
	if (now_bytes > headroom.used_bytes) {
		granted_bytes = MAX(granted_bytes, now_bytes - headroom.used_bytes);
	}
	limit_bytes += MIN(granted_bytes, SIZE_MAX - limit_bytes);
	zend_set_memory_limit(MAX(limit_bytes, now_bytes));
}

void xprof_headroom_end_request(void)
{
	/* PHP itself puts the limit back once the heap is empty. */
	granted_bytes = 0;
	nesting = 0;
}
