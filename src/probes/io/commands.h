/* Commands to a store of keys, through a client that has a method for each: phpredis and Memcached. */

#ifndef XPROF_PROBES_IO_COMMANDS_H
#define XPROF_PROBES_IO_COMMANDS_H

#include "src/probes/io/call.h"

/* The command of this name, whose arguments are the call's operands from `first` on. */
xprof_io_work xprof_io_command(const xprof_io_call *call, xprof_detail_kind kind, const char *name, uint32_t first);

xprof_io_runner xprof_io_memcached;

#endif
