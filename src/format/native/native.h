/* The native file, which docs/formats.md describes. */

#ifndef XPROF_FORMAT_NATIVE_NATIVE_H
#define XPROF_FORMAT_NATIVE_NATIVE_H

#include "src/format/json.h"
#include "src/profile/profile.h"

/* Version 2 is version 1 with packed tables (table.h). Only compressed files have them. */
#define XPROF_NATIVE_VERSION 2

/*
 * Reads the object that comes next. Returns the profile, for the caller to free, or NULL. With `edges_only` it reads
 * and checks only the members that functions and edges need.
 */
xprof_profile *xprof_native_read(xprof_json *json, bool edges_only);

/*
 * Reads only the facts and the metrics, from the start of a file, and gives what xprof_stacks_kind() would.
 * NULL, with no error, if the file is not one that has all its facts first.
 */
xprof_profile *xprof_native_read_header(xprof_json *json, bool with_objects, const char **stacks);

#endif
