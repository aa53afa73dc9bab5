/*
 * A finished profile: the one model that every format and report is a view of.
 *
 * It lives outside the Zend heap. Its parts sit in arrays and refer to each other by index. When memory runs out,
 * `failed` is set and every later addition does nothing, so a builder checks once, at the end.
 */

#ifndef XPROF_PROFILE_PROFILE_H
#define XPROF_PROFILE_PROFILE_H

#include "src/base/arena.h"
#include "src/profile/backtraces.h"
#include "src/profile/kind.h"
#include "src/profile/meta.h"
#include "src/profile/metric.h"
#include "src/profile/timeline.h"

/* No such index. */
#define XPROF_NONE UINT32_MAX

/* Function 0, edge 0 and, where there is a tree, node 0 are always main(). */
#define XPROF_MAIN 0
#define XPROF_MAIN_NAME "main()"

/* The most that the N of `name@N` can be. */
#define XPROF_MAX_RECURSION 999999999

#define XPROF_MAX_SPARE_BYTES ((size_t) 2560 << 10)

typedef struct {
	xprof_text name; /* unique; without the @N of recursion; holds no NUL and no ==> */
	xprof_text file; /* empty for builtins and where unknown */
	uint32_t line;
	xprof_kind kind;
} xprof_function;

/* One end of an edge: `name@recursion`. */
typedef struct {
	uint32_t function;  /* XPROF_NONE as the caller of main() */
	uint32_t recursion; /* how many frames of the function were already open */
} xprof_end;

typedef struct {
	xprof_end caller;
	xprof_end callee;
	xprof_costs costs;
} xprof_edge;

/* One stack. Its recursion is not stored: it is the number of ancestors with the same function. */
typedef struct {
	uint32_t parent; /* always less than the node's own index; XPROF_NONE for main() */
	uint32_t function;
	xprof_costs costs;
} xprof_tree_node;

typedef struct {
	int64_t at_ns;   /* when it was taken, since the profile began */
	int64_t wall_ns; /* the time before that which it stands for */
	uint32_t node;
} xprof_sample;

/* A block of the names and files of functions. */
typedef struct xprof_text_block xprof_text_block;

/* What only the functions below touch. */
typedef struct {
	uint32_t function_capacity;
	uint32_t edge_capacity;
	uint32_t node_capacity;
	uint32_t sample_capacity;
	xprof_text_block *texts;
	bool is_reusable;         /* its room was reserved, and may be kept when it is freed */
	bool has_large_block;     /* the thread's, for its nodes */
	uint32_t most_edges_used; /* by the profiles that had this array before */

	/* Each index takes in what was appended only when it is next searched. */
	xprof_table function_index; /* by name */
	uint32_t *edge_index;       /* by both ends: open addressing, with an edge plus one in each slot */
	size_t edge_slot_count;     /* a power of two */
	uint32_t indexed_edge_count;
} xprof_profile_storage;

typedef struct {
	xprof_meta meta;
	uint32_t metrics; /* XPROF_METRIC_BITs; always with XPROF_CT, and with XPROF_WT unless it is sampled */
	bool failed;      /* memory ran out, and the profile is incomplete */
	bool shortened;   /* the tree lacks stacks that the edges count: their cost is in the deepest ancestor present */

	xprof_function *functions;
	xprof_edge *edges;      /* always complete, each pair of ends once */
	xprof_tree_node *nodes; /* none without XPROF_FLAG_STACKS; no two siblings have the same function */
	xprof_sample *samples;  /* in time order; none unless sampled, and only the first so many of a long run */
	uint32_t function_count;
	uint32_t edge_count;
	uint32_t node_count;
	uint32_t sample_count;
	xprof_timeline timeline; /* empty without XPROF_FLAG_TIMELINE */
	xprof_backtraces backtraces;

	struct xprof_lines *lines;     /* see lines.h; NULL if no sample found a line */
	struct xprof_holders *holders; /* see holders.h; NULL without XPROF_FLAG_HOLDERS */

	xprof_profile_storage storage;
} xprof_profile;

/* A profile of one run with main() as its only function and edge, at no cost. NULL if memory ran out. */
xprof_profile *xprof_profile_new(uint32_t metrics);
void xprof_profile_free(xprof_profile *profile);

/*
 * Gives a new profile room for so many in all. Room that stays unused costs next to nothing. When the profile is freed,
 * up to XPROF_MAX_SPARE_BYTES of its edges are kept for the next one that reserves. Its nodes use src/base/spare.h.
 */
void xprof_profile_reserve(xprof_profile *profile, uint32_t functions, uint32_t edges, uint32_t nodes);

/* Frees the edges that were kept. */
void xprof_profile_shutdown(void);

static inline bool xprof_profile_has(const xprof_profile *profile, xprof_metric metric)
{
	return (profile->metrics & XPROF_METRIC_BIT(metric)) != 0;
}

/* If so, XPROF_CT counts samples and not calls, and every figure is an estimate. */
static inline bool xprof_profile_is_sampled(const xprof_profile *profile)
{
	return (profile->meta.flags & XPROF_FLAG_SAMPLE) != 0;
}

/* Whether the metric's figures include callees. All do but a count of calls. */
static inline bool xprof_profile_is_inclusive(const xprof_profile *profile, xprof_metric metric)
{
	return metric != XPROF_CT || xprof_profile_is_sampled(profile);
}

/* What the metric means in this profile. */
static inline const xprof_metric_info *xprof_profile_metric(const xprof_profile *profile, xprof_metric metric)
{
	return metric == XPROF_CT && xprof_profile_is_sampled(profile) ? &xprof_sample_count_metric
																   : &xprof_metrics[metric];
}

/* Takes these metrics out of the profile, and the flags that ask for them. */
void xprof_profile_drop_metrics(xprof_profile *profile, uint32_t metrics);

void xprof_profile_drop_tree(xprof_profile *profile);

/* The function of this name, or XPROF_NONE. */
uint32_t xprof_profile_find_function(const xprof_profile *profile, xprof_text name);

/* The function of this name. The file and line are copied only if it had no file, and the kind only if it is new. */
uint32_t xprof_profile_function(xprof_profile *profile, const xprof_function *function);

/* Adds the costs to the edge between these ends, which is made if it is new. Returns its index. */
uint32_t xprof_profile_add_edge(xprof_profile *profile, xprof_end caller, xprof_end callee, const xprof_costs *costs);

/* The quick way to add a function that is known to be new. Returns its index. */
uint32_t xprof_profile_append_function(xprof_profile *profile, const xprof_function *function);

bool xprof_profile_grow_nodes(xprof_profile *profile);

/* Appends a node, and returns its index. It does not touch the edges. */
static inline uint32_t xprof_profile_append_node(
	xprof_profile *profile, uint32_t parent, uint32_t function, const xprof_costs *costs)
{
	if (UNEXPECTED(profile->node_count == profile->storage.node_capacity || profile->failed)
		&& !xprof_profile_grow_nodes(profile)) {
		return XPROF_NONE;
	}
	XPROF_PREFETCH(&profile->nodes[profile->node_count], XPROF_BYTES_AHEAD);
	profile->nodes[profile->node_count] = (xprof_tree_node){parent, function, *costs};
	return profile->node_count++;
}

/* Adds the costs to the parent's child with this function, which is made if it is new. `children` indexes those. */
uint32_t xprof_profile_add_child(
	xprof_profile *profile, xprof_table *children, uint32_t parent, uint32_t function, const xprof_costs *costs);

/* XPROF_NONE if there is none. */
uint32_t xprof_profile_find_child(const xprof_table *children, uint32_t parent, uint32_t function);

void xprof_profile_append_sample(xprof_profile *profile, xprof_sample sample);

/* Adds a sentence to the notes, unless it is there already. Programs know it by its code, which never changes. */
void xprof_profile_note(xprof_profile *profile, const char *code, const char *format, ...)
	ZEND_ATTRIBUTE_FORMAT(printf, 3, 4);

/* Copies a text into a field of the profile's metadata. */
void xprof_profile_set_text(xprof_profile *profile, xprof_text *field, xprof_text text);
void xprof_profile_label(xprof_profile *profile, xprof_text key, xprof_text value);

/* The number that ends `name@N`, which is cut from the text; 0 if there is none. */
uint32_t xprof_name_take_recursion(xprof_text *name);

/* Both halves of an end in one word. */
static inline uint64_t xprof_end_key(xprof_end end)
{
	return (uint64_t) end.recursion << 32 | end.function;
}

/* Appends the key of an edge: `caller@1==>callee`, or `main()`. */
void xprof_profile_edge_key(const xprof_profile *profile, const xprof_edge *edge, xprof_buffer *key);

#endif
