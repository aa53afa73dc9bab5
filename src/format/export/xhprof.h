/* xhprof's saved runs: the edge array as serialize() writes it. */

#ifndef XPROF_FORMAT_EXPORT_XHPROF_H
#define XPROF_FORMAT_EXPORT_XHPROF_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/* The profile, for the caller to free, or NULL. It knows only arrays, strings and numbers: no object is made. */
xprof_profile *xprof_xhprof_read(xprof_text text, xprof_error *error);

#endif
