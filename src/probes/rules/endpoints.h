/* How the table's rows write the routes of WordPress and Livewire, where one URL serves many endpoints. */

#ifndef XPROF_PROBES_RULES_ENDPOINTS_H
#define XPROF_PROBES_RULES_ENDPOINTS_H

#include "src/probes/rules/rule.h"

/* The kind of a WordPress page, from the main query. */
void xprof_write_page_kind(xprof_line *line, xprof_rule_value unused);

/* `/posts/{id}` for the pattern `/posts/(?P<id>[\d]+)`. */
void xprof_write_rest_pattern(xprof_line *line, xprof_rule_value pattern);

/* The action of admin-ajax.php, or of WooCommerce's `?wc-ajax=`. From a hook's name; given an object, from the hooks
 * that have run. */
void xprof_write_ajax_action(xprof_line *line, xprof_rule_value hook);
void xprof_write_wc_ajax_action(xprof_line *line, xprof_rule_value hook);

/* The component's name, from the JSON text of its snapshot. */
void xprof_write_snapshot_name(xprof_line *line, xprof_rule_value json);

#endif
