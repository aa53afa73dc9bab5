/* Decides what begins an automatic request (automatic.h): the settings, the trigger, a rule or the program. */

#ifndef XPROF_REQUEST_SOURCE_H
#define XPROF_REQUEST_SOURCE_H

#include "src/probes/rules/worker.h"
#include "src/request/request.h"

/* Opens a request if xprof.auto_start, the trigger or XPROF= asks for it. */
void xprof_source_begin_script(void);
void xprof_source_end_script(void);

/* xprof_auto_start(). The route may be empty. */
bool xprof_source_start(xprof_text route);

/* xprof_auto_save(). Returns what xprof_automatic_end_early() does. */
bool xprof_source_save(xprof_reported_end reported, xprof_buffer *path);

/* Drops the recording, and returns whether there was one. A job ends here; another request stays open. */
bool xprof_source_discard(void);

#endif
