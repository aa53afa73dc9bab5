/* A profile's edges as a PHP array. */

#ifndef XPROF_API_EDGES_H
#define XPROF_API_EDGES_H

#include "src/profile/profile.h"

void xprof_edges_startup(void);

/* The key of a metric in PHP arrays: an interned string. */
zend_string *xprof_metric_key(xprof_metric metric);

/* Makes the array that xprof_disable() returns. Call it within an allowance. False if the system has no memory. */
bool xprof_edges_to_array(const xprof_profile *profile, zval *array);

#endif
