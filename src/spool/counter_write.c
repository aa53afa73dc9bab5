#include "src/spool/counter_write.h"

#include "src/base/path.h"
#include "src/platform/file.h"
#include "src/platform/folder.h"
#include "src/platform/os.h"
#include "src/platform/shared_file.h"
#include "src/spool/counter_files.h"
#include "src/spool/listing.h"
#include "src/spool/spool.h"

/* Some thousand requests, which take a few milliseconds to fold. */
#define FULL_LOG_BYTES (256 << 10)

/* After this long a fold begins no further file. */
#define FOLD_NS 30000000

/* A worker's pause after a fold, which may have been of no use, as on a full disk. */
#define PAUSE_NS 1000000000

ZEND_TLS uint64_t paused_until_ns;

static bool make_folder(xprof_text place, xprof_buffer *folder, xprof_error *error)
{
	xprof_buffer parent = {0};

	if (xprof_spool_folder(place, &parent, error)) {
		if (xprof_path_format(folder, "%s%c" XPROF_COUNTERS_FOLDER, parent.bytes, DEFAULT_SLASH)
			&& xprof_shared_folder_make(folder->bytes, parent.bytes, error)
			&& xprof_path_format(folder, "%c%" PRId64, DEFAULT_SLASH, xprof_folder_user())) {
			xprof_folder_make_private(folder->bytes, error);
		}
		if (folder->failed || (xprof_failed(error) && VCWD_ACCESS(parent.bytes, W_OK) != 0)) {
			folder->length = 0;
		}
	}
	xprof_buffer_free(&parent);
	return folder->length && !xprof_failed(error);
}

bool xprof_counters_append(xprof_text place, xprof_counter counter, xprof_buffer *folder, xprof_error *error)
{
	const xprof_counter_file log = {
		.period = MAX(1, (int64_t) counter.first / XPROF_HOUR_US), .kind = XPROF_COUNTER_LOG};
	xprof_buffer record = {0}, path = {0};
	uint64_t size = 1;

	xprof_counter_limit_names(&counter);
	xprof_counter_append_record(&record, &counter);
	if (!record.failed && make_folder(place, folder, error) && xprof_counter_file_path(&path, folder->bytes, log)) {
		xprof_shared_file_append(path.bytes, xprof_buffer_text(&record), &size, error);
	}
	xprof_buffer_free(&record);
	xprof_buffer_free(&path);
	/* An empty log is a new one, so the one before may be finished. */
	return (!size || size >= FULL_LOG_BYTES) && xprof_os_monotonic_ns() >= paused_until_ns;
}

/* New sums for one period. */
typedef struct {
	bool is_expired;
	xprof_counter_limits limits;
	xprof_counter_table table;
} merger;

static bool merge_counter(xprof_counter *counter, void *argument)
{
	merger *merged = argument;

	if (merged->is_expired) {
		xprof_counter_expire(counter);
	}
	xprof_counter *sum = xprof_counter_limits_apply(&merged->limits, counter)
		? xprof_counter_table_sum(&merged->table, xprof_buffer_text(&merged->limits.key))
		: NULL;

	if (sum && !sum->buckets) {
		*sum = (xprof_counter){.type = counter->type, .failed = counter->failed, .origin = counter->origin};
		memcpy(sum->names, counter->names, sizeof(sum->names));
	}
	return sum && xprof_counter_add(sum, counter);
}

typedef struct {
	const char *folder;
	int64_t hour; /* the present one */
	int64_t oldest_hour;
	xprof_counter_file *files;
	size_t count;
	xprof_buffer path;
	xprof_buffer other_path;
	xprof_buffer content;
	xprof_error *error;
} fold;

static const char *path_of(fold *job, xprof_counter_file file)
{
	return xprof_counter_file_path(&job->path, job->folder, file) ? job->path.bytes : "";
}

static bool write_sums(fold *job, const xprof_counter_table *table, xprof_counter_file sealed)
{
	xprof_new_file file;

	job->content.length = 0;
	for (uint32_t i = 0; i < table->keys.count; i++) {
		xprof_counter_append_record(&job->content, &table->sums[i]);
	}
	if (job->content.failed) {
		return xprof_fail(job->error, XPROF_NO_MEMORY);
	}
	sealed.kind = XPROF_COUNTER_SUMS_FILE;
	if (!xprof_file_create(&file, path_of(job, sealed), job->error)) {
		return false;
	}
	xprof_file_write(&file, xprof_buffer_text(&job->content));
	return xprof_file_finish(&file);
}

/* Adds the sealed file to its period's sums. */
static bool merge(fold *job, const xprof_counter_file *sealed)
{
	merger merged = {.is_expired = sealed->period == XPROF_EXPIRED_PERIOD};
	xprof_counter_losses losses = {0};

	for (const xprof_counter_file *file = job->files; file <= sealed && !xprof_failed(job->error); file++) {
		if (file->period == sealed->period && xprof_counter_file_read(job->folder, *file, &job->content, job->error)
			&& !xprof_counter_read_records(xprof_buffer_text(&job->content), merge_counter, &merged, &losses)) {
			xprof_fail(job->error, XPROF_NO_MEMORY);
		}
	}
	if (losses.newer_records) {
		xprof_fail(job->error, "a later version of xprof has written some of them");
	}
	const bool is_merged = !xprof_failed(job->error) && write_sums(job, &merged.table, *sealed);

	xprof_counter_table_free(&merged.table);
	xprof_counter_limits_free(&merged.limits);
	return is_merged;
}

static bool fold_sealed(fold *job, const xprof_counter_file *sealed)
{
	/* A writer that had the log open as it was renamed may be at work still, and must not find it once it is merged. */
	const intptr_t lock = xprof_lock_try(path_of(job, *sealed), true);
	const bool is_folded = lock != XPROF_NO_LOCK && merge(job, sealed);

	if (is_folded) {
		VCWD_UNLINK(path_of(job, *sealed));
	}
	xprof_lock_release(lock);
	return is_folded;
}

static bool seal(fold *job, xprof_counter_file file, int64_t period)
{
	xprof_counter_file sealed = {.period = period, .number = 1, .kind = XPROF_COUNTER_SEALED};

	for (size_t i = 0; i < job->count; i++) {
		sealed.number = job->files[i].period == period ? MAX(sealed.number, job->files[i].number + 1) : sealed.number;
	}
	return xprof_counter_file_path(&job->other_path, job->folder, sealed)
		&& VCWD_RENAME(path_of(job, file), job->other_path.bytes) == 0;
}

static bool is_finished(fold *job, xprof_counter_file log)
{
	zend_stat_t facts;

	return php_sys_lstat(path_of(job, log), &facts) == 0 && S_ISREG(facts.st_mode)
		&& (log.period < job->hour || facts.st_size >= FULL_LOG_BYTES);
}

static bool is_alone_in_period(const fold *job, size_t index)
{
	return (!index || job->files[index - 1].period != job->files[index].period)
		&& (index + 1 == job->count || job->files[index + 1].period != job->files[index].period);
}

/* Does the most urgent step, after which the list of files is stale. Returns whether there was one. */
static bool take_step(fold *job)
{
	const xprof_counter_file *const files = job->files;

	for (size_t i = 0; i < job->count; i++) {
		if (files[i].is_replaced) {
			return VCWD_UNLINK(path_of(job, files[i])) == 0 || xprof_fail(job->error, "%s", strerror(errno));
		}
	}
	for (size_t i = 0; i < job->count && !xprof_failed(job->error); i++) {
		if (files[i].kind == XPROF_COUNTER_SEALED) {
			return fold_sealed(job, &files[i]);
		}
	}
	for (size_t i = 0; i < job->count; i++) {
		if (files[i].kind == XPROF_COUNTER_LOG && is_finished(job, files[i])) {
			return seal(job, files[i], files[i].period);
		}
	}
	for (size_t i = 0; i < job->count && files[i].period < job->oldest_hour; i++) {
		if (files[i].period != XPROF_EXPIRED_PERIOD && files[i].kind == XPROF_COUNTER_SUMS_FILE
			&& is_alone_in_period(job, i)) {
			return seal(job, files[i], XPROF_EXPIRED_PERIOD);
		}
	}
	return false;
}

/* They are those of a fold that was killed. */
static void remove_temporary_files(const char *path)
{
	xprof_folder folder = xprof_folder_open(path);

	xprof_listing_sweep(&folder);
	xprof_folder_close(&folder);
}

void xprof_counters_fold(const char *folder, int64_t days, xprof_error *error)
{
	const uint64_t started_ns = xprof_os_monotonic_ns();
	const int64_t hour = xprof_os_epoch_us() / XPROF_HOUR_US;
	const intptr_t lock = xprof_lock_try(folder, true);
	fold job = {.folder = folder, .hour = hour, .oldest_hour = hour - 24 * days, .error = error};

	if (lock != XPROF_NO_LOCK) {
		remove_temporary_files(folder);
	}
	for (bool goes_on = lock != XPROF_NO_LOCK; goes_on;) {
		job.files = xprof_counter_files_list(folder, &job.count, error);
		goes_on =
			job.files && take_step(&job) && !xprof_failed(error) && xprof_os_monotonic_ns() - started_ns < FOLD_NS;
		free(job.files);
	}
	xprof_lock_release(lock);
	paused_until_ns = started_ns + PAUSE_NS;
	xprof_buffer_free(&job.path);
	xprof_buffer_free(&job.other_path);
	xprof_buffer_free(&job.content);
}
