/* The thread's one running profile: a recording, with the settings it began under and the facts about it. */

#ifndef XPROF_REQUEST_SESSION_H
#define XPROF_REQUEST_SESSION_H

#include "src/profile/profile.h"
#include "src/request/options.h"

/*
 * An attached profile is one that was started from outside, by `xprof attach`. The program does not see it, and any
 * other profile ends it by starting. It does not count as running, but the functions below work on it.
 */
bool xprof_session_is_running(void);
bool xprof_session_is_attached(void);

/* Either kind. */
bool xprof_session_exists(void);

/* For a signal handler: whether the recording is in the middle of a change, or of being read. */
bool xprof_session_is_busy(void);

/* Has that called, once, just before the profile ends; NULL for nothing. */
void xprof_session_before_stop(void (*watcher)(void));

/* Why a profile with these flags cannot start, as a clause that can follow "because"; or NULL. */
const char *xprof_session_refusal(uint32_t flags);

/*
 * Takes over the options and starts a profile, with a new request unless it is automatic. Returns NULL or a refusal.
 * Another profile may be running only if xprof_session_refusal() refuses this one.
 */
const char *xprof_session_start(xprof_options *options);

/* By the clock, which the wall time of a sampled profile only estimates. */
int64_t xprof_session_elapsed_ns(void);

void xprof_session_label(xprof_text key, xprof_text value);

/* The running profile so far, with its metadata, for the caller to free. NULL if memory ran out. */
xprof_profile *xprof_session_profile(xprof_ending ending);

/* Also calls `callback`, whose time is left out. That runs before a traced profile is built, else after. */
xprof_profile *xprof_session_profile_after(xprof_ending ending, void (*callback)(void));

/* Only the metadata and the stack, of a process that is blocked. */
xprof_profile *xprof_session_empty_profile(void);

/* Ends the running profile, if there is one, and forgets it. */
void xprof_session_stop(void);

/* Ends the running profile, and returns it. */
xprof_profile *xprof_session_finish(void);

/* In the child of a fork. Its profile is of the child: what came before is in the parent's. */
void xprof_session_forked(void);

/* PHP's request is ending. A running profile may go on, but no other can start until xprof_session_end_request(). */
void xprof_session_close_request(void);
bool xprof_session_is_closed(void);
void xprof_session_end_request(void);

#endif
