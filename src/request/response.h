/*
 * Under FPM, ends the response before a profile is built and saved, so that the visitor does not wait for that.
 *
 * FPM itself ends it after the executor has shut down, when a profile can no longer be built. A module's request
 * shutdown is too early: other modules have yet to write sessions, and the headers may not be sent. Between the two,
 * PHP closes the request's resources, newest first, while every function is still there. So the work is a resource.
 */

#ifndef XPROF_REQUEST_RESPONSE_H
#define XPROF_REQUEST_RESPONSE_H

#include "php_xprof.h"

void xprof_response_startup(int module_number);

/*
 * From the module's request shutdown: has `work` called once nothing more can be added to the response, and all
 * streams are closed. It is told whether the executor is still there, which a fatal error in a stream wrapper can
 * prevent. False, and nothing is called, unless this is FPM and fastcgi_finish_request() is allowed.
 */
bool xprof_response_when_complete(void (*work)(bool has_executor));

/* For that work to call. */
void xprof_response_end(void);

#endif
