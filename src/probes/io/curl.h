/*
 * Requests through curl. probe.c says which builtins each runner handles.
 *
 * libcurl reports a handle's URL at any time, but its method only after a transfer, so curl_setopt() is tracked too.
 */

#ifndef XPROF_PROBES_IO_CURL_H
#define XPROF_PROBES_IO_CURL_H

#include "src/probes/io/call.h"

/* Once in a process. */
void xprof_io_curl_install(void);

xprof_io_runner xprof_io_curl_init;
xprof_io_runner xprof_io_curl_copy;
xprof_io_runner xprof_io_curl_setopt;
xprof_io_runner xprof_io_curl_exec;

/* Each gives NULL unless it is a curl handle. */
zend_object *xprof_io_curl_handle(const xprof_io_call *call, uint32_t index);
zend_object *xprof_io_curl_handle_of_id(uint32_t id);

/* The request that a handle is about to make. */
xprof_detail *xprof_io_curl_next_request(zend_object *handle);
xprof_io_values xprof_io_curl_values(zend_object *handle); /* of that request */

/* Of its last transfer, by libcurl's clock; 0 if unknown. */
int64_t xprof_io_curl_duration_ns(zend_object *handle);

#endif
