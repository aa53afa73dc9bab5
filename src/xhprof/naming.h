/* How xhprof names files, statements and requests. */

#ifndef XPROF_XHPROF_NAMING_H
#define XPROF_XHPROF_NAMING_H

#include "src/engine/names.h"

extern const xprof_naming_style xprof_xhprof_naming;

#endif
