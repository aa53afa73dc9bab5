/*
 * The tree of holders as a flat list that adds up to the heap.
 *
 * In a framework one object, the container, holds nearly everything. So a path that leads to a single value of some
 * size is listed by itself, and is not counted again in the holders above it.
 */

#ifndef XPROF_PROFILE_HOLDER_SHARES_H
#define XPROF_PROFILE_HOLDER_SHARES_H

#include "src/profile/holders.h"

typedef struct {
	uint32_t holder;
	uint32_t end;    /* where its path ends: its elements, [*], if those are its largest part; else the holder */
	uint32_t mostly; /* a holder beneath it with most of its bytes; else the same as `end` */
	bool is_rest;    /* other shares have been taken out of it */
	int64_t bytes;
	int64_t objects;
} xprof_holder_share;

/* Largest first. */
xprof_holder_share *xprof_holder_shares(const xprof_profile *profile, uint32_t *count, xprof_arena *arena);

#endif
