/* The native file, which docs/formats.md describes. */

#ifndef XPROF_FORMAT_NATIVE_H
#define XPROF_FORMAT_NATIVE_H

#include "src/format/json.h"
#include "src/profile/profile.h"

#define XPROF_NATIVE_VERSION 1

/* A member of the file, and where its value is kept. */
typedef struct {
	const char *key; /* NULL ends a list */
	size_t offset;
} xprof_native_field;

extern const xprof_native_field xprof_native_texts[];     /* each an xprof_text in xprof_meta */
extern const xprof_native_field xprof_native_counts[];    /* each an int64_t in xprof_meta */
extern const xprof_native_field xprof_native_gc_counts[]; /* likewise */

/* Reads the object that comes next. Returns the profile, for the caller to free, or NULL. */
xprof_profile *xprof_native_read(xprof_json *json);

#endif
