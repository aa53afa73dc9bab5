/*
 * Stacks from edges alone.
 *
 * Edges do not say which caller a function was working for when it called another. The estimate takes it to behave
 * alike for all: a stack with a third of a function's cost gets a third of each of its calls. A graph can hold
 * exponentially many stacks, so the lightest are left out, and their cost stays with their parents.
 */

#ifndef XPROF_PROFILE_ESTIMATE_H
#define XPROF_PROFILE_ESTIMATE_H

#include "src/profile/profile.h"

#define XPROF_ESTIMATE_MAX_NODES 100000

/* The nodes, parents first. */
xprof_tree_node *xprof_estimate_tree(const xprof_profile *profile, uint32_t *count, xprof_arena *arena);

#endif
