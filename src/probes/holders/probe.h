/* XPROF_FLAG_HOLDERS: finds which variables keep the memory, by walking the heap. */

#ifndef XPROF_PROBES_HOLDERS_PROBE_H
#define XPROF_PROBES_HOLDERS_PROBE_H

#include "src/profile/profile.h"

/* Walks the heap now, for a profile of the running recording, which lacks the flag. */
void xprof_holders_add_now(xprof_profile *profile);

/* For a signal handler. A walk switches PHP's allocator at times, so nothing else may run in the middle of one. */
bool xprof_holders_is_walking(void);

#endif
