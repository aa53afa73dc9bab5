/*
 * From the VM's functions to the recorder's symbols, so that a name is built once and not on every call.
 *
 * The tables belong to the recording. A slot in the run-time cache would do the same work, but asking for one makes
 * PHP 8.2 walk all builtins at the start of every request, profiled or not.
 */

#ifndef XPROF_ENGINE_SYMBOLS_H
#define XPROF_ENGINE_SYMBOLS_H

#include "src/engine/compat.h"
#include "src/engine/names.h"
#include "src/record/recorder.h"

typedef struct {
	xprof_table by_address; /* functions that last */
	xprof_table by_origin;  /* closures and the like, whose memory is freed and used again */
	xprof_namer namer;
} xprof_symbol_tables;

extern XPROF_SHARED_TLS xprof_symbol_tables xprof_symbols;

/* The naming's texts are read until xprof_symbols_stop(). */
void xprof_symbols_start(const xprof_naming *naming);
void xprof_symbols_stop(void);

/* Whether this address will mean this function until the request ends. */
static zend_always_inline bool xprof_function_lasts(const zend_function *function)
{
	/* Builtins that an extension makes for one object, as PDO does, are the ones without an interned name. */
	return !(function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE | ZEND_ACC_CALL_VIA_TRAMPOLINE))
		&& function->common.function_name && !xprof_function_is_closure(function)
		&& (ZEND_USER_CODE(function->type) || ZSTR_IS_INTERNED(function->common.function_name));
}

/* The following never return NULL. What is to have no frame gets a symbol that is ignored. Only while recording. */

xprof_symbol *xprof_symbol_of_function(const zend_function *function);

xprof_symbol *xprof_symbol_of_collector(void);

/* The symbol for what one of the xprof_name_*() functions gave, with xprof_symbols.namer; `ok` is their result. */
xprof_symbol *xprof_symbol_of_name(bool ok, const xprof_function *named);

#endif
