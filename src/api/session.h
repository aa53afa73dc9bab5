/* The thread's one running profile: a recording, with the settings it began under and the facts about it. */

#ifndef XPROF_API_SESSION_H
#define XPROF_API_SESSION_H

#include "src/api/options.h"
#include "src/profile/profile.h"

void xprof_session_startup(void);

bool xprof_session_is_running(void);

/*
 * Starts a profile; none may be running. It takes over the options in any case.
 * Returns NULL, or why it could not start, as a clause that can follow "because".
 */
const char *xprof_session_start(xprof_options *options);

void xprof_session_label(xprof_text key, xprof_text value);

/* The running profile so far, with its metadata, for the caller to free. NULL if memory ran out. */
xprof_profile *xprof_session_profile(void);

/* Ends the running profile, if there is one, and forgets it. */
void xprof_session_stop(void);

/* Stops, and lets no profile start in the PHP code that may still run before xprof_session_end_request(). */
void xprof_session_close_request(void);
void xprof_session_end_request(void);

#endif
