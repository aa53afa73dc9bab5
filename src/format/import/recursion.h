/*
 * Mends Tideways' false recursion. It counts a plain function's recursion by the bare name, so the builtin next(),
 * called from a method Rows::next, is written as `next@1`. Its time would then be missing from its total.
 * doubled_builtins.h has another kind, which is mended first.
 */

#ifndef XPROF_FORMAT_IMPORT_RECURSION_H
#define XPROF_FORMAT_IMPORT_RECURSION_H

#include "src/profile/profile.h"

/*
 * Takes a profile of edges alone, and returns it or its replacement. Nothing changes unless the edges prove that they
 * were counted so. An edge that holds both true and false recursion is divided by an estimate, with a note.
 */
xprof_profile *xprof_recursion_mend(xprof_profile *profile);

#endif
