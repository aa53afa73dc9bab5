/* The format and the options that PHP code gives to export() and save(). */

#ifndef XPROF_PHP_EXPORT_OPTIONS_H
#define XPROF_PHP_EXPORT_OPTIONS_H

#include "src/format/format.h"

/* What to write. */
typedef struct {
	const xprof_profile *profile;
	const xprof_format *format;
	xprof_export options;
} xprof_export_request;

/*
 * A NULL format is the native one. The options are the argument after number `format_argument`. False, with an
 * exception thrown, if either is wrong.
 */
bool xprof_export_request_parse(xprof_export_request *request, zval *profile_object, const zend_string *format,
	HashTable *options, uint32_t format_argument);

/* Makes a list of the options that the format takes. */
void xprof_export_option_names(const xprof_format *format, zval *list);

#endif
