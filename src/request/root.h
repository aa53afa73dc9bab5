/* The folder that a profile's paths are relative to. */

#ifndef XPROF_REQUEST_ROOT_H
#define XPROF_REQUEST_ROOT_H

#include "src/base/text.h"

/* Appends xprof.root, or else the script's project, with no trailing separator. False if there is none. */
bool xprof_root_find(xprof_buffer *root);

#endif
