/* Edge arrays in JSON: bare, or in a document for XHGui or Buggregator. */

#ifndef XPROF_FORMAT_IMPORT_XHGUI_H
#define XPROF_FORMAT_IMPORT_XHGUI_H

#include "src/format/json.h"
#include "src/profile/profile.h"

/* Each reads the object that comes next, and returns the profile, for the caller to free, or NULL. */
xprof_profile *xprof_json_edges_read(xprof_json *json);
xprof_profile *xprof_xhgui_read(xprof_json *json);

#endif
