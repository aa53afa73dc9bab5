#include "src/spool/listing.h"

#include "src/base/table.h"
#include "src/platform/file.h"
#include "src/platform/os.h"

/* No save goes on for this long without writing. */
#define ABANDONED_AFTER_NS (INT64_C(5) * 60 * 1000000000)

typedef struct {
	const xprof_folder *folder;
	xprof_listing *listing;
	xprof_table known; /* by the hash of a name, its place in the listing plus one */
} scan;

static bool is_temporary(const char *name, void *unused)
{
	return xprof_file_is_temporary(name);
}

static void remove_if_abandoned(const xprof_folder_file *file, void *argument)
{
	const scan *work = argument;

	if (file->modified_ns < xprof_os_epoch_us() * 1000 - ABANDONED_AFTER_NS) {
		xprof_folder_remove(work->folder, file->name);
	} else if (xprof_file_is_locked_by_writer(file->name)) {
		xprof_folder_remove_if_unlocked(work->folder, file->name);
	}
}

/* Reuses the last listing's entry for a known file. Returns whether the file still needs a stat(). */
static bool sift(const char *name, void *argument)
{
	scan *work = argument;

	XPROF_TABLE_FOREACH(&work->known, xprof_text_hash(xprof_text_of(name)), slot) {
		xprof_listed_file *known = &work->listing->files[slot->value - 1];

		if (strcmp(known->name, name) == 0) {
			known->is_present = true;
			return false;
		}
	}
	return xprof_spool_name_parse(name, &(xprof_worth){0}) || xprof_file_is_temporary(name);
}

static void examine(const xprof_folder_file *file, void *argument)
{
	xprof_listed_file listed = {.bytes = file->bytes, .modified_ns = file->modified_ns, .is_present = true};
	scan *work = argument;

	if (xprof_file_is_temporary(file->name)) {
		remove_if_abandoned(file, work);
	} else if (xprof_spool_name_parse(file->name, &listed.worth)
		&& XPROF_ARRAY_GROW(work->listing->files, work->listing->count)) {
		strlcpy(listed.name, file->name, sizeof(listed.name));
		work->listing->files[work->listing->count++] = listed;
	}
}

static void drop_missing(xprof_listing *listing)
{
	const size_t count = listing->count;

	listing->count = 0;
	listing->bytes = 0;
	for (size_t i = 0; i < count; i++) {
		if (listing->files[i].is_present) {
			listing->bytes += listing->files[i].bytes;
			listing->files[listing->count++] = listing->files[i];
		}
	}
}

void xprof_listing_refresh(xprof_listing *listing, const xprof_folder *folder)
{
	scan work = {.folder = folder, .listing = listing};

	/* A file that finds no room in the table is examined again. */
	for (size_t i = 0; i < listing->count; i++) {
		listing->files[i].is_present = false;
		xprof_table_add(&work.known, xprof_text_hash(xprof_text_of(listing->files[i].name)), i + 1);
	}
	xprof_folder_scan(folder, sift, examine, &work);
	xprof_table_free(&work.known);
	drop_missing(listing);
}

void xprof_listing_free(xprof_listing *listing)
{
	free(listing->files);
	*listing = (xprof_listing){0};
}

void xprof_listing_sweep(const xprof_folder *folder)
{
	xprof_folder_scan(folder, is_temporary, remove_if_abandoned, &(scan){.folder = folder});
}
