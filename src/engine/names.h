/* The names that code has in a profile. */

#ifndef XPROF_ENGINE_NAMES_H
#define XPROF_ENGINE_NAMES_H

#include "src/profile/profile.h"

/* How another profiler, such as xhprof, names things. */
typedef struct {
	xprof_text (*shorten_path)(xprof_text path);
	bool hides_files; /* a file's top level has no frame */
	char detail_mark; /* if not NUL, a statement or request has no frame, and follows this in its builtin's name */
} xprof_naming_style;

typedef struct {
	xprof_text root; /* paths beneath it are made relative; no trailing separator. NULL bytes for none */
	const xprof_naming_style *style; /* NULL for xprof's own */
} xprof_naming;

/* Builds one name at a time. The texts in a result last until the next call. */
typedef struct {
	xprof_naming naming;
	xprof_buffer name;
	xprof_buffer file;
	xprof_kind kind;
} xprof_namer;

/* Each returns false if memory ran out. */

/* A function, method or closure. */
bool xprof_name_function(xprof_namer *namer, const zend_function *function, xprof_function *named);

bool xprof_name_closure(
	xprof_namer *namer, const zend_class_entry *scope, xprof_text path, uint32_t line, xprof_function *named);

/* `run_init::PATH`. */
bool xprof_name_file(xprof_namer *namer, xprof_text path, xprof_function *named);

/* `load::PATH`. The path may be as the program wrote it; its `.` and `..` are resolved by their spelling alone. */
bool xprof_name_load(xprof_namer *namer, xprof_text path, xprof_function *named);

/* `eval::PATH:3`, from the file name that the engine gives such code. */
bool xprof_name_eval(xprof_namer *namer, xprof_text filename, xprof_function *named);

/* A class, alone. */
bool xprof_name_class(xprof_namer *namer, const zend_class_entry *scope, xprof_function *named);

/* `prefix` and any text. */
bool xprof_name_text(xprof_namer *namer, xprof_kind kind, xprof_text prefix, xprof_text text, xprof_function *named);

/* The same for what comes from a file, as a template does. */
bool xprof_name_text_in_file(
	xprof_namer *namer, xprof_kind kind, xprof_text prefix, xprof_text text, xprof_text path, xprof_function *named);

void xprof_namer_free(xprof_namer *namer);

#endif
