#include "src/spool/prune.h"

#include "src/base/settings.h"
#include "src/platform/file.h"
#include "src/platform/os.h"
#include "src/spool/counter_files.h"
#include "src/spool/worth.h"

#define NS_PER_S UINT64_C(1000000000)
#define SWEEP_INTERVAL_NS (60 * NS_PER_S)

/* A folder with fewer files is listed on every save. */
#define LARGE_FOLDER_FILES 256

/*
 * A large folder is not listed in one instant, so a listing may see what another worker has removed, and miss what it
 * has added. For such files, each limit divided by this is left free.
 */
#define MARGIN_SHARE 64

/* A listing serves for a second, or for this many times as long as it took. */
#define LISTING_TIME_SHARE 20

/* Between two listings, a worker fills no more than the room that was left divided by this. */
#define ROOM_SHARE 64

/* Nor does it go further into the listing than its length divided by this, as others may have made room since. */
#define REMOVAL_SHARE 32

#define MAX_LISTINGS 3

/* On a full disk, the profiles' total size divided by this is freed too, so that the next saves find room. */
#define SPARE_SHARE 16

/* What a thread keeps from one save to the next. */
typedef struct {
	xprof_listing listing;
	uint64_t folder_hash;
	uint64_t expires_ns; /* when to list, or to sweep, again; by the monotonic clock */
	xprof_usage room;    /* what it may still add without removing anything */
	size_t next, end;    /* the files of the listing that it may remove; none unless the folder was full */
} prune_state;

ZEND_TLS prune_state state;

static bool has_limits(void)
{
	return XPROF_SETTING(max_files) || XPROF_SETTING(max_bytes);
}

static xprof_usage configured_limits(void)
{
	return (xprof_usage){
		.files = XPROF_SETTING(max_files) ? XPROF_SETTING(max_files) : INT64_MAX,
		.bytes = XPROF_SETTING(max_bytes) ? XPROF_SETTING(max_bytes) : INT64_MAX,
	};
}

static bool lacks_room(void)
{
	return state.room.files < 0 || state.room.bytes < 0;
}

static void add_room(int64_t files, int64_t bytes)
{
	state.room.files += files;
	state.room.bytes += bytes;
}

/* Without counters this fails, but then files go by age, which leaves a fair sample. */
static void mark_as_pruned(const xprof_folder *folder)
{
	xprof_buffer path = {0};
	xprof_error error = {0};
	xprof_new_file file;

	xprof_buffer_append(&path, xprof_text_of(folder->path));
	xprof_buffer_append(&path, XPROF_TEXT("/" XPROF_COUNTERS_FOLDER "/"));
	xprof_buffer_append_int(&path, xprof_folder_user());
	xprof_buffer_append(&path, XPROF_TEXT("/pruned\0"));
	if (!path.failed && xprof_file_create(&file, path.bytes, &error)) {
		xprof_file_finish(&file);
	}
	xprof_buffer_free(&path);
}

/* False if a file had gone: another worker is pruning too, and by this listing too many might be removed. */
static bool remove_excess(const xprof_folder *folder, xprof_usage limits, const char *spared, bool is_last_try)
{
	xprof_listing *listing = &state.listing;

	xprof_listing_refresh(listing, folder);
	if (listing->count >= LARGE_FOLDER_FILES) {
		limits = (xprof_usage){limits.files - limits.files / MARGIN_SHARE, limits.bytes - limits.bytes / MARGIN_SHARE};
	}
	state.room = (xprof_usage){limits.files - (int64_t) listing->count, limits.bytes - (int64_t) listing->bytes};
	state.next = 0;
	if (lacks_room()) {
		xprof_worth_sort(listing, limits);
	}
	for (; state.next < listing->count && lacks_room(); state.next++) {
		const xprof_listed_file *file = &listing->files[state.next];

		if (strcmp(file->name, spared) != 0) {
			if (!xprof_folder_remove(folder, file->name) && !is_last_try) {
				return false;
			}
			add_room(1, (int64_t) file->bytes);
		}
	}
	return true;
}

static void list_and_prune(const xprof_folder *folder, xprof_usage limits, const char *spared)
{
	const uint64_t start_ns = xprof_os_monotonic_ns();
	xprof_listing *listing = &state.listing;

	for (int left = MAX_LISTINGS - 1; !remove_excess(folder, limits, spared, left == 0); left--) {
	}
	const uint64_t now_ns = xprof_os_monotonic_ns();

	if (state.next && listing->files[state.next - 1].worth.kind != XPROF_WORTH_UNKNOWN) {
		mark_as_pruned(folder);
	}
	state.end = state.next ? MIN(state.next + listing->count / REMOVAL_SHARE, listing->count) : 0;
	state.room = (xprof_usage){state.room.files / ROOM_SHARE, state.room.bytes / ROOM_SHARE};
	state.expires_ns =
		listing->count < LARGE_FOLDER_FILES ? 0 : now_ns + MAX(NS_PER_S, (now_ns - start_ns) * LISTING_TIME_SHARE);
}

/* False if the listing did not suffice. */
static bool make_up_for(const xprof_folder *folder, uint64_t added_bytes)
{
	const xprof_usage before = state.room;

	add_room(-1, -(int64_t) added_bytes);
	for (; state.next < state.end && lacks_room(); state.next++) {
		const xprof_listed_file *file = &state.listing.files[state.next];

		if (xprof_folder_remove(folder, file->name)) {
			add_room(1, (int64_t) file->bytes);
		}
	}
	/* What it has freed beyond its need is not its own: another worker's listing will find that room. */
	state.room = (xprof_usage){MIN(state.room.files, before.files), MIN(state.room.bytes, before.bytes)};
	return !lacks_room();
}

void xprof_prune_after_save(const xprof_folder *folder, const char *name, uint64_t bytes)
{
	const uint64_t folder_hash = xprof_text_hash(xprof_text_of(folder->path));
	const bool is_due = folder_hash != state.folder_hash || xprof_os_monotonic_ns() >= state.expires_ns;

	state.folder_hash = folder_hash;
	if (has_limits() && (is_due || !make_up_for(folder, bytes))) {
		list_and_prune(folder, configured_limits(), name);
	} else if (is_due) {
		state.expires_ns = xprof_os_monotonic_ns() + SWEEP_INTERVAL_NS;
		xprof_listing_sweep(folder);
	}
}

void xprof_prune_after_failure(const xprof_folder *folder)
{
	list_and_prune(folder, configured_limits(), "");
	state.expires_ns = 0;
}

bool xprof_prune_to_free(const xprof_folder *folder, uint64_t bytes)
{
	xprof_listing_refresh(&state.listing, folder);
	/* Without limits, every profile is to be kept. */
	if (!has_limits() || state.listing.bytes < bytes) {
		return false;
	}
	const int64_t kept_bytes = (int64_t) (state.listing.bytes - bytes);

	list_and_prune(folder, (xprof_usage){INT64_MAX, kept_bytes - kept_bytes / SPARE_SHARE}, "");
	state.expires_ns = 0;
	return true;
}

void xprof_prune_end_thread(void)
{
	xprof_listing_free(&state.listing);
	state = (prune_state){0};
}
