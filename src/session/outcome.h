/* How the request or script has gone so far. */

#ifndef XPROF_SESSION_OUTCOME_H
#define XPROF_SESSION_OUTCOME_H

#include "src/profile/profile.h"

void xprof_outcome_startup(void);
void xprof_outcome_end_request(void);

/* The first fatal error or uncaught exception, or XPROF_ENDING_NORMAL. */
xprof_ending xprof_outcome_ending(void);

/* Whether there was one of those, or the HTTP status is 5xx. */
bool xprof_outcome_is_failure(void);

/* Sets the profile's ending, and its status if that is known. */
void xprof_outcome_describe(xprof_meta *meta, xprof_ending ending);

/* Adds the note on the profile's ending, if that was not a normal one. */
void xprof_outcome_add_note(xprof_profile *profile);

#endif
