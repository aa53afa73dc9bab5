/* The distributed trace that a request belongs to. */

#ifndef XPROF_REQUEST_TRACE_ID_H
#define XPROF_REQUEST_TRACE_ID_H

#include "src/base/text.h"

typedef struct {
	char digits[32 + 1]; /* hexadecimal, or empty */
} xprof_trace_id;

/* From a W3C `traceparent` header. Empty unless the whole header is valid. */
xprof_trace_id xprof_trace_id_parse(xprof_text header);

#endif
