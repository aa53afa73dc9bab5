/* The inside of a recording. Only the files of this folder include it. */

#ifndef XPROF_RECORD_STATE_H
#define XPROF_RECORD_STATE_H

#include "src/record/call_stacks.h"
#include "src/record/edges.h"
#include "src/record/event_log.h"
#include "src/record/fold.h"
#include "src/record/meters.h"
#include "src/record/sample_lines.h"
#include "src/record/symbols.h"
#include "src/record/timeline.h"
#include "src/record/tree.h"

/* What the profile will have a note about. */
typedef enum {
	XPROF_WARN_TOO_DEEP = 1 << 0,
	XPROF_WARN_NO_STACK = 1 << 1,
	XPROF_WARN_OUT_OF_ORDER = 1 << 2,
	XPROF_WARN_NOT_CALIBRATED = 1 << 3,
	XPROF_WARN_UNSEEN_FREES = 1 << 4,
} xprof_warning;

/* The samples in time order. Each names its node by the recorder's index. */
typedef struct {
	xprof_sample *items; /* borrowed from the store */
	uint32_t count;
	uint32_t capacity;
	bool is_cut;
	uint32_t node; /* while one is being taken, its innermost frame so far */
} xprof_sample_log;

typedef struct {
	xprof_recorder_config config;
	xprof_store store;
	xprof_meters meters;
	xprof_backlog backlog;
	xprof_symbols symbols;
	xprof_tree tree;
	xprof_edges edges; /* of the nodes that have left the tree */
	xprof_call_stacks stacks;
	xprof_fold_state fold;
	xprof_timeline_builder timeline;
	xprof_sample_log samples;
	xprof_sample_lines lines;
	void (*holdings_of)(uint32_t owner, uint32_t node, xprof_costs *costs);
	uint32_t warnings; /* xprof_warnings */
	bool has_halted;
} xprof_recorder;

extern XPROF_SHARED_TLS xprof_recorder xprof_rec;

static zend_always_inline xprof_node *xprof_node_at(uint32_t index)
{
	return &xprof_rec.tree.nodes.at[index];
}

static zend_always_inline xprof_rare_totals *xprof_rare_of(xprof_node *node)
{
	return xprof_node_rare(&xprof_rec.tree.nodes, node);
}

#endif
