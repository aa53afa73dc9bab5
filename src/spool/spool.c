#include "src/spool/spool.h"

#include "php_globals.h"
#include "php_open_temporary_file.h"
#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/engine/headroom.h"
#include "src/spool/prune.h"
#include "src/spool/save.h"

static bool uses_default_folder(void)
{
	return !XPROF_SETTING(output_dir) || !*XPROF_SETTING(output_dir);
}

/* PHP remembers its first answer, but the program may yet set TMPDIR before it asks. */
static void append_temporary_folder(xprof_buffer *place)
{
	bool was_known = PG(php_sys_temp_dir) != NULL;
	xprof_headroom headroom = xprof_headroom_begin();

	xprof_path_append_absolute(place, php_get_temporary_directory());
	if (!was_known && PG(php_sys_temp_dir)) {
		efree(PG(php_sys_temp_dir));
		PG(php_sys_temp_dir) = NULL;
	}
	xprof_headroom_end(headroom);
}

void xprof_spool_place(xprof_buffer *place)
{
	if (uses_default_folder()) {
		append_temporary_folder(place);
	} else {
		xprof_path_append_absolute(place, XPROF_SETTING(output_dir));
	}
}

/* The user is asked for only now, since a daemon may have become another one since the profile began. */
bool xprof_spool_folder(xprof_text place, xprof_buffer *folder, xprof_error *error)
{
	xprof_buffer_append(folder, place);
	if (uses_default_folder()) {
		return xprof_check_memory(xprof_path_format(folder, "/xprof-%" PRId64, xprof_folder_user()), error)
			&& xprof_folder_make_private(folder->bytes, error);
	}
	xprof_buffer_append_char(folder, '\0');
	return xprof_check_memory(!folder->failed, error);
}

/* One profile on its way into a folder. */
typedef struct {
	const xprof_profile *profile;
	const xprof_format *format;
	const xprof_export *options;
	xprof_folder folder;
	const char *path;
	const char *name;
	xprof_new_file file; /* of the last attempt */
} save_job;

static bool attempt_save(save_job *job, xprof_error *error)
{
	*error = (xprof_error){0};
	if (xprof_file_create(&job->file, job->path, error)) {
		xprof_save_into(&job->file, job->profile, job->format, job->options);
		xprof_file_finish(&job->file);
	}
	if (xprof_failed(error)) {
		xprof_prune_after_failure(&job->folder);
	} else {
		xprof_prune_after_save(&job->folder, job->name, job->file.written_bytes);
	}
	return !xprof_failed(error);
}

/* The failed write showed about how much room there is. Nothing is removed for a profile that could never fit. */
static bool make_room(save_job *job)
{
	const uint64_t size = xprof_save_size(job->profile, job->format, job->options);
	const uint64_t written = job->file.written_bytes;

	/* If all was written, the disk was found full on closing, which tells nothing of its room. */
	return size && xprof_prune_to_free(&job->folder, written < size ? size - written : size);
}

static void save_in_folder(save_job *job, xprof_error *error)
{
	if (attempt_save(job, error) || !job->file.is_disk_full) {
		return;
	}
	/* The pruning after the first failure may have made room, at the cost of no profile that the limits allow. */
	if (!attempt_save(job, error) && job->file.is_disk_full && make_room(job)) {
		attempt_save(job, error);
	}
}

bool xprof_spool_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options,
	xprof_text place, const xprof_spool_name *name, xprof_buffer *path, xprof_error *error)
{
	xprof_buffer folder = {0};

	xprof_spool_folder(place, &folder, error);
	xprof_path_format(path, "%s%c%s", folder.failed ? "" : folder.bytes, DEFAULT_SLASH, name->text);
	if (xprof_check_memory(!path->failed, error)) {
		save_job job = {.profile = profile,
			.format = format,
			.options = options,
			.folder = xprof_folder_open(folder.bytes),
			.path = path->bytes,
			.name = name->text};

		save_in_folder(&job, error);
		xprof_folder_close(&job.folder);
	}
	xprof_buffer_free(&folder);
	return !xprof_failed(error);
}
