/* Figures for groups of functions, such as packages. */

#ifndef XPROF_PROFILE_GROUPS_H
#define XPROF_PROFILE_GROUPS_H

#include "src/profile/totals.h"

/*
 * One for each group. `group_of` is by function, with XPROF_NONE for one in no group. A moment counts once in a
 * group's total, however many of its frames were open. Where the stacks are not exact, that total is an estimate, but
 * no less than the edges prove.
 */
xprof_totals *xprof_group_totals(
	const xprof_profile *profile, const uint32_t *group_of, uint32_t group_count, xprof_arena *arena);

#endif
