/*
 * Automatic requests and their profiles: begun and saved by the settings. What goes wrong is logged.
 *
 * A request is open from its begin to its one end, whether or not it is recorded. Its recording may stop earlier.
 */

#ifndef XPROF_REQUEST_AUTOMATIC_H
#define XPROF_REQUEST_AUTOMATIC_H

#include "src/probes/rules/worker.h"
#include "src/request/request.h"

/* What src/process/ does for an automatic profile. */
typedef struct {
	void (*watch)(void); /* these two: signals.h */
	void (*unwatch)(void);
	bool (*is_followed)(void); /* these three: follow.h */
	void (*name_file)(xprof_buffer *path);
	bool (*is_abandoned)(void);
} xprof_process_hooks;

void xprof_automatic_startup(const xprof_process_hooks *hooks);

/* Opens a request if xprof.auto_start, the trigger or XPROF= asks for it. */
void xprof_automatic_begin_request(void);

/* PHP is about to free its request's objects. */
void xprof_automatic_before_teardown(void);

/* After the executor has gone. By then the running one has been saved or dropped (response.h). */
void xprof_automatic_end_request(void);

/*
 * For any source of requests. Opens xprof_request_current(), in place of an open one, which is dropped uncounted.
 * Records it if it is asked for or xprof.request_rate says so, and returns whether it does. XPROF_TYPE_UNKNOWN and an
 * empty route leave those to the SAPI.
 */
bool xprof_automatic_begin(xprof_request_type type, xprof_text route, bool is_asked_for);

/* Which of this script's jobs are requests of their own (job.h). */
xprof_worker_finds xprof_automatic_finds(void);

/* xprof_automatic_begin() for one of those. */
void xprof_automatic_begin_by_rule(xprof_request_type type, bool is_triggered);

/* Who has opened the open request. Both are false for a whole script that the settings have opened. */
bool xprof_automatic_is_by_rule(void);
bool xprof_automatic_is_by_program(void);

/* Completes and counts the open request, if there is one. Returns whether it saved a profile, and appends its path. */
bool xprof_automatic_end(xprof_ending ending, xprof_buffer *path);

/* Closes the open request as if it had never been: it is neither counted nor saved. */
void xprof_automatic_cancel(void);

/* Whether the open request, or one that is parked, is being recorded. */
bool xprof_automatic_is_running(void);

/* xprof_auto_start(). The route may be empty. */
bool xprof_automatic_start(xprof_text route);

/* xprof_auto_save(). Returns what xprof_automatic_end() does. */
bool xprof_automatic_save(xprof_reported_end reported, xprof_buffer *path);

/* Ends the request of a process that is being ended. */
void xprof_automatic_save_as(xprof_ending ending);

/* For a process that may be about to vanish: counts the request, and saves its profile so far, but lets both go on. The
 * path ends in a NUL. */
bool xprof_automatic_save_so_far(xprof_ending ending, xprof_buffer *path);

bool xprof_automatic_is_saving(void);

/* Drops the recording, and returns whether there was one. A job ends here; another request stays open. */
bool xprof_automatic_discard(void);

/* Only drops it. */
bool xprof_automatic_drop_recording(void);

/* Puts the open request aside (overlap.h). NULL if there is none, or it is cancelled for want of memory. */
void *xprof_automatic_park(void);
void xprof_automatic_unpark(void *parked);

/* The program wants a profile of its own: saves a running automatic one as cut short. */
void xprof_automatic_give_way(void);

/* In the child of a fork, which must not write its parent's file or count its parent's request. */
void xprof_automatic_forked(void);

/* After that, under `xprof run --children`: the profile is for the command (follow.h). */
void xprof_automatic_follow(void);

#endif
