/* Builds a profile from a file that has whole stacks, and the self cost of each. */

#ifndef XPROF_FORMAT_IMPORT_TREE_H
#define XPROF_FORMAT_IMPORT_TREE_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/* A stack takes a few bytes in a file, but about 200 in memory. */
#define XPROF_IMPORT_MAX_STACKS 4000000

/* After a failure every step does nothing and returns XPROF_MAIN, so check once, at the end. */
typedef struct {
	xprof_profile *profile;
	xprof_error *error;
	xprof_table children; /* nodes, by their parent and function */
	xprof_costs tally;
} xprof_tree_import;

/* False if memory ran out. There is then nothing to finish. */
bool xprof_tree_import_begin(xprof_tree_import *tree, uint32_t flags, uint32_t metrics, xprof_error *error);

/* As xprof_profile_function(), for a name that has not been checked. */
uint32_t xprof_tree_import_function(xprof_tree_import *tree, const xprof_function *function);

/* The node for a call of the function from a node. main() as a child of the root is the root. */
uint32_t xprof_tree_import_child(xprof_tree_import *tree, uint32_t parent, uint32_t function);

void xprof_tree_import_add(xprof_tree_import *tree, uint32_t node, const xprof_costs *self);

/* The profile, for the caller to free, or NULL. It frees all else, so call it after a failure too. */
xprof_profile *xprof_tree_import_finish(xprof_tree_import *tree);

#endif
