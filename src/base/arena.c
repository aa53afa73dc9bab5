#include "src/base/arena.h"

/* A block begins with the address of the one before it, in a header that keeps malloc()'s alignment. */
#define HEADER_BYTES 16

void *xprof_arena_allocate(xprof_arena *arena, size_t count, size_t item_bytes)
{
	const bool is_possible = !arena->failed && count <= (SIZE_MAX - HEADER_BYTES) / item_bytes;
	void **block = is_possible ? (void **) calloc(1, HEADER_BYTES + count * item_bytes) : NULL;

	if (!block) {
		arena->failed = true;
		return NULL;
	}
	*block = arena->newest;
	arena->newest = (void *) block;
	return (char *) block + HEADER_BYTES;
}

bool xprof_arena_free(xprof_arena *arena)
{
	const bool failed = arena->failed;

	for (void *block = arena->newest, *older; block; block = older) {
		older = *(void **) block;
		free(block);
	}
	*arena = (xprof_arena){0};
	return !failed;
}
