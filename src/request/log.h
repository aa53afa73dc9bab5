/* What goes wrong with an automatic profile goes to PHP's error log, and never to the program. */

#ifndef XPROF_REQUEST_LOG_H
#define XPROF_REQUEST_LOG_H

#include "php_xprof.h"

void xprof_log(const char *format, ...) ZEND_ATTRIBUTE_FORMAT(printf, 1, 2);

/* The response has ended. Without an error_log, PHP logs through the web server, so a line must wait for the next. */
void xprof_log_response_ended(void);
void xprof_log_begin_request(void);

/* Keeps a script's standard error open until its profile is saved. From 8.2 PHP does so itself. */
void xprof_log_before_teardown(void);

#endif
