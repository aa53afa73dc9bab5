/* A profile's functions, facts, metrics and timeline as PHP arrays. xprof.stub.php has their shapes. */

#ifndef XPROF_PHP_VIEWS_H
#define XPROF_PHP_VIEWS_H

#include "src/profile/totals.h"

/* Call them with headroom. False if the system has no memory. */
bool xprof_functions_to_array(const xprof_profile *profile, bool is_precise, zval *array);
bool xprof_holders_to_array(const xprof_profile *profile, zval *array);
bool xprof_meta_to_array(const xprof_profile *profile, zval *array);
bool xprof_metrics_to_array(const xprof_profile *profile, zval *array);
bool xprof_timeline_to_array(const xprof_profile *profile, zval *array);

/* The facts of a profile whose tables may not have been read. `stacks` is as xprof_stacks_kind() gives it. */
void xprof_header_to_array(const xprof_profile *profile, const char *stacks, zval *array);

static inline void xprof_add_text(zval *array, const char *key, xprof_text text)
{
	add_assoc_stringl(array, key, text.length ? text.bytes : "", text.length);
}

/* Adds null for an empty text. */
void xprof_add_known_text(zval *array, const char *key, xprof_text text);

#endif
