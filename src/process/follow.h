/*
 * Under `xprof run`: has the PHP processes that take over from the script, or with --children all that it starts,
 * profiled too. Each leaves its profile in a folder, which the command reads at the end.
 *
 * The command says what it wants in PHP's configuration, which no other program inherits:
 *
 *   xprof_cli.options   what a PHP needs on its command line; URL-encoded, with commas between
 *   xprof_cli.folder    for the profiles
 *   xprof_cli.children  1 with --children
 *   xprof_cli.each      1 with --each: only jobs and tests are profiled, and saved in xprof.output_dir
 *   xprof_cli.role      script, restart or child
 */

#ifndef XPROF_PROCESS_FOLLOW_H
#define XPROF_PROCESS_FOLLOW_H

#include "src/base/text.h"

/* Wraps the builtins that start programs, if this is under `xprof run`. Only at start-up. */
void xprof_follow_startup(void);
void xprof_follow_begin_request(void);
void xprof_follow_shutdown(void);

/* Whether this process runs under `xprof run`. */
bool xprof_follow_is_on(void);

/* Whether this process's profile belongs in the folder. */
bool xprof_follow_is_followed(void);

/* Appends the path for its profile, and creates a marker file, by which the command can tell if that is missing. */
void xprof_follow_name_file(xprof_buffer *path);

/* Whether this process has outlived the command, so that nobody wants its profile. */
bool xprof_follow_is_over(void);

#endif
