/*
 * Every text from outside the program's code passes through here on its way into a profile. docs/secrets.md has the
 * rules. Each function takes any bytes, and runs in linear time. id.h says what an id is; sql.h, url.h and redis.h
 * scrub the statements, requests and commands that the program sends.
 */

#ifndef XPROF_SCRUB_SCRUB_H
#define XPROF_SCRUB_SCRUB_H

#include "src/scrub/id.h"
#include "src/scrub/sql.h"
#include "src/scrub/url.h"

/* What is kept of a path or URL: `prefix`, then `rest`. Both point into the original text or at a constant. */
typedef struct {
	xprof_text prefix; /* what precedes the place of credentials, as `s3://` or `php://filter/resource=` */
	xprof_text rest;
	size_t credentials_length; /* what was left out between the two; all that follows the prefix, if in doubt */
} xprof_scrubbed_path;

/* Drops credentials, query, fragment and the content of `data:`. Allocates nothing. */
xprof_scrubbed_path xprof_scrub_path(xprof_text path);

static inline void xprof_scrubbed_path_append(xprof_buffer *out, xprof_scrubbed_path path)
{
	xprof_buffer_append(out, path.prefix);
	xprof_buffer_append(out, path.rest);
}

/* Appends the target of a request that the program serves, which is a path or a whole URL. Numbers stay. */
void xprof_scrub_request_uri(xprof_buffer *out, xprof_text uri);

/* Appends the name of a template, a hook, an event or a route, with `?` for each id of this kind. */
void xprof_scrub_name(xprof_line *line, xprof_text name, xprof_id_kind kind);

/* Whether it has the form `App\Jobs\Export`. */
bool xprof_is_class_name(xprof_text name);

/* Appends a job's route. A class's name stays whole, though a part such as `ExportS3ToB2` may look like a token. */
void xprof_scrub_route(xprof_line *line, xprof_text route);

/* Appends a command's argument. Returns `after_secret_name` for the next one: true after `--password` and the like. */
bool xprof_scrub_argument(xprof_buffer *out, xprof_text argument, bool after_secret_name);

/* The program that a command runs, without its folder; `?` if in doubt. A shell's command may have more words. */
xprof_text xprof_scrub_program(xprof_text command, bool is_for_shell);

/* What follows the method in a web request's subject: a path or a URL. Empty for any other subject. */
xprof_text xprof_subject_path(xprof_text subject);

#endif
