/* What is being profiled. Nothing here runs PHP code. */

#ifndef XPROF_REQUEST_REQUEST_H
#define XPROF_REQUEST_REQUEST_H

#include "src/base/text.h"

bool xprof_request_is_command(void);

/* A variable that the web server gave this request, or NULL. */
const char *xprof_request_variable(const char *name);

/* Appends the method and path, or the command, without secrets; cut short, with an ellipsis, if it is very long. */
void xprof_request_subject(xprof_buffer *subject);

/* Appends the folder that paths are relative to (xprof.root), with no trailing separator. False if there is none. */
bool xprof_request_root(xprof_buffer *root);

#endif
