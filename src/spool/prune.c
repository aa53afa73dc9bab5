#include "src/spool/prune.h"

#include "src/base/settings.h"
#include "src/platform/os.h"

#define SWEEP_INTERVAL_NS (UINT64_C(60) * 1000000000)

/* On a full disk, the profiles' total size divided by this is freed too, so that the next saves find room. */
#define SPARE_SHARE 16

ZEND_TLS xprof_prune_memory pruned;

static bool has_limits(void)
{
	return XPROF_SETTING(max_files) || XPROF_SETTING(max_bytes);
}

static xprof_folder_usage configured_limits(void)
{
	return (xprof_folder_usage){
		.files = XPROF_SETTING(max_files) ? (uint64_t) XPROF_SETTING(max_files) : UINT64_MAX,
		.bytes = XPROF_SETTING(max_bytes) ? (uint64_t) XPROF_SETTING(max_bytes) : UINT64_MAX,
	};
}

static bool exceeds(xprof_folder_usage usage, xprof_folder_usage limits)
{
	return usage.files > limits.files || usage.bytes > limits.bytes;
}

static void subtract(xprof_folder_usage *usage, const xprof_listed_file *file)
{
	usage->files--;
	usage->bytes -= file->bytes;
}

xprof_folder_turn xprof_prune_enter(const xprof_folder *folder)
{
	return has_limits() ? xprof_folder_cache_enter(folder, &pruned.lock_timed_out)
						: (xprof_folder_turn){.folder = folder};
}

void xprof_prune_leave(const xprof_folder_turn *turn)
{
	xprof_folder_cache_leave(turn);
}

static xprof_listing *list_folder(xprof_folder_turn *turn)
{
	xprof_listing *listing = &pruned.listing;

	xprof_folder_cache_clear(turn);
	xprof_listing_refresh(listing, turn->folder);
	return listing;
}

/* Workers without the lock may do this at the same time. They agree on the oldest files, so none removes too many. */
static void prune_by_listing(
	xprof_folder_turn *turn, xprof_listing *listing, xprof_folder_usage limits, const char *spared)
{
	xprof_folder_usage usage = {listing->count, listing->bytes};
	size_t sorted_count = exceeds(usage, limits) ? listing->count : 0, next = 0;

	if (sorted_count) {
		xprof_listing_sort_oldest_first(listing);
	}
	for (; next < sorted_count && exceeds(usage, limits); next++) {
		if (strcmp(listing->files[next].name, spared) != 0) {
			xprof_folder_remove(turn->folder, listing->files[next].name);
			subtract(&usage, &listing->files[next]);
		}
	}
	if (listing->count) {
		xprof_folder_cache_fill(turn, usage, listing->files + next, sorted_count - next);
	}
}

/* False if the cache did not suffice. */
static bool prune_by_cache(const xprof_folder_turn *turn, uint64_t added_bytes)
{
	xprof_folder_cache *cache = turn->cache;
	xprof_listed_file file;

	cache->usage.files++;
	cache->usage.bytes += added_bytes;
	while (exceeds(cache->usage, configured_limits())) {
		if (!xprof_folder_cache_take_oldest(cache, &file) || !xprof_spool_name_is_reserved(file.name)
			|| !xprof_folder_remove(turn->folder, file.name)) {
			return false;
		}
		subtract(&cache->usage, &file);
	}
	return true;
}

void xprof_prune_after_save(xprof_folder_turn *turn, const char *name, uint64_t bytes)
{
	xprof_prune_memory *memory = &pruned;

	if (has_limits()) {
		if (turn->is_current && prune_by_cache(turn, bytes)) {
			/* A listing of its own pays only for a worker that has to list the folder at each save. */
			xprof_listing_free(&memory->listing);
		} else {
			prune_by_listing(turn, list_folder(turn), configured_limits(), name);
		}
	} else if (xprof_os_monotonic_ns() >= memory->next_sweep_ns) {
		memory->next_sweep_ns = xprof_os_monotonic_ns() + SWEEP_INTERVAL_NS;
		xprof_listing_sweep(turn->folder);
	}
}

void xprof_prune_after_failure(xprof_folder_turn *turn)
{
	if (has_limits()) {
		prune_by_listing(turn, list_folder(turn), configured_limits(), "");
	} else {
		xprof_listing_sweep(turn->folder);
	}
}

bool xprof_prune_to_free(xprof_folder_turn *turn, uint64_t bytes)
{
	/* Without limits, every profile is to be kept. */
	xprof_listing *listing = has_limits() ? list_folder(turn) : NULL;

	if (!listing || listing->bytes < bytes) {
		return false;
	}
	uint64_t kept_bytes = listing->bytes - bytes;
	prune_by_listing(turn, listing, (xprof_folder_usage){UINT64_MAX, kept_bytes - kept_bytes / SPARE_SHARE}, "");
	return true;
}

void xprof_prune_forget(void)
{
	xprof_prune_memory *memory = &pruned;

	xprof_listing_free(&memory->listing);
	*memory = (xprof_prune_memory){0};
}
