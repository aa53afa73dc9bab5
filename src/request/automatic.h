/*
 * The life of an automatic request, once a source (source.h) has begun it. What goes wrong is logged.
 *
 * A request is open from its begin to its one end, whether or not it is recorded. Its recording may stop earlier.
 */

#ifndef XPROF_REQUEST_AUTOMATIC_H
#define XPROF_REQUEST_AUTOMATIC_H

#include "src/request/destination.h"
#include "src/request/policy.h"
#include "src/request/request.h"

/* What goes with the open request. */
typedef struct {
	bool running;          /* it is being recorded */
	bool is_to_be_counted; /* and has not been yet */
	bool is_parents;       /* this process was forked inside the job, whose one profile the parent saves */
	uint32_t flags;
	xprof_choice choice;
	xprof_destination to;

	/* These are source.c's. */
	bool is_by_program; /* xprof_auto_start() began it */
	bool is_by_rule;
	int64_t passed_over_at_rate; /* the request_rate at which the whole script was skipped; or 0 */
} xprof_automatic_state;

extern XPROF_SHARED_TLS xprof_automatic_state xprof_automatic;

void xprof_automatic_startup(const xprof_process_hooks *hooks);

/* PHP is about to free its request's objects. */
void xprof_automatic_before_teardown(void);

/* After the executor has gone. By then the running one has been saved or dropped (response.h). */
void xprof_automatic_end_request(void);

/*
 * For any source of requests. Opens xprof_request_current(), in place of an open one, which is dropped uncounted.
 * Records it if it is asked for or xprof.request_rate says so, and returns whether it does. XPROF_TYPE_UNKNOWN and an
 * empty route leave those to the SAPI.
 */
bool xprof_automatic_begin(xprof_request_type type, xprof_text route, uint32_t flags, bool is_asked_for);

/* Just before that: has it find a relative xprof.output_dir from the working directory of now. */
void xprof_automatic_forget_place(void);

/* Completes and counts the open request, if there is one. */
void xprof_automatic_end(xprof_ending ending);

/* The same for xprof_auto_save(). Returns whether it saved a profile, and appends its path unless that is NULL. */
bool xprof_automatic_end_early(xprof_ending ending, xprof_buffer *path);

/* Closes the open request as if it had never been: it is neither counted nor saved. */
void xprof_automatic_cancel(void);

/* Whether the open request, or one that is parked, is being recorded. */
bool xprof_automatic_is_running(void);

/* Ends the request of a process that is being ended. */
void xprof_automatic_save_as(xprof_ending ending);

/* For a process that may be about to vanish: counts the request, and saves its profile so far, but lets both go on. The
 * path ends in a NUL. */
bool xprof_automatic_save_so_far(xprof_ending ending, xprof_buffer *path);

bool xprof_automatic_is_saving(void);

/* Returns whether there was one. The request stays open. */
bool xprof_automatic_drop_recording(void);

/* Puts the open request aside (overlap.h). NULL if there is none, or it is cancelled for want of memory. */
void *xprof_automatic_park(void);
void xprof_automatic_unpark(void *data);

/* The program wants a profile of its own: saves a running automatic one as cut short. */
void xprof_automatic_give_way(void);

/* In the child of a fork, which must not write its parent's file or count its parent's request. */
void xprof_automatic_forked(void);

/* After that, under `xprof run --children`: the profile is for the command (follow.h). */
void xprof_automatic_follow(void);

#endif
