/*
 * Arrays that are freed together. Once an allocation has failed all later ones do, so only the last needs a check.
 *
 * A function that takes an arena puts its result there, and returns NULL or false if memory ran out.
 */

#ifndef XPROF_BASE_ARENA_H
#define XPROF_BASE_ARENA_H

#include "php_xprof.h"

/* All zero is empty. */
typedef struct {
	void *newest;
	bool failed;
} xprof_arena;

/* Zeroed. The count may be 0. */
#define XPROF_ARENA_ARRAY(arena, count, type) ((type *) xprof_arena_allocate(arena, count, sizeof(type)))
void *xprof_arena_allocate(xprof_arena *arena, size_t count, size_t item_bytes);

/* Leaves it empty. Returns whether nothing had failed. */
bool xprof_arena_free(xprof_arena *arena);

#endif
