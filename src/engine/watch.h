/*
 * Watching: the hooks tell the rules of each call that may have one, whether or not anything is traced, and log no
 * other. That is how a worker's requests are found while it waits, and in those that are skipped or sampled.
 *
 * It uses the filter of rules.h, so a traced call costs no more for it. src/probes/rules/ implements xprof_rules_*().
 */

#ifndef XPROF_ENGINE_WATCH_H
#define XPROF_ENGINE_WATCH_H

#include "src/engine/rules.h"

typedef struct {
	bool is_on;
	bool wants_all;            /* the next request begins in a callback, which can be any function */
	void (*on_compiled)(void); /* after each file; or NULL */
} xprof_watch_state;

extern XPROF_SHARED_TLS xprof_watch_state xprof_watch;

/* The rules' filter must exist for as long as it is on. With xprof.hook=off nothing is seen. */
void xprof_watch_switch(bool on);

/*
 * Before the call's frame is opened, so that a recording that starts here has it. Returns whether the rules can do
 * without the calls inside it.
 */
bool xprof_rules_watch_call(const zend_execute_data *frame);

/*
 * After its frame is closed. Under the proxy hook only its address is left; the observer comes before its variables are
 * freed. The result is NULL if the caller does not use it.
 */
void xprof_rules_watch_return(zend_execute_data *frame, zval *result, bool has_variables);

/* False if no call of this function can match a rule. */
bool xprof_rules_name(const zend_function *function);

#endif
