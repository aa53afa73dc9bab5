/* Keeps a folder of automatic profiles within xprof.max_files and xprof.max_bytes, and within its disk. */

#ifndef XPROF_SPOOL_PRUNE_H
#define XPROF_SPOOL_PRUNE_H

#include "src/spool/folder_cache.h"

/* What a thread keeps from one save to the next. All zero is nothing. */
typedef struct {
	xprof_listing listing;
	uint64_t next_sweep_ns; /* for a folder without limits; by the monotonic clock */
	bool lock_timed_out;
} xprof_prune_memory;

/* Every change to the folder goes between these two. */
xprof_folder_turn xprof_prune_enter(const xprof_folder *folder);
void xprof_prune_leave(const xprof_folder_turn *turn);

/* Counts the profile that was just put in place, and removes the oldest of the others while a limit is exceeded. */
void xprof_prune_after_save(xprof_folder_turn *turn, const char *name, uint64_t bytes);

/* Removes abandoned temporary files, and what is over the limits. */
void xprof_prune_after_failure(xprof_folder_turn *turn);

/* For a full disk: removes the oldest profiles to free this much. If that cannot do it, removes none and is false. */
bool xprof_prune_to_free(xprof_folder_turn *turn, uint64_t bytes);

void xprof_prune_forget(void);

#endif
