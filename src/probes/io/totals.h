/* What the probe can tell of a recording at any time, without a profile. */

#ifndef XPROF_PROBES_IO_TOTALS_H
#define XPROF_PROBES_IO_TOTALS_H

#include "php_xprof.h"

typedef struct {
	int64_t count;   /* executions of SQL statements */
	int64_t wall_ns; /* with preparing and fetching */
} xprof_query_totals;

/* So far in the running recording, traced or sampled. Zero without one, or without XPROF_FLAG_IO. */
xprof_query_totals xprof_io_query_totals(void);

#endif
