/* The call tree of any profile: the recorded one, or else one estimated from the edges. */

#ifndef XPROF_PROFILE_STACKS_H
#define XPROF_PROFILE_STACKS_H

#include "src/profile/profile.h"

/* Valid as long as its profile and its arena. */
typedef struct {
	const xprof_tree_node *nodes; /* as in a profile */
	uint32_t count;
} xprof_stacks;

/* "exact", "shortened" and "estimated". */
extern const char *const xprof_stacks_kinds[3];

/* One of those. */
const char *xprof_stacks_kind(const xprof_profile *profile);

static inline bool xprof_stacks_are_exact(const xprof_profile *profile)
{
	return profile->node_count && !profile->shortened;
}

xprof_stacks xprof_stacks_of(const xprof_profile *profile, xprof_arena *arena);

/* Each node's costs without its children's. */
xprof_costs *xprof_stacks_self(xprof_stacks stacks, const xprof_profile *profile, xprof_arena *arena);

/* The nodes in depth-first order, siblings by their index. */
uint32_t *xprof_stacks_depth_first(xprof_stacks stacks, xprof_arena *arena);

/* Each node's depth, which is 0 for main(). */
uint32_t *xprof_stacks_depths(xprof_stacks stacks, xprof_arena *arena);

/*
 * For each node, how many frames above it are in its group: with no `group_of`, of its function. `group_of` is by
 * function, and may hold XPROF_NONE.
 */
uint32_t *xprof_stacks_nesting(xprof_stacks stacks, const uint32_t *group_of, uint32_t group_count, xprof_arena *arena);

/* Adds each node's costs to the edge that it belongs to. */
void xprof_stacks_add_edges(xprof_profile *profile);

#endif
