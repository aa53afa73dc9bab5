/* The probe of XPROF_FLAG_HOLDERS, for use outside a recording's own flags. */

#ifndef XPROF_HOLDERS_PROBE_H
#define XPROF_HOLDERS_PROBE_H

#include "src/profile/profile.h"

/* Walks the heap now, for a profile of the running recording, which lacks the flag. */
void xprof_holders_add_now(xprof_profile *profile);

#endif
