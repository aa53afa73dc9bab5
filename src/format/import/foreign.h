/* Formats that xprof knows and cannot read. */

#ifndef XPROF_FORMAT_IMPORT_FOREIGN_H
#define XPROF_FORMAT_IMPORT_FOREIGN_H

#include "src/base/text.h"

/* What a file that no reader accepted is, as a clause that can follow "it is"; or NULL. */
const char *xprof_foreign_format(xprof_text text);

#endif
