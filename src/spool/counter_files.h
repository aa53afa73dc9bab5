/*
 * One user's folder of counters. A period is an hour since the Unix epoch, or 0 for all the hours that have expired.
 *
 * Requests are appended to `PERIOD-0.log`. To be folded, that is renamed `PERIOD-N.sealed`, with the period's next N,
 * and added to the sums in a new `PERIOD-N.sums`. Those replace the period's other sums and sealed files up to that N.
 * So after any step, the names alone tell which files count. An hour expires by becoming period 0's sealed file.
 */

#ifndef XPROF_SPOOL_COUNTER_FILES_H
#define XPROF_SPOOL_COUNTER_FILES_H

#include "src/base/error.h"
#include "src/spool/counter_limits.h"

#define XPROF_COUNTERS_FOLDER ".counters"
#define XPROF_HOUR_US INT64_C(3600000000)
#define XPROF_EXPIRED_PERIOD 0

typedef enum {
	XPROF_COUNTER_SUMS_FILE,
	XPROF_COUNTER_SEALED,
	XPROF_COUNTER_LOG,
	XPROF_COUNTER_FILE_KINDS
} xprof_counter_file_kind;

typedef struct {
	int64_t period;
	int64_t number;
	xprof_counter_file_kind kind;
	bool is_replaced;
} xprof_counter_file;

/* Replaces the path, and returns it; NULL if memory ran out. */
const char *xprof_counter_file_path(xprof_buffer *path, const char *folder, xprof_counter_file file);

/* By period, and in a period from the oldest requests to the newest. For the caller to free; NULL if it cannot. */
xprof_counter_file *xprof_counter_files_list(const char *folder, size_t *count, xprof_error *error);

/* A file that has gone, or is not a regular one, is empty. */
bool xprof_counter_file_read(const char *folder, xprof_counter_file file, xprof_buffer *content, xprof_error *error);

/* Leaves the counter only the key that it keeps once it has expired, so that deploys do not add keys for ever. */
void xprof_counter_expire(xprof_counter *counter);

#endif
