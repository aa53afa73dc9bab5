/* From PHP 8.2 on, Tideways sees a builtin's call through two hooks, and writes it twice: `strtr==>strtr@1`. */

#ifndef XPROF_FORMAT_IMPORT_DOUBLED_BUILTINS_H
#define XPROF_FORMAT_IMPORT_DOUBLED_BUILTINS_H

#include "src/profile/profile.h"

/* Takes the inner calls out, if the profile is such a one. If so, the edges must then be added to a new one. */
bool xprof_doubled_builtins_remove(xprof_profile *profile, xprof_arena *arena);

#endif
