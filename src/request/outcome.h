/* Notices what ends a request badly: errors, exceptions, and a client that has left. */

#ifndef XPROF_REQUEST_OUTCOME_H
#define XPROF_REQUEST_OUTCOME_H

#include "src/profile/profile.h"

void xprof_outcome_startup(void);

/* For each request of a worker; the second, for PHP's own request. */
void xprof_outcome_begin_request(void);
void xprof_outcome_end_request(void);

/* The first fatal error or uncaught exception, else the client's abort, else XPROF_ENDING_NORMAL. */
xprof_ending xprof_outcome_ending(void);

/* The same for a request that the program ends: an exception that is on its way out of it counts too. */
xprof_ending xprof_outcome_ending_of_job(void);

/* Whether the process ends without PHP's shutdown. */
bool xprof_outcome_is_cut_off(xprof_ending ending);

/* Reads the calls that are under way (vm_stack.h), for the profiles that are taken from now on. */
xprof_open_stack *xprof_outcome_keep_stack(bool as_of_signal);
void xprof_outcome_forget_stack(void);

/* Adds what is known of a bad end, such as that stack, with this frame innermost unless it is NULL. */
void xprof_outcome_describe(xprof_profile *profile, const xprof_function *innermost);

/* Adds the note on the profile's ending, if that was not a normal one. */
void xprof_outcome_add_note(xprof_profile *profile);

#endif
