/*
 * The tree of paths while it is being gathered. A path stands for all references that are alike, and has the values
 * that would be freed without those.
 *
 * A step that comes again, as in a list or a tree, leads back to the path that it made before. So does any step past
 * the limits on depth and number. The values still count, in that path.
 */

#ifndef XPROF_PROBES_HOLDERS_PATHS_H
#define XPROF_PROBES_HOLDERS_PATHS_H

#include "src/probes/holders/walk.h"
#include "src/profile/holders.h"

/* The empty path, which all others begin with. */
#define XPROF_TOP_PATH 0

#define XPROF_MAX_PATH_STEPS 32

/* Finds the choice that has a majority, in constant space (Boyer and Moore). */
typedef struct {
	uintptr_t choice;
	uint64_t lead;
} xprof_vote;

typedef struct {
	uint32_t parent;
	uint32_t step;
	uint32_t route;      /* of a shared path: the path of the first reference to its values */
	uint32_t also;       /* and that of another, or 0 */
	uint8_t kind;        /* an xprof_holder_kind */
	uint8_t depth;       /* its ancestors */
	uint8_t length;      /* the steps of its text */
	uint64_t bytes;      /* its own, without those of longer paths */
	int64_t spare_bytes; /* after a fatal error: the rest of the pages that its small blocks lie in */
	uint64_t objects;
	uint64_t values;
	xprof_vote type;      /* by value: a class entry, or IS_ARRAY and the like */
	xprof_vote allocator; /* by byte: an owner in the heap's ledger */
} xprof_path;

typedef struct {
	xprof_store *store;
	xprof_path *items;
	uint32_t count;
	uint32_t capacity;
	xprof_step *steps;
	uint32_t step_count;
	uint32_t step_capacity;
	xprof_table step_index;
	xprof_table links; /* a path and a step, or a scope and a route => the path that they lead to */
	uint32_t others;   /* takes what would begin a new path past the limit */
	bool is_full;
	bool failed;
} xprof_paths;

/* After a failure each function below returns some path that exists, so check once, at the end. */
bool xprof_paths_start(xprof_paths *paths, xprof_store *store);
void xprof_paths_free(xprof_paths *paths);

/* A path of its own for what no variable holds. */
uint32_t xprof_paths_group(xprof_paths *paths, xprof_holder_kind kind, const char *label);

uint32_t xprof_paths_follow(xprof_paths *paths, uint32_t from, const xprof_step *step);

/* The longest path that both begin with. */
uint32_t xprof_paths_common(const xprof_paths *paths, uint32_t one, uint32_t other);

/* The path for values that only `scope` holds, by `route` and by other ways. */
uint32_t xprof_paths_shared(xprof_paths *paths, uint32_t scope, uint32_t route);

/* The path that this one's text continues. */
static inline uint32_t xprof_paths_before(const xprof_paths *paths, uint32_t path)
{
	return paths->items[path].kind == XPROF_HOLDER_SHARED ? paths->items[path].route : paths->items[path].parent;
}

static inline void xprof_vote_for(xprof_vote *vote, uintptr_t choice, uint64_t weight)
{
	if (vote->choice == choice) {
		vote->lead += weight;
	} else {
		*vote = vote->lead >= weight ? (xprof_vote){vote->choice, vote->lead - weight}
									 : (xprof_vote){choice, weight - vote->lead};
	}
}

#endif
