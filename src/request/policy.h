/* Which requests are recorded, and which recordings are kept, by the settings. */

#ifndef XPROF_REQUEST_POLICY_H
#define XPROF_REQUEST_POLICY_H

#include "src/request/request.h"
#include "src/spool/name.h"

/* Why a request is recorded. */
typedef struct {
	bool is_asked_for; /* by the trigger, XPROF= or `xprof run`, so it is kept whatever happens */
	int64_t rate;      /* xprof.request_rate when it began */
} xprof_choice;

/* True for one request in xprof.request_rate. */
bool xprof_policy_records(void);

typedef struct {
	int64_t weight; /* how many requests it stands for, which is the inverse of its chance to be kept; 0 to drop it */
	xprof_worth worth;
} xprof_verdict;

/* For a completed request. `found_route` is a rule's, or empty. */
xprof_verdict xprof_policy_judge(const xprof_request *request, xprof_text found_route, xprof_choice choice);

/* Notes the weight, and the settings that gave it. */
void xprof_policy_describe(xprof_choice choice, int64_t weight, xprof_meta *meta);

#endif
