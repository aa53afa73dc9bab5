/* What the SAPI, which is PHP's server or its command line, says of a request. Nothing here runs PHP code. */

#ifndef XPROF_REQUEST_SAPI_H
#define XPROF_REQUEST_SAPI_H

#include "src/request/request.h"

void xprof_sapi_startup(void);

/* Whether this is the `php` program, outside its built-in server. */
bool xprof_sapi_is_cli(void);

/* Whether PHP runs a command, and does not serve a web request. */
bool xprof_sapi_is_command(void);

/* Whether PHP's own program runs the process, and this is its main thread. Apache and its like own their signals. */
bool xprof_php_owns_process(void);

/* A variable that the web server gave this request, or NULL. */
const char *xprof_sapi_variable(const char *name);

/* Replaces the status that a command has set, and returns it. 0 is none. */
int xprof_sapi_swap_status(int status);

/* Fills in the type, the subject and the trace id. */
void xprof_sapi_read_start(xprof_request *request);

/* Fills in the status, if there is one yet. `is_cut_off` says that PHP's shutdown will not come. */
void xprof_sapi_read_status(xprof_request *request, bool is_cut_off);

#endif
