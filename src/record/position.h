/* Tells a sample at which lines its frames are. */

#ifndef XPROF_RECORD_POSITION_H
#define XPROF_RECORD_POSITION_H

#include "src/record/recorder.h"

typedef struct {
	uint32_t line;       /* 0 if it is unknown */
	uint32_t first_line; /* of the function, or of the file */
	uint32_t last_line;
} xprof_position;

/* After xprof_sample_descend() with this code has returned true; or before any, for code that runs as main(). */
void xprof_sample_locate(xprof_code code, xprof_position position);

#endif
