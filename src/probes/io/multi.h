/*
 * Requests through curl_multi. probe.c says which builtins each runner handles.
 *
 * A request counts when it is added. Its frame gets the time that passes while it is the only one, so no wall time is
 * counted twice. Its own duration, as libcurl reports it, goes to its backtrace and into a lane of the timeline.
 */

#ifndef XPROF_PROBES_IO_MULTI_H
#define XPROF_PROBES_IO_MULTI_H

#include "src/probes/io/call.h"

xprof_io_runner xprof_io_multi_init;
xprof_io_runner xprof_io_multi_add;
xprof_io_runner xprof_io_multi_remove;
xprof_io_runner xprof_io_multi_exec;
xprof_io_runner xprof_io_multi_select;
xprof_io_runner xprof_io_multi_info_read;
xprof_io_runner xprof_io_multi_close;

void xprof_io_multi_forked(void);

/* Before xprof_io_backtraces_finish(). */
void xprof_io_multi_finish(xprof_profile *profile);

#endif
