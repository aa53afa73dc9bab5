/*
 * Where the requests of long-lived processes begin and end. A new runtime is a few rows in runtimes.c.
 *
 * A row's texts are spelt as in a rule (rule.h), and like a rule it only reads memory. worker.h follows the rows.
 */

#ifndef XPROF_PROBES_RULES_RUNTIMES_H
#define XPROF_PROBES_RULES_RUNTIMES_H

#include "src/probes/rules/rule.h"
#include "src/profile/meta.h"

typedef enum {
	XPROF_WORKER_WAITS,  /* the process is a worker, and no request by itself */
	XPROF_WORKER_BEGINS, /* a request, unless one is open */
	XPROF_WORKER_TELLS,  /* more of the open request */
	XPROF_WORKER_ENDS,   /* the same, and ends it */

	/* Only while requests overlap (engine/tasks.h). */
	XPROF_WORKER_HANDS_ON, /* `of` stands for the running request too */
	XPROF_WORKER_JOINS,    /* the call works for the request that `of` stands for */
	XPROF_WORKER_LEAVES,   /* the running fiber is to be used again */
} xprof_worker_event;

/* What is known of a request. The texts last only for the moment. */
typedef struct {
	xprof_request_type type;
	xprof_text route; /* scrubbed */
	xprof_text method, uri, traceparent;
	xprof_text trigger, cookies; /* the headers X-Xprof and Cookie */
	xprof_text cookie;           /* XPROF, where the runtime has parsed the cookies */
	int32_t status;              /* or 0 */
	bool failed;

	/* At its end. */
	bool threw;
	bool is_midway; /* the runtime has yet to free what it made for the request */
	bool is_aborted;
	size_t bytes_to_free; /* what the call's variables still hold */
} xprof_work;

struct xprof_runtime_row {
	const char *call;
	xprof_worker_event event;
	xprof_request_type type; /* of a request that begins; XPROF_TYPE_UNKNOWN leaves all of it to the SAPI */

	/* A request lasts as long as the call that begins it, unless it begins with a result: then until a row ends it. */
	bool is_callback;   /* the row is for whatever `call` calls */
	bool is_result;     /* it applies when the call returns, and but for `of`, `$this` is the result */
	bool is_body;       /* a job that has its route tells nothing in here, so the hooks need not slow it */
	bool is_builtin;    /* it applies when the call returns */
	bool overlaps;      /* as a request that begins in a fiber may anyway */
	bool outlasts_call; /* it lasts until a row ends it */
	bool fails;
	bool aborts;            /* the client has left */
	int32_t default_status; /* of a row that begins: if no other has told one by the end */

	const char *takes;  /* with is_callback: it is whatever C code calls with a new object of this class */
	const char *unless; /* and only if this class is not loaded */

	/* An object that stands for the request, and outlives it. A later row that has one applies only to that request. */
	const char *of;
	const char *connection; /* a second one, for a request that overlaps */

	/* The first route counts. */
	const char *route, *method, *uri, *traceparent, *trigger, *cookies, *cookie, *status, *fails_if;

	/* For what takes more than a path. The first may append the route. The second gets `of` as the call returns. */
	void (*read)(const xprof_rule_scope *scope, xprof_work *work, xprof_line *route);
	void (*finish)(const zval *of, xprof_work *work);
};

/* Ends in a row without a call. */
extern const xprof_runtime_row xprof_runtime_rows[];

#endif
