/* The formats that a profile can be read from. Each has a file of its own, and is known by its content. */

#ifndef XPROF_FORMAT_IMPORT_READER_H
#define XPROF_FORMAT_IMPORT_READER_H

#include "src/base/ascii.h"
#include "src/format/json.h"
#include "src/profile/profile.h"

/* Each NAME has an xprof_is_NAME() and an xprof_read_NAME(). The first that recognizes a file reads it. */
#define XPROF_READERS(READER) \
	READER(xdebug) \
	READER(json) \
	READER(xhprof) \
	READER(collapsed)

#define XPROF_UNKNOWN_FORMAT \
	"it is not a native profile, an xhprof run, edges in JSON, Xdebug's profile or collapsed stacks"

/* Both get the whole file, unpacked and without a byte order mark. The reader is otherwise as xprof_load_file(). */
typedef bool xprof_format_test(xprof_text text);
typedef xprof_profile *xprof_reader(xprof_text text, bool edges_only, xprof_error *error);

#define XPROF_DECLARE_READER(name) \
	xprof_format_test xprof_is_##name; \
	xprof_reader xprof_read_##name;
XPROF_READERS(XPROF_DECLARE_READER)

/* Each reads the object that comes next: a bare array of edges, or a document for XHGui or Buggregator. */
xprof_profile *xprof_json_edges_read(xprof_json *json);
xprof_profile *xprof_xhgui_read(xprof_json *json);

/* What a file that no reader accepted is, as a clause that can follow "it is"; or NULL. */
const char *xprof_foreign_format(xprof_text text);

#endif
