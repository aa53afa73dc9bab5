#include "src/spool/counter_read.h"

#ifdef _WIN32
#include "win32/time.h"
#endif

#include "src/platform/shared_file.h"
#include "src/spool/counter_files.h"

/* A fold that takes longer has been stopped, and the files are in order after each of its steps. */
#define LOCK_WAIT_MS 2000

typedef struct {
	xprof_counter_query *query;
	bool is_expired; /* the file's period */
	xprof_counter_limits of_hour;
	xprof_counter_limits of_expired;
} reader;

static bool visit_limited(xprof_counter *counter, void *argument)
{
	reader *in = argument;

	if (!in->is_expired && !xprof_counter_limits_apply(&in->of_hour, counter)) {
		return false;
	}
	if (in->query->with_expired) {
		xprof_counter_expire(counter);
	}
	return (!in->query->with_expired || xprof_counter_limits_apply(&in->of_expired, counter))
		&& in->query->visit(counter, in->query->argument);
}

static bool is_wanted(const xprof_counter_query *query, xprof_counter_file file)
{
	if (file.is_replaced || file.period == XPROF_EXPIRED_PERIOD) {
		return !file.is_replaced && query->with_expired;
	}
	return (file.period + 1) * XPROF_HOUR_US > query->from_us && file.period * XPROF_HOUR_US < query->until_us;
}

static intptr_t await_lock(const char *folder)
{
	intptr_t lock = xprof_lock_try(folder, false);

	for (int ms = 0; lock == XPROF_NO_LOCK && ms < LOCK_WAIT_MS && VCWD_ACCESS(folder, R_OK) == 0; ms++) {
		usleep(1000);
		lock = xprof_lock_try(folder, false);
	}
	return lock;
}

bool xprof_counters_read(const char *folder, xprof_counter_query *query, xprof_error *error)
{
	const intptr_t lock = await_lock(folder);
	reader in = {.query = query};
	xprof_buffer content = {0};
	size_t count = 0;
	xprof_counter_file *files = xprof_counter_files_list(folder, &count, error);

	for (size_t i = 0; files && i < count && !xprof_failed(error); i++) {
		if (i && files[i].period != files[i - 1].period) {
			xprof_counter_limits_free(&in.of_hour);
		}
		in.is_expired = files[i].period == XPROF_EXPIRED_PERIOD;
		if (is_wanted(query, files[i]) && xprof_counter_file_read(folder, files[i], &content, error)
			&& !xprof_counter_read_records(xprof_buffer_text(&content), visit_limited, &in, &query->losses)) {
			xprof_fail(error, XPROF_NO_MEMORY);
		}
	}
	xprof_lock_release(lock);
	free(files);
	xprof_buffer_free(&content);
	xprof_counter_limits_free(&in.of_hour);
	xprof_counter_limits_free(&in.of_expired);
	return !xprof_failed(error);
}
