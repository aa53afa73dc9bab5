/* A profile's edges as a PHP array. */

#ifndef XPROF_PHP_EDGES_H
#define XPROF_PHP_EDGES_H

#include "src/base/error.h"
#include "src/profile/profile.h"

void xprof_edges_startup(void);

/* The key of a metric in PHP arrays: an interned string. */
zend_string *xprof_metric_key(xprof_metric metric);

/* A figure as PHP code sees it. With `is_precise`, a time keeps its fraction of a microsecond, as a float. */
zval xprof_figure_to_zval(xprof_metric metric, int64_t figure, bool is_precise);

/* Adds the profile's metrics to a PHP array, by their keys; unless `self` is NULL, each with its `self_` form. */
void xprof_add_costs(
	const xprof_profile *profile, const xprof_costs *all, const xprof_costs *self, bool is_precise, zval *array);

/* Makes the array that xprof_disable() returns. Call it with headroom. False if the system has no memory. */
bool xprof_edges_to_array(const xprof_profile *profile, zval *array);

/* The reverse, for xhprof's and Tideways' arrays too. Returns the profile, for the caller to free, or NULL. */
xprof_profile *xprof_edges_from_array(HashTable *edges, xprof_error *error);

#endif
