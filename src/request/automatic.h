/* Automatic profiles: started and saved by the settings, without the program's help. What goes wrong is logged. */

#ifndef XPROF_REQUEST_AUTOMATIC_H
#define XPROF_REQUEST_AUTOMATIC_H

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

/* Starts one if xprof.auto_start, the trigger or XPROF= asks for it. */
void xprof_automatic_begin_request(void);

/* After the executor has gone. By then the running one has been saved or dropped (response.h). */
void xprof_automatic_end_request(void);

bool xprof_automatic_is_running(void);

/* Starts one if the trigger or xprof.request_rate says so. Returns whether it did. The route may be empty. */
bool xprof_automatic_start(xprof_text route);

/* Stops the running one, and saves it if it is to be kept. Returns whether it wrote a file, and appends its path. */
bool xprof_automatic_save(xprof_reported_end reported, xprof_buffer *path);

/* The same, for a process that is being ended. */
void xprof_automatic_save_as(xprof_ending ending);

/* Saves what the running one has so far, if that is to be kept, and lets it go on. The path ends in a NUL. */
bool xprof_automatic_save_so_far(xprof_ending ending, xprof_buffer *path);

bool xprof_automatic_is_saving(void);

/* Returns whether one was running. */
bool xprof_automatic_discard(void);

/* The program wants a profile of its own: saves a running automatic one as cut short. */
void xprof_automatic_give_way(void);

/* In the child of a fork, which must not write its parent's file. */
void xprof_automatic_forked(void);

/* After that, under `xprof run --children`: the profile is for the command (follow.h). */
void xprof_automatic_follow(void);

#endif
