/* Adds a note to the profile for each limit that the recording reached, and each figure that may be off. */

#ifndef XPROF_RECORD_NOTES_H
#define XPROF_RECORD_NOTES_H

#include "src/profile/profile.h"

/* Once the profile has its figures. */
void xprof_recorder_add_notes(xprof_profile *profile);

#endif
