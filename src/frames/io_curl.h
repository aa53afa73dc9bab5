/*
 * Requests through curl. io.c says which builtins each runner serves.
 *
 * A handle tells its URL at any time, but its method only after a transfer, so its options are followed.
 */

#ifndef XPROF_FRAMES_IO_CURL_H
#define XPROF_FRAMES_IO_CURL_H

#include "src/frames/io_call.h"

/* Part of xprof_io_install(). */
void xprof_io_curl_install(void);

xprof_io_runner xprof_io_curl_init;
xprof_io_runner xprof_io_curl_copy;
xprof_io_runner xprof_io_curl_setopt;
xprof_io_runner xprof_io_curl_exec;

/* A request counts when it is added, and gets the time that passes while it is the only one. */
xprof_io_runner xprof_io_curl_multi_init;
xprof_io_runner xprof_io_curl_multi_add;
xprof_io_runner xprof_io_curl_multi_remove;
xprof_io_runner xprof_io_curl_multi_wait;

#endif
