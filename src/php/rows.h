/* Xprof\Rows: a profile's nodes or samples, each made into an array only when it is read. */

#ifndef XPROF_PHP_ROWS_H
#define XPROF_PHP_ROWS_H

#include "php_xprof.h"

typedef enum {
	XPROF_ROWS_NODES,
	XPROF_ROWS_SAMPLES,
} xprof_rows_kind;

void xprof_rows_startup(zend_class_entry *class);

/* Makes the rows of an Xprof\Profile, which they keep alive, or throws. */
void xprof_rows_create(zend_object *owner, xprof_rows_kind kind, zval *object);

#endif
