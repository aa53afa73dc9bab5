/* Requests through curl and the http stream wrapper. io.c says which builtins each runner serves. */

#ifndef XPROF_ENGINE_IO_HTTP_H
#define XPROF_ENGINE_IO_HTTP_H

#include "src/engine/io_call.h"

/* Replaces the stream wrappers. Part of xprof_io_install(). */
void xprof_io_http_install(void);

xprof_io_runner xprof_io_curl_init;
xprof_io_runner xprof_io_curl_copy;
xprof_io_runner xprof_io_curl_setopt;
xprof_io_runner xprof_io_curl_exec;

xprof_io_runner xprof_io_curl_multi_init;
xprof_io_runner xprof_io_curl_multi_add;
xprof_io_runner xprof_io_curl_multi_remove;
xprof_io_runner xprof_io_curl_multi_wait;

#endif
