/* A profile as if only some of its functions had been recorded. */

#ifndef XPROF_PROFILE_SUBSET_H
#define XPROF_PROFILE_SUBSET_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/*
 * A copy in which the cost of every other function is its nearest kept caller's. `is_kept` is by function, and main()
 * is always kept. The functions keep their indexes. Only the facts and the calls are copied, and the calls are those
 * of xprof_stacks_of(), so they are estimates where the stacks are. For the caller to free; NULL after an error.
 */
xprof_profile *xprof_profile_subset(const xprof_profile *profile, const bool *is_kept, xprof_error *error);

#endif
