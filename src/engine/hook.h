/* Which hook this process uses, and why. It is chosen once, at start-up, as it decides how all code is compiled. */

#ifndef XPROF_ENGINE_HOOK_H
#define XPROF_ENGINE_HOOK_H

#include "php_xprof.h"

typedef enum {
	XPROF_HOOK_AUTO,
	XPROF_HOOK_PROXY,
	XPROF_HOOK_OBSERVER,
	XPROF_HOOK_OFF,
} xprof_hook_kind;

/* The values of xprof.hook, by kind, then NULL. */
extern const char *const xprof_hook_names[];

typedef struct {
	xprof_hook_kind kind; /* never XPROF_HOOK_AUTO */
	const char *reason;   /* a clause that can follow "because" */
} xprof_hook_choice;

/* These read the raw configuration: other extensions may not have registered their settings yet. */

bool xprof_raw_setting_is_on(const char *name, const char *otherwise);

/* Gives another hook where the wanted one could crash PHP. */
xprof_hook_choice xprof_hook_choose(xprof_hook_kind wanted);

/* ini_set() can start a JIT that is merely off. Only `disable`, or the lack of a buffer, is final. */
bool xprof_jit_can_run(void);

#endif
