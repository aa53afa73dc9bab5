/* Whose code each function of a profile is. It is worked out when it is asked for, and never saved. */

#ifndef XPROF_PROFILE_OWNERSHIP_H
#define XPROF_PROFILE_OWNERSHIP_H

#include "src/profile/package.h"
#include "src/profile/profile.h"

typedef struct {
	xprof_package package; /* points into the profile */
	bool is_own;           /* the user's own code or template */
} xprof_owner;

/* By function. */
xprof_owner *xprof_function_owners(const xprof_profile *profile, xprof_arena *arena);

#endif
