/* Installs the hooks, and starts and stops a recording. This folder has what depends on how the Zend VM works. */

#ifndef XPROF_ENGINE_ENGINE_H
#define XPROF_ENGINE_ENGINE_H

#include "src/engine/hook.h"
#include "src/engine/names.h"
#include "src/record/recorder.h"

typedef struct {
	xprof_recorder_config recorder;
	xprof_naming naming;
	xprof_text frame_rules; /* xprof.frames; read only at the start */
	bool pin;
	bool shows_earlier_frames; /* otherwise the calls that are under way at the start belong to main() */
	bool follows_task;         /* the running one, if there is one (tasks.h) */
	bool lasts_to_the_end;     /* the recording is expected to run until the script ends */
	uint64_t interval_ns;      /* these two are for sampling */
	uint64_t first_tick_ns;
} xprof_engine_config;

/*
 * Chooses and installs the hook. `may_pin` says whether a recording may ask for the pin. A module that was loaded
 * late, by dl(), installs nothing: code is already compiled, and the engine's lists would outlive the module.
 */
void xprof_engine_startup(xprof_hook_kind wanted, bool may_pin, bool loaded_late);
void xprof_engine_shutdown(void);

/* The hooks work from here on: another extension may run PHP code before xprof's request begins. */
void xprof_engine_begin_thread(void);
void xprof_engine_end_thread(void);

void xprof_engine_begin_request(void);
void xprof_engine_end_request(void);

const xprof_hook_choice *xprof_engine_hook(void);

/* Why this process cannot record with these flags, as a clause that can follow "because"; or NULL. */
const char *xprof_engine_refusal(uint32_t flags);

/* Starts a recording. What the configuration points to is read until it stops. False if the system refuses. */
bool xprof_engine_start(const xprof_engine_config *config);

/* Opens a frame for one of xprof's own functions, which otherwise have none, if builtins are traced. */
void xprof_engine_open_builtin(xprof_text name);

/* PHP is about to free the request's objects, and the recording is to outlast them. */
void xprof_engine_before_teardown(void);

/* The profile so far; NULL if memory ran out. */
xprof_profile *xprof_engine_profile(void);

/* Ends the recording and frees it. */
void xprof_engine_stop(void);

/* In the child of a fork, while there is a recording. */
void xprof_engine_forked(void);

#endif
