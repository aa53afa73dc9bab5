/* Profiling one web request on demand. */

#ifndef XPROF_REQUEST_TRIGGER_H
#define XPROF_REQUEST_TRIGGER_H

#include "src/base/text.h"

/* Whether xprof.trigger_key is set, and the request has it in its X-Xprof header or its XPROF cookie. */
bool xprof_trigger_is_pulled(void);

/* The same for a request that the SAPI does not know, by its headers X-Xprof and Cookie, or the cookie. */
bool xprof_trigger_is_offered(xprof_text header, xprof_text cookies, xprof_text cookie);

/* Names the profile's file in a header of the response. */
void xprof_trigger_answer(const char *file_name);

#endif
