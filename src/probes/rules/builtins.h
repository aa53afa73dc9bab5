/* The rows of runtimes.h for a runtime that is written in C. The hooks do not watch builtins, so these are wrapped. */

#ifndef XPROF_PROBES_RULES_BUILTINS_H
#define XPROF_PROBES_RULES_BUILTINS_H

/* Once in a process, before any code is compiled. */
void xprof_runtime_builtins_install(void);

#endif
