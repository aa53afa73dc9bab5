/* How the request or script has gone so far. */

#ifndef XPROF_REQUEST_OUTCOME_H
#define XPROF_REQUEST_OUTCOME_H

#include "src/profile/profile.h"

void xprof_outcome_startup(void);
void xprof_outcome_end_request(void);

/* The first fatal error or uncaught exception, or XPROF_ENDING_NORMAL. */
xprof_ending xprof_outcome_ending(void);

/* Whether the HTTP status is 5xx, or that ending is an error or a signal. */
bool xprof_outcome_is_failure(xprof_ending ending);

/* Reads the calls that are under way (vm_stack.h), for the profiles that are taken from now on. */
xprof_open_stack *xprof_outcome_keep_stack(bool as_of_signal);
void xprof_outcome_forget_stack(void);

/* Gives the profile that stack, if there is one, with this frame innermost unless it is NULL. */
void xprof_outcome_add_stack(xprof_profile *profile, const xprof_function *innermost);

/* Sets the profile's ending, and its status if that is known. */
void xprof_outcome_describe(xprof_meta *meta, xprof_ending ending);

/* Adds the note on the profile's ending, if that was not a normal one. */
void xprof_outcome_add_note(xprof_profile *profile);

#endif
