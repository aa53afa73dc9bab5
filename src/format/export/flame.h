/* What the writers of stacks start from. */

#ifndef XPROF_FORMAT_EXPORT_FLAME_H
#define XPROF_FORMAT_EXPORT_FLAME_H

#include "src/format/columns.h"
#include "src/profile/stacks.h"

typedef struct {
	const xprof_profile *profile;
	xprof_columns columns;
	xprof_stacks stacks;
	xprof_costs *self; /* by node */
	uint32_t *depths;  /* by node */
	uint32_t *path;    /* room for the nodes of any one stack */
	xprof_text *names; /* by function, escaped */
} xprof_flame;

/*
 * The `specials` are escaped in the names. main() is named `main()[estimated]` or `main()[shortened]` if the stacks
 * are, since the root is the one thing that every viewer shows.
 */
bool xprof_flame_prepare(xprof_flame *flame, const xprof_profile *profile, const char *specials, xprof_arena *arena);

/* Fills `path` with the node's stack, main() first, and returns its length. */
uint32_t xprof_flame_trace(const xprof_flame *flame, uint32_t node);

#endif
