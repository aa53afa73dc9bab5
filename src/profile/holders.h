/*
 * What keeps the memory alive, for XPROF_FLAG_HOLDERS: a tree of paths, each with what would be freed without it.
 *
 * The holders without a parent add up to memory_get_usage(). Those beneath a holder are part of it.
 */

#ifndef XPROF_PROFILE_HOLDERS_H
#define XPROF_PROFILE_HOLDERS_H

#include "src/profile/profile.h"

/* A longer chain of holders is refused, so that a path's text is cheap to build. */
#define XPROF_MAX_HOLDER_DEPTH 100

typedef enum {
	XPROF_HOLDER_VARIABLE, /* or a property, a constant, a handler */
	XPROF_HOLDER_ELEMENTS, /* [*] */
	XPROF_HOLDER_SHARED,   /* values that several paths beneath the parent lead to; the step is the shortest of those */
	XPROF_HOLDER_UNSEEN,   /* values that PHP or an extension holds, where the walk cannot look */
	XPROF_HOLDER_CYCLES,
	XPROF_HOLDER_ENGINE,       /* blocks that are no value, such as compiled code */
	XPROF_HOLDER_OTHERS,       /* holders that are too many and too small to list */
	XPROF_HOLDER_UNATTRIBUTED, /* the rest of the heap */
	XPROF_HOLDER_KIND_COUNT
} xprof_holder_kind;

extern const char *const xprof_holder_kind_names[XPROF_HOLDER_KIND_COUNT];

typedef struct {
	uint32_t parent; /* less than its own index, or XPROF_NONE */
	xprof_holder_kind kind;
	xprof_text step;  /* what it adds to its parent's path */
	xprof_text owner; /* the class of the objects that have this property; empty for other steps */
	xprof_text
		type; /* of most of the values that the path ends at: a class, `array`, `string` or `resource`; or empty */
	xprof_text also; /* another path to what is shared, or empty */
	int64_t bytes;   /* these two include the holders beneath */
	int64_t objects;
	int64_t values;     /* that the path ends at */
	uint32_t allocator; /* with XPROF_FLAG_HEAP, the node that allocated most of those; else XPROF_NONE */
} xprof_holder;

/* Owns its texts. No two holders have the same parent, kind, step and owner. */
typedef struct xprof_holders {
	xprof_holder *items;
	uint32_t count;
	xprof_table index;
} xprof_holders;

/* Adds the figures to the holder in the same place, which is made if it is new. XPROF_NONE if memory ran out. */
uint32_t xprof_holders_add(xprof_holders **holders, const xprof_holder *holder);

/* Adds one profile's holders `factor` times. `nodes` has the sum's index for each node of the profile, or is NULL. */
bool xprof_holders_merge(xprof_holders **sum, const xprof_holders *holders, const uint32_t *nodes, int64_t factor);

void xprof_holders_free(xprof_holders *holders);

static inline uint32_t xprof_holders_count(const xprof_profile *profile)
{
	return profile->holders ? profile->holders->count : 0;
}

/* The holder's `allocator`, or XPROF_NONE if the profile has lost its tree. */
static inline uint32_t xprof_holder_allocator(const xprof_profile *profile, const xprof_holder *holder)
{
	return holder->allocator < profile->node_count ? holder->allocator : XPROF_NONE;
}

/* Whether the path ends at something shared, or at the elements of that. */
bool xprof_holders_is_shared(const xprof_holders *holders, uint32_t holder);

#endif
