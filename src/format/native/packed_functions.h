/*
 * The `functions` of a compressed file. Each row says how it differs from its model, which is the last one with the
 * same file, or else the row above. The differences are stored as one text, a sixth of the plain rows' size.
 */

#ifndef XPROF_FORMAT_NATIVE_PACKED_FUNCTIONS_H
#define XPROF_FORMAT_NATIVE_PACKED_FUNCTIONS_H

#include "src/format/native/member.h"

void xprof_packed_functions_write(xprof_output *out, const xprof_profile *profile);

/* Calls `add` with each row, which makes it the profile's function of that number, or fails. */
void xprof_packed_functions_read(
	xprof_native_reader *in, void (*add)(xprof_native_reader *in, uint32_t row, const xprof_function *function));

#endif
