/* Counts the open request, whether or not it is recorded (src/spool/counter.h). */

#ifndef XPROF_REQUEST_COUNT_H
#define XPROF_REQUEST_COUNT_H

#include "src/request/request.h"

/* Counts a completed request at that place (spool.h). `found_route` is a rule's, or empty. */
void xprof_count(const xprof_request *request, xprof_text found_route, xprof_text place);

/* Whether xprof_count_finish() will fold logs, which can take some milliseconds. */
bool xprof_count_needs_folding(void);

/* Comes after the profile is saved. It logs what went wrong, unless the folder's trouble has been logged already. */
void xprof_count_finish(bool is_quiet);

#endif
