/* Turns the largest paths into text, while the classes and functions that they name still exist. */

#ifndef XPROF_PROBES_HOLDERS_DESCRIBE_H
#define XPROF_PROBES_HOLDERS_DESCRIBE_H

#include "src/probes/holders/paths.h"

/* Each `allocator` is an owner in the heap's ledger, and no node yet. Uses up the figures. NULL if memory ran out. */
xprof_holders *xprof_paths_describe(xprof_paths *paths);

/* If much of the heap is free space in partly used pages, appends the path that pins most of it, if one does. */
void xprof_paths_name_pinning(const xprof_paths *paths, xprof_buffer *name);

#endif
