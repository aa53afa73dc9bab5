/*
 * Notices the runtimes that a script loads, and adds their rows (runtimes.h) to the set of rules.
 *
 * The hooks watch (engine/watch.h) only once a runtime's class has been loaded, so other scripts pay nothing for it.
 */

#ifndef XPROF_PROBES_RULES_LOADED_H
#define XPROF_PROBES_RULES_LOADED_H

#include "src/probes/rules/mask.h"
#include "src/probes/rules/runtimes.h"

/* Each includes those before it. */
typedef enum {
	XPROF_FINDS_NOTHING,
	XPROF_FINDS_WEB, /* only what can carry the trigger */
	XPROF_FINDS_JOBS,
	XPROF_FINDS_TESTS,
} xprof_worker_finds;

typedef struct {
	xprof_worker_finds finds;
	uint32_t classes_seen;
	struct {
		xprof_rule rules[XPROF_MAX_RUNTIME_RULES];
		xprof_line route; /* room for what they read */
	} * rows;             /* once a runtime is loaded */
	uint32_t count;
	xprof_rule_mask callbacks; /* the loaded runtimes' rules for a callback */
	bool has_serving_callback;
} xprof_loaded_state;

extern XPROF_SHARED_TLS xprof_loaded_state xprof_loaded;

/* Whether this PHP's scripts can serve one request after another. */
bool xprof_worker_is_possible(void);

/* Whether xprof.frames has a `job` or `request` rule. */
bool xprof_worker_has_users_rules(void);

void xprof_loaded_start(xprof_worker_finds finds);

/* Looks at what has been compiled since the last time. */
void xprof_loaded_look(void);

/* The row's runtime is there. */
void xprof_loaded_add(const xprof_runtime_row *row);

/* For a request that the program marks in a fiber: follows the work that it queues, if it uses such a runtime. */
void xprof_loaded_add_queues(void);

/* Whether a function has been called that shows the script to be a worker. This needs no hook. */
bool xprof_loaded_has_worked(void);

/* Makes the set of rules (set.h), with the rows. */
bool xprof_loaded_make_set(xprof_text user_rows);

#endif
