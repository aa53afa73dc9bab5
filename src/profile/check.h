/* What a profile from outside must satisfy before anything reads it. */

#ifndef XPROF_PROFILE_CHECK_H
#define XPROF_PROFILE_CHECK_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/* The most that one metric's figures may add up to, without their signs: then no sum or difference overflows. */
#define XPROF_MAX_TALLY (INT64_MAX / 4)

/* The product, of a figure that is not negative; XPROF_MAX_TALLY + 1 if that would be more. */
static inline int64_t xprof_tally_times(int64_t figure, int64_t factor)
{
	return figure > XPROF_MAX_TALLY / factor ? XPROF_MAX_TALLY + 1 : figure * factor;
}

/* Adds the costs, without their signs, to the tally. Fails, spoiling it, if that passes XPROF_MAX_TALLY. */
bool xprof_tally_add(xprof_costs *tally, const xprof_costs *costs, xprof_error *error);

/* Whether the text can be a function's name. */
bool xprof_check_name(xprof_text name, xprof_error *error);

/* Checks what profile.h promises of edges, nodes and samples. The edges must have been tallied as they were added. */
bool xprof_check_profile(const xprof_profile *profile, xprof_error *error);

/* Two parts of that, for a profile whose edges are made from its nodes. Check the nodes first, and the samples last. */
bool xprof_check_nodes(const xprof_profile *profile, xprof_error *error);
bool xprof_check_samples(const xprof_profile *profile, xprof_error *error);

/* Checks what timeline.h promises. Each span must name a function that is there, and no time may pass the tally. */
bool xprof_check_timeline(const xprof_profile *profile, xprof_error *error);

/* Returns the profile, or frees it and returns NULL if it has run out of memory or the error is set. */
xprof_profile *xprof_profile_unless_failed(xprof_profile *profile, xprof_error *error);

#endif
