/*
 * Redis commands. Each has a frame and counts once. In a pipeline or a transaction it counts as batched, and the wait
 * for a pipeline's replies goes to {pipeline}.
 */

#ifndef XPROF_PROBES_IO_REDIS_H
#define XPROF_PROBES_IO_REDIS_H

#include "src/probes/io/call.h"

/* io_phpredis.c */
void xprof_io_phpredis_install(void);

/* io_redis_socket.c, for Predis and other clients that are written in PHP. io.c says which builtins these serve. */
xprof_io_runner xprof_io_redis_write;
xprof_io_runner xprof_io_redis_read;

/* At the end of a recording. */
void xprof_io_redis_stop(void);

#endif
