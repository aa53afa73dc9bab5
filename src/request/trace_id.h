/* The distributed trace that a request belongs to. */

#ifndef XPROF_REQUEST_TRACE_ID_H
#define XPROF_REQUEST_TRACE_ID_H

#include "src/base/text.h"

/* The 32 hexadecimal digits in the request's W3C `traceparent` header; empty unless the whole header is valid. */
xprof_text xprof_trace_id(void);

#endif
