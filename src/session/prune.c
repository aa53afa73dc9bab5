#include "src/session/prune.h"

#include "src/session/settings.h"
#include "src/base/table.h"
#include "src/base/text.h"
#include "src/platform/folder.h"

typedef struct xprof_prune_file {
	char name[XPROF_PRUNE_NAME_BYTES];
	uint64_t bytes;
	int64_t modified_ns;
} old_file;

typedef struct {
	bool (*is_reserved)(const char *name);
	xprof_table known; /* the remembered files, by the hash of the name */
	xprof_prune_memory found;
	uint64_t total_bytes;
} listing;

static void add(listing *list, const old_file *file)
{
	old_file *files = xprof_array_grow(list->found.files, list->found.count, sizeof(old_file));

	if (files) {
		files[list->found.count++] = *file;
		list->found.files = files;
		list->total_bytes += file->bytes;
	}
}

/* Lists a remembered file at once. Returns whether the name is that of a profile which is still to be looked at. */
static bool sift(const char *name, void *argument)
{
	listing *list = argument;

	XPROF_TABLE_FOREACH(&list->known, xprof_text_hash(xprof_text_of(name)), slot) {
		const old_file *known = xprof_slot_pointer(slot);

		if (strcmp(known->name, name) == 0) {
			add(list, known);
			return false;
		}
	}
	return list->is_reserved(name);
}

static void add_new(const xprof_folder_file *file, void *list)
{
	old_file old = {.bytes = file->bytes, .modified_ns = file->modified_ns};

	strlcpy(old.name, file->name, sizeof(old.name));
	add(list, &old);
}

static void list_folder(listing *list, const char *folder, const xprof_prune_memory *memory)
{
	/* A file that finds no room in the table is looked at again. */
	for (size_t i = 0; i < memory->count; i++) {
		const old_file *file = &memory->files[i];

		xprof_table_add(&list->known, xprof_text_hash(xprof_text_of(file->name)), (uintptr_t) file);
	}
	xprof_folder_scan(folder, sift, add_new, list);
	xprof_table_free(&list->known);
}

static int oldest_first(const void *left, const void *right)
{
	const old_file *a = left, *b = right;

	if (a->modified_ns != b->modified_ns) {
		return a->modified_ns < b->modified_ns ? -1 : 1;
	}
	return strcmp(a->name, b->name);
}

static bool exceeds_limits(uint64_t files, uint64_t bytes)
{
	return (XPROF_SETTING(max_files) && files > (uint64_t) XPROF_SETTING(max_files))
		|| (XPROF_SETTING(max_bytes) && bytes > (uint64_t) XPROF_SETTING(max_bytes));
}

/* Workers may prune at the same time. They agree on which files are the oldest, so none removes too many. */
static void remove_oldest(listing *list, const char *folder, const char *newest)
{
	old_file *files = list->found.files;
	uint64_t left = list->found.count;

	qsort(files, list->found.count, sizeof(old_file), oldest_first);
	for (size_t i = 0; i < list->found.count && exceeds_limits(left, list->total_bytes); i++) {
		if (strcmp(files[i].name, newest) != 0) {
			xprof_folder_remove(folder, files[i].name);
			list->total_bytes -= files[i].bytes;
			left--;
		}
	}
}

void xprof_prune(const char *folder, bool (*is_reserved)(const char *name), const char *newest)
{
	xprof_prune_memory *memory = &XPROF_SETTING(pruned);
	listing list = {.is_reserved = is_reserved};

	if (!XPROF_SETTING(max_files) && !XPROF_SETTING(max_bytes)) {
		return;
	}
	list_folder(&list, folder, memory);
	if (list.found.files && exceeds_limits(list.found.count, list.total_bytes)) {
		remove_oldest(&list, folder, newest);
	}
	xprof_prune_forget(memory);
	*memory = list.found;
}

void xprof_prune_forget(xprof_prune_memory *memory)
{
	free(memory->files);
	*memory = (xprof_prune_memory){0};
}
