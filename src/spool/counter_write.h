/* Adds requests to the counters in the folder of automatic profiles, and keeps those small (counter_files.h). */

#ifndef XPROF_SPOOL_COUNTER_WRITE_H
#define XPROF_SPOOL_COUNTER_WRITE_H

#include "src/base/error.h"
#include "src/spool/counter.h"

/*
 * Appends the counter to its hour's log at that place (spool.h). Fills in the path of the user's folder of counters,
 * with a NUL, unless the folder that should hold it is missing or closed. Returns whether it is time to fold.
 */
bool xprof_counters_append(xprof_text place, xprof_counter counter, xprof_buffer *folder, xprof_error *error);

/* Folds logs and expires old hours, for a few dozen milliseconds at most. Does nothing while another process does. */
void xprof_counters_fold(const char *folder, int64_t days, xprof_error *error);

#endif
