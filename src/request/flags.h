/* The XPROF_FLAGS_* constants: their names in settings, and which go together. */

#ifndef XPROF_REQUEST_FLAGS_H
#define XPROF_REQUEST_FLAGS_H

#include "src/base/error.h"
#include "src/profile/metric.h"

/* Completes "must be". */
#define XPROF_FLAGS_VALID \
	"a list from no_builtins, cpu, memory, stacks, alloc, heap, holders, gc, io, sample, no_overhead, timeline and " \
	"framework (sample goes only with cpu, holders, gc, stacks, no_builtins, no_overhead, timeline and framework)"

/* The bits that are no flag. */
zend_long xprof_flags_unknown(zend_long flags);

/* The constant of a flag that cannot go with XPROF_FLAGS_SAMPLE, if both are there; else NULL. */
const char *xprof_flags_conflict(uint32_t flags);

/* With those that they imply. */
uint32_t xprof_flags_complete(uint32_t flags);

/* Reads a list of names in any case, or `none`. False, with the flags unchanged, for an unknown name or a conflict. */
bool xprof_flags_parse(xprof_text list, uint32_t *flags);

/* Likewise. The error is a clause that can follow the name of the setting or the option. */
bool xprof_flags_check(xprof_text list, uint32_t *flags, xprof_error *error);

#define XPROF_FLAG_NAME_BYTES 32

/* The flag's name in a list, written to `name` with a NUL. Empty if the bit is no flag. */
xprof_text xprof_flag_name(uint32_t bit, char name[XPROF_FLAG_NAME_BYTES]);

#endif
