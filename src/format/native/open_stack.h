/* `open_stack`, a member of the native file's `meta`. */

#ifndef XPROF_FORMAT_NATIVE_OPEN_STACK_H
#define XPROF_FORMAT_NATIVE_OPEN_STACK_H

#include "src/format/native/member.h"

void xprof_native_read_open_stack(xprof_native_reader *in);
void xprof_native_write_open_stack(xprof_output *out, const xprof_open_stack *stack);

#endif
