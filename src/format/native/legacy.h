/*
 * Works out the facts that xprof 0.1.0 and other profilers did not write down. This is the one place that reads
 * meaning from a name or a sentence.
 */

#ifndef XPROF_FORMAT_NATIVE_LEGACY_H
#define XPROF_FORMAT_NATIVE_LEGACY_H

#include "src/profile/profile.h"

/* Sets the kind of every function, from its name and its file. */
void xprof_legacy_kinds(xprof_profile *profile);

/* Gives each note without a code its code, and the profile the ending that such a note tells of. */
void xprof_legacy_notes(xprof_profile *profile);

/* Gives a file without `type` and `failed` what follows from its subject, ending and status. */
void xprof_legacy_request(xprof_meta *meta);

/* Sets `with_children`, `peak_hidden`, `blocked` and `mixed_weights` for a file that has only their notes. */
void xprof_legacy_marks(xprof_meta *meta);

/* Sets the duration, from the time of main(). */
void xprof_legacy_duration(xprof_profile *profile);

#endif
