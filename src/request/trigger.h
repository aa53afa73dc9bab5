/* Profiling one web request on demand. */

#ifndef XPROF_REQUEST_TRIGGER_H
#define XPROF_REQUEST_TRIGGER_H

#include "php_xprof.h"

/* Whether xprof.trigger_key is set, and the request has it in its X-Xprof header or its XPROF cookie. */
bool xprof_trigger_is_pulled(void);

/* Names the profile's file in a header of the response. */
void xprof_trigger_answer(const char *file_name);

#endif
