/*
 * Redis commands. Each has a frame and counts once. In a pipeline or a transaction it counts as batched, and the wait
 * for a pipeline's replies goes to {pipeline}.
 */

#ifndef XPROF_PROBES_IO_REDIS_H
#define XPROF_PROBES_IO_REDIS_H

#include "src/probes/io/call.h"

/* phpredis.c */
void xprof_io_phpredis_install(void);
void xprof_io_phpredis_uninstall(void);

/* redis_socket.c, for Predis and other clients that are written in PHP. probe.c says which builtins each runner
 * handles. */
xprof_io_runner xprof_io_redis_write;
xprof_io_runner xprof_io_redis_read;

#endif
