/*
 * Every text from outside the program's code passes through here on its way into a profile. docs/secrets.md has the
 * rules. Each function takes any bytes, and runs in linear time.
 */

#ifndef XPROF_FRAMES_SCRUB_H
#define XPROF_FRAMES_SCRUB_H

#include "src/base/text.h"

/* What is kept of a path or URL: `prefix`, then `rest`. Both point into the original text or at a constant. */
typedef struct {
	xprof_text prefix; /* what precedes the place of credentials, as `s3://` or `php://filter/resource=` */
	xprof_text rest;
} xprof_scrubbed_path;

/* Drops credentials, query, fragment and the content of `data:`. Allocates nothing. */
xprof_scrubbed_path xprof_scrub_path(xprof_text path);

#endif
