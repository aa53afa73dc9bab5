/*
 * What a server's workers know of a folder of profiles, kept in shared memory so that a save need not list it.
 *
 * A worker changes the folder only between enter and leave, under the folder's lock. On leaving it sets the folder's
 * modification time to a value of its own, and records that. Whatever else adds, removes or renames a file makes the
 * system set another time, even within one tick of its clock, and the next worker to enter drops the cache.
 */

#ifndef XPROF_SPOOL_FOLDER_CACHE_H
#define XPROF_SPOOL_FOLDER_CACHE_H

#include "src/platform/folder.h"
#include "src/spool/listing.h"

#define XPROF_CACHED_FILES 2048

typedef struct {
	int64_t stamp_ns;       /* the time that the folder was given; 0 while a worker is inside */
	uint64_t listed_at_ns;  /* by the monotonic clock */
	volatile bool is_stale; /* the one member that is written without the lock */
	xprof_folder_usage usage;
	uint32_t oldest_count;
	uint32_t removed_count;                       /* of those */
	xprof_listed_file oldest[XPROF_CACHED_FILES]; /* the oldest first */
} xprof_folder_cache;

/* One worker's turn at a folder. */
typedef struct {
	const xprof_folder *folder;
	xprof_folder_cache *cache; /* NULL if the folder has none; to be read and filled only if it is locked */
	bool is_locked;
	bool is_current; /* the cache is locked, and says what the folder holds */
} xprof_folder_turn;

void xprof_folder_cache_startup(void);
void xprof_folder_cache_shutdown(void);

/* It waits some milliseconds at most. Without the lock the folder may be changed all the same. */
xprof_folder_turn xprof_folder_cache_enter(const xprof_folder *folder, bool *lock_timed_out);
void xprof_folder_cache_leave(const xprof_folder_turn *turn);

/* To be called before the folder is listed for xprof_folder_cache_fill(). */
void xprof_folder_cache_clear(xprof_folder_turn *turn);
void xprof_folder_cache_fill(
	xprof_folder_turn *turn, xprof_folder_usage usage, const xprof_listed_file *oldest, size_t oldest_count);

/* Takes the oldest file that is left. False if the cache knows of no more. */
bool xprof_folder_cache_take_oldest(xprof_folder_cache *cache, xprof_listed_file *file);

#endif
