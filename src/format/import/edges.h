/* Builds a profile from xhprof's array of edges, whether that comes as a PHP array, serialized or in JSON. */

#ifndef XPROF_FORMAT_IMPORT_EDGES_H
#define XPROF_FORMAT_IMPORT_EDGES_H

#include "src/base/error.h"
#include "src/profile/profile.h"

/* After a failure every step does nothing, so check once, at the end. */
typedef struct {
	xprof_profile *profile;
	xprof_error *error;
	xprof_costs tally;
	uint32_t any_metrics; /* of any edge */
	bool has_main;
	bool has_bare_edges; /* ones without a caller */
	bool has_value;      /* the key `value`, whose meaning shows only at the end */
	xprof_costs value_costs;

	/* The edge being read. */
	xprof_buffer key;
	xprof_costs costs;
	uint32_t metrics;
} xprof_import;

void xprof_import_begin(xprof_import *import, xprof_error *error);

/* For each edge: begin with its key, give each figure by its key and as the text of a number, and end. */
void xprof_import_edge_begin(xprof_import *import, xprof_text key);
void xprof_import_figure(xprof_import *import, xprof_text key, xprof_text number);
void xprof_import_edge_end(xprof_import *import);

/* Fails for an edge whose value is no array of figures. */
void xprof_import_refuse_edge(xprof_import *import);

/* The profile, for the caller to free, or NULL. It frees all else, so call it after a failure too. */
xprof_profile *xprof_import_finish(xprof_import *import);

#endif
