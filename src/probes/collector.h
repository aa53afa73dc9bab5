/* XPROF_FLAGS_GC: a frame and figures for each cycle collection, and a census of objects. */

#ifndef XPROF_PROBES_COLLECTOR_H
#define XPROF_PROBES_COLLECTOR_H

#include "src/profile/profile.h"

void xprof_collector_startup(void);
void xprof_collector_shutdown(void);

/* Forgets the figures and the census, and follows collections from now on if asked to. */
void xprof_collector_reset(bool follow);

/* Takes the census now, for all later profiles of this recording. */
void xprof_collector_freeze_census(void);

/* Puts the figures and the census in the profile's metadata. */
void xprof_collector_describe(xprof_profile *profile);

#endif
