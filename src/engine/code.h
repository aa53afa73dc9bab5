/*
 * Turns the VM's functions into the recorder's xprof_code, and that into a name once one is wanted.
 *
 * A call only notes what will last until the request ends: a named function's address, or for a closure or a file the
 * interned string that opcache keeps its path in. What has neither is named at once. Nothing is kept from one
 * recording for the next, so no name can be stale.
 *
 * A slot in the run-time cache could remember names, but asking for one makes PHP 8.2 walk all builtins at the start of
 * every request, profiled or not.
 */

#ifndef XPROF_ENGINE_CODE_H
#define XPROF_ENGINE_CODE_H

#include "src/base/compat.h"
#include "src/engine/names.h"
#include "src/record/recorder.h"

/* With a path as `what`, the `line` of a code is a closure's, or one of these. */
#define XPROF_LINE_OF_FILE UINT32_MAX
#define XPROF_LINE_OF_LOAD (UINT32_MAX - 1)

#define XPROF_ACC_SHORT_LIVED (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE)

/* The naming's texts are read until xprof_code_stop(). */
void xprof_code_start(const xprof_naming *naming);
void xprof_code_stop(void);

/* From now on the hooks give no frame to this builtin, or to its copies in subclasses and closures. */
void xprof_code_hide(const zend_function *builtin);

/* The running recording's namer. */
xprof_namer *xprof_code_namer(void);

/* Whether this address will mean this function until the request ends. */

static zend_always_inline bool xprof_user_function_lasts(const zend_function *function)
{
	return !(function->common.fn_flags & XPROF_ACC_SHORT_LIVED) && function->common.function_name
		&& (XPROF_CLOSURES_KEEP_THEIR_FLAG || !xprof_function_is_closure(function));
}

static zend_always_inline bool xprof_builtin_lasts(const zend_function *function)
{
	/* Methods that an extension makes for one object, as PDO does, are the ones without an interned name. */
	return !(function->common.fn_flags & (XPROF_ACC_SHORT_LIVED | ZEND_ACC_NEVER_CACHE))
		&& (!function->common.scope || ZSTR_IS_INTERNED(function->common.function_name));
}

static zend_always_inline bool xprof_function_lasts(const zend_function *function)
{
	return ZEND_USER_CODE(function->type) ? xprof_user_function_lasts(function) : xprof_builtin_lasts(function);
}

/* Opcache's code has no count of references. Asking that first spares a cache miss on the path. */
static zend_always_inline bool xprof_path_lasts(const zend_op_array *code)
{
	return !code->refcount || ZSTR_IS_INTERNED(code->filename);
}

/* All that the name of a short-lived function depends on. */
typedef struct {
	zend_string *text; /* a closure's file; otherwise the function's name */
	const zend_class_entry *scope;
	uint32_t line; /* where it starts; 0 for a builtin */
} xprof_origin;

static zend_always_inline xprof_origin xprof_origin_of(const zend_function *function)
{
	return (xprof_origin){
		xprof_function_is_closure(function) ? function->op_array.filename : function->common.function_name,
		function->common.scope, ZEND_USER_CODE(function->type) ? function->op_array.line_start : 0};
}

/* Spares comparing the text on each call. That may have been freed since, so its hash has to match as well. */
typedef struct {
	xprof_origin origin;
	zend_ulong hash;
	xprof_symbol symbol;
} xprof_recent_origin;

#define XPROF_RECENT_ORIGINS 64

extern XPROF_SHARED_TLS xprof_recent_origin xprof_recent_origins[XPROF_RECENT_ORIGINS];

static zend_always_inline xprof_recent_origin *xprof_recent_origin_for(xprof_origin origin)
{
	return &xprof_recent_origins[((uintptr_t) origin.text / sizeof(zend_string) + origin.line) % XPROF_RECENT_ORIGINS];
}

/* The following only while there is a recording. */

xprof_code xprof_code_of_short_lived(const zend_function *function);

/* For a function with ZEND_ACC_CLOSURE: a closure, or a first-class callable. */
static zend_always_inline xprof_code xprof_code_of_closure(const zend_function *function)
{
	const xprof_origin origin = xprof_origin_of(function);

	ZEND_ASSUME(origin.text != NULL);
	if (xprof_function_is_closure(function) && xprof_path_lasts(&function->op_array)) {
		return (xprof_code){origin.text, origin.scope, MAX(1, origin.line)};
	}
	const xprof_recent_origin *recent = xprof_recent_origin_for(origin);

	return EXPECTED(recent->origin.text == origin.text && recent->hash == ZSTR_H(origin.text)
			   && recent->origin.scope == origin.scope && recent->origin.line == origin.line)
		? xprof_code_of_symbol(recent->symbol)
		: xprof_code_of_short_lived(function);
}

static zend_always_inline xprof_code xprof_code_of_function(const zend_function *function)
{
	if (xprof_function_lasts(function)) {
		return (xprof_code){.what = function};
	}
	return (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE)) == ZEND_ACC_CLOSURE
		? xprof_code_of_closure(function)
		: xprof_code_of_short_lived(function);
}

/* Compiling this file. It lasts no longer than the path, unless it is made to. */
static inline xprof_code xprof_code_of_load(const zend_string *path)
{
	return (xprof_code){.what = path, .line = XPROF_LINE_OF_LOAD};
}

/* Gives code that outlives its path: unless the path is interned, the file is named at once. */
xprof_code xprof_code_made_to_last(xprof_code code);

/* `line` is XPROF_LINE_OF_FILE or XPROF_LINE_OF_LOAD. */
static zend_always_inline xprof_code xprof_code_of_file(const zend_op_array *file, uint32_t line)
{
	const xprof_code code = {.what = file->filename, .line = line};

	return xprof_path_lasts(file) ? code : xprof_code_made_to_last(code);
}

xprof_code xprof_code_of_collector(void);

/* Stands for the time in which other requests, or the event loop, ran (tasks.h). */
xprof_code xprof_code_of_others(void);

/* For what one of the xprof_name_*() functions gave, with xprof_code_namer(); `ok` is their result. */
xprof_code xprof_code_of_name(bool ok, const xprof_function *named);

/* The recorder's `symbol_of`. */
xprof_symbol xprof_code_symbol(xprof_code code);

#endif
