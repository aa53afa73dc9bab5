/* A probe is an optional measurement, such as of I/O. The engine calls each at fixed points of a recording. */

#ifndef XPROF_ENGINE_PROBE_H
#define XPROF_ENGINE_PROBE_H

#include "src/engine/engine.h"

/* Any of the functions can be NULL. */
typedef struct {
	uint32_t flags;  /* it takes part in a recording that has any of these */
	bool needs_hook; /* it is of no use with xprof.hook=off */

	const char *(*refusal)(void); /* why it cannot work in this PHP, or NULL */

	/* Once in a process: after every extension has started, and before any code is compiled. */
	void (*install)(void);
	void (*uninstall)(void);

	bool (*start)(const xprof_engine_config *config); /* after the recorder; false if the system refuses */
	void (*forked)(void);                             /* in the child */
	void (*on_error)(void);                           /* of any level */
	void (*script_may_end)(void);                     /* before shutdown functions, which may skip the next by exit() */
	void (*script_ends)(void);                        /* see ending.h; can come more than once */
	void (*before_teardown)(void); /* from now on it must leave objects and the heap alone; calls can still come */
	void (*before_switch)(void);   /* only when sampling: the time so far is the running stack's */
	void (*comes_back)(void);      /* the recorder is about to (record/absence.h) */
	void (*catch_up)(void);        /* a profile is about to be taken */
	void (*finish)(xprof_profile *profile); /* adds to it; the recording may go on */
	void (*stop)(void);                     /* before the recorder; also if the start failed or never came */
} xprof_probe;

/* Ends in NULL. */
extern const xprof_probe *const xprof_probes[];

/* Calls one of the functions of each probe that takes part in the recording. */
#define XPROF_CALL_PROBES(function, ...) \
	for (const xprof_probe *const *row = xprof_probes; *row; row++) \
		if ((*row)->function && xprof_recorder_has((*row)->flags)) \
	(*row)->function(__VA_ARGS__)

#endif
