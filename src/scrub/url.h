/* A request without its data: `GET example.org/users/?`. No credentials, query or fragment, and no ids in the path. */

#ifndef XPROF_SCRUB_URL_H
#define XPROF_SCRUB_URL_H

#include "src/scrub/line.h"

/*
 * Takes any bytes, in linear time, and allocates nothing. A method or a host that does not look like one becomes `?`.
 * False, with the line unusable, if the URL has a scheme other than http or https.
 */
bool xprof_url_normalise(xprof_text method, xprof_text url, xprof_line *line);

#endif
