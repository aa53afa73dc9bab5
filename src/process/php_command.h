/* Recognises a command that starts this very PHP, and gives it more options. All of it is on the Zend heap. */

#ifndef XPROF_PROCESS_PHP_COMMAND_H
#define XPROF_PROCESS_PHP_COMMAND_H

#include "php_xprof.h"

typedef struct {
	zval words;    /* a list of strings: the program and its arguments */
	size_t offset; /* in a command for the shell, where the program's word ends */
} xprof_command_line;

/* Reads a list as proc_open() takes it, or the first simple command of a text for the shell. */
void xprof_command_line_read(xprof_command_line *line, const zval *command);

/* Whether the two paths lead to one file. */
bool xprof_is_same_file(const char *path, const char *other);

/* A name without a slash is looked for on PATH. */
bool xprof_is_this_php(const char *program);

/* Sets `result` to the command, with a list of options after its program. */
void xprof_command_line_extend(const xprof_command_line *line, const zval *command, const zval *options, zval *result);

#endif
