/* The folder that a profile's paths are relative to, and the release that it holds. */

#ifndef XPROF_REQUEST_ROOT_H
#define XPROF_REQUEST_ROOT_H

#include "src/base/text.h"

/*
 * Fills in the root: xprof.root, or else the script's project, with no trailing separator. And the release:
 * xprof.release, or else the name of the folder that a deploy tool's link leads to. Either may stay empty.
 */
void xprof_root_find(xprof_buffer *root, xprof_buffer *release);

#endif
