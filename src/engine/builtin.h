/* Finds or replaces the C function behind a builtin. */

#ifndef XPROF_ENGINE_BUILTIN_H
#define XPROF_ENGINE_BUILTIN_H

#include "php_xprof.h"

/* NULL if there is no such builtin. */
static inline zif_handler xprof_builtin_handler(const char *name)
{
	const zend_function *function = zend_hash_str_find_ptr(CG(function_table), name, strlen(name));

	return function && function->type == ZEND_INTERNAL_FUNCTION ? function->internal_function.handler : NULL;
}

/*
 * Gives a builtin a new handler, and returns its old one; NULL if there is no such builtin. Only before any code is
 * compiled, since the JIT builds handlers into its code, and classes copy the methods that they inherit.
 */
static inline zif_handler xprof_builtin_replace(const HashTable *functions, const char *name, zif_handler handler)
{
	zend_function *function = zend_hash_str_find_ptr(functions, name, strlen(name));

	if (!function || function->type != ZEND_INTERNAL_FUNCTION) {
		return NULL;
	}
	zif_handler old = function->internal_function.handler;
	function->internal_function.handler = handler;
	return old;
}

#endif
