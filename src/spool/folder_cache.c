#include "src/spool/folder_cache.h"

#include "src/platform/os.h"
#include "src/platform/shared_memory.h"

/* Only a listing finds the temporary file of a worker that was killed, so a cache is not trusted for longer. */
#define LIFETIME_NS (UINT64_C(60) * 1000000000)

/* A folder with fewer files is listed in less time than a save takes anyway. */
#define FEWEST_FILES 32

#define LOCK_WAIT_US 10000

void xprof_folder_cache_startup(void)
{
	xprof_shared_memory_startup(sizeof(xprof_folder_cache));
}

void xprof_folder_cache_shutdown(void)
{
	xprof_shared_memory_shutdown();
}

xprof_folder_turn xprof_folder_cache_enter(const xprof_folder *folder, bool *lock_timed_out)
{
	xprof_folder_turn turn = {.folder = folder};
	xprof_folder_status status;

	/* The holder may be stopped, or be another program, such as flock(1). It must not delay one save after another. */
	turn.is_locked = xprof_folder_lock(folder, *lock_timed_out ? 0 : LOCK_WAIT_US);
	*lock_timed_out = !turn.is_locked;
	if (xprof_folder_get_status(folder, &status) && status.is_own) {
		turn.cache = xprof_shared_memory_block(status.identity);
	}
	if (turn.cache && turn.is_locked) {
		xprof_folder_cache *cache = turn.cache;

		turn.is_current = cache->stamp_ns && cache->stamp_ns == status.modified_ns && !cache->is_stale
			&& cache->usage.files >= FEWEST_FILES && xprof_os_monotonic_ns() - cache->listed_at_ns < LIFETIME_NS;
		cache->stamp_ns = 0;
	}
	return turn;
}

void xprof_folder_cache_leave(const xprof_folder_turn *turn)
{
	if (!turn->is_locked) {
		if (turn->cache) {
			turn->cache->is_stale = true;
		}
		return;
	}
	if (turn->is_current) {
		/* Not a whole number of microseconds, so that a file system with coarser times never matches it. */
		int64_t stamp_ns = xprof_os_epoch_us() * 1000 + 1;

		turn->cache->stamp_ns = xprof_folder_set_time(turn->folder, stamp_ns) ? stamp_ns : 0;
	}
	xprof_folder_unlock(turn->folder);
}

void xprof_folder_cache_clear(xprof_folder_turn *turn)
{
	turn->is_current = false;
	if (turn->cache && turn->is_locked) {
		turn->cache->is_stale = false;
	}
}

void xprof_folder_cache_fill(
	xprof_folder_turn *turn, xprof_folder_usage usage, const xprof_listed_file *oldest, size_t oldest_count)
{
	xprof_folder_cache *cache = turn->cache;

	if (!cache || !turn->is_locked || usage.files < FEWEST_FILES) {
		return;
	}
	cache->listed_at_ns = xprof_os_monotonic_ns();
	cache->usage = usage;
	cache->oldest_count = (uint32_t) MIN(oldest_count, XPROF_CACHED_FILES);
	cache->removed_count = 0;
	memcpy(cache->oldest, oldest, cache->oldest_count * sizeof(*oldest));
	turn->is_current = true;
}

/* Pools of other users share the memory, so nothing read from it may lead outside it. */
bool xprof_folder_cache_take_oldest(xprof_folder_cache *cache, xprof_listed_file *file)
{
	uint32_t next = cache->removed_count++;

	if (next >= MIN(cache->oldest_count, XPROF_CACHED_FILES)) {
		return false;
	}
	*file = cache->oldest[next];
	file->name[sizeof(file->name) - 1] = '\0';
	return true;
}
