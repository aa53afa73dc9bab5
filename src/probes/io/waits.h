/*
 * What else a program waits for, as frames such as `wait::connect mysql`, `wait::process git`, `wait::mail` and
 * `wait::session`. probe.c says which builtins each runner handles.
 */

#ifndef XPROF_PROBES_IO_WAITS_H
#define XPROF_PROBES_IO_WAITS_H

#include "src/probes/io/call.h"

xprof_io_runner xprof_io_mail;
xprof_io_runner xprof_io_session; /* which takes the lock, and reads the data */

xprof_io_runner xprof_io_process;
xprof_io_runner xprof_io_process_close;

/* Each of these also makes its object a new connection. */
xprof_io_runner xprof_io_pdo_open;
xprof_io_runner xprof_io_sqlite_open; /* without a frame, as it waits for no server */
xprof_io_runner xprof_io_mysqli_open;
xprof_io_runner xprof_io_pg_open;
xprof_io_runner xprof_io_redis_open;
xprof_io_runner xprof_io_socket_open;

#endif
