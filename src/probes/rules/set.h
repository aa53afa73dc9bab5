/* The rules of one recording, or of a worker's whole script, and which of them match a call. */

#ifndef XPROF_PROBES_RULES_SET_H
#define XPROF_PROBES_RULES_SET_H

#include "src/probes/rules/mask.h"

/*
 * Takes the value of xprof.frames, and passes over its bad rows. A set that has these rules already stays, with what it
 * has learnt. False if memory ran out.
 */
bool xprof_rule_set_start(xprof_text user_rows, xprof_rule_list of_runtimes);
void xprof_rule_set_stop(void);

/* The rules that match this call, which may be any frame of the VM's stack. */
xprof_rule_mask xprof_rule_set_match(const zend_execute_data *frame);

typedef enum {
	XPROF_FOR_ROUTES,
	XPROF_FOR_FRAMES,
	XPROF_FOR_WORKERS,
	XPROF_RULE_USES
} xprof_rule_use;

xprof_rule_mask xprof_rule_set_only(xprof_rule_use use, xprof_rule_mask rules);

/* Whether the frame's caller, which may be a builtin, is this function. */
bool xprof_rule_is_called_by(const zend_execute_data *frame, const xprof_target *target);

/* Takes the first rule out of the mask; NULL if it is empty. The user's come first. */
const xprof_rule *xprof_rule_set_next(xprof_rule_mask *rules);

#endif
