/* Takes time off the end of a traced profile. */

#ifndef XPROF_SESSION_TRIM_H
#define XPROF_SESSION_TRIM_H

#include "src/profile/profile.h"

/* For time in which main() alone was open, and that was not the program's. No callee comes to outlast main(). */
void xprof_trim_end(xprof_profile *profile, int64_t wall_ns, int64_t cpu_ns);

#endif
