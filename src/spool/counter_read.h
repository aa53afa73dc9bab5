/* Reads the counters while requests are being added and folded, and sees each request once. */

#ifndef XPROF_SPOOL_COUNTER_READ_H
#define XPROF_SPOOL_COUNTER_READ_H

#include "src/base/error.h"
#include "src/spool/counter.h"

typedef struct {
	int64_t from_us; /* only hours that have a part in this time are read */
	int64_t until_us;
	bool with_expired; /* then all counters have the keys that they will have once they have expired */
	xprof_counter_visitor visit;
	void *argument;
	xprof_counter_losses losses;
} xprof_counter_query;

/* Of one user's folder. */
bool xprof_counters_read(const char *folder, xprof_counter_query *query, xprof_error *error);

#endif
