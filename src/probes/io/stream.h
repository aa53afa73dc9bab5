/* Requests through the http stream wrapper. Opening sends the request and reads the headers of the response. */

#ifndef XPROF_PROBES_IO_STREAM_H
#define XPROF_PROBES_IO_STREAM_H

/* Replaces the wrappers. Once in a process. */
void xprof_io_stream_install(void);

#endif
