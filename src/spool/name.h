/* The names of automatic profiles. They are reserved: a file with such a name may be pruned. */

#ifndef XPROF_SPOOL_NAME_H
#define XPROF_SPOOL_NAME_H

#include "src/format/format.h"

#define XPROF_SPOOL_NAME_BYTES 96

/* It holds the time and a random number, and nothing of the request. */
typedef struct {
	char text[XPROF_SPOOL_NAME_BYTES];
} xprof_spool_name;

xprof_spool_name xprof_spool_new_name(const xprof_format *format);

bool xprof_spool_name_is_reserved(const char *name);

#endif
