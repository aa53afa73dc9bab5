/* Notices memory that libraries take from the system, such as libxml's or GD's, which is in none of the figures. */

#include "src/engine/probe.h"
#include "src/platform/os.h"

#define LEAST_MEGABYTES 32
#define MEGABYTE (INT64_C(1) << 20)

ZEND_TLS struct {
	int64_t peak_at_start_bytes;
	int64_t budget_bytes;
	int64_t grown_bytes;
} native;

static void restart(void)
{
	native.peak_at_start_bytes = xprof_os_peak_resident_bytes();
}

static bool start(const xprof_engine_config *config)
{
	native.budget_bytes = (int64_t) config->recorder.max_bytes;
	restart();
	return true;
}

/* A lower bound. The recording counts twice, as its tables were copied when they grew, or for a snapshot. */
static void measure(void)
{
	const int64_t heap_bytes = (int64_t) zend_memory_peak_usage(true);
	const int64_t own_bytes = 2 * (native.budget_bytes - (int64_t) xprof_recorder_store()->budget_bytes);
	const int64_t grown_bytes = xprof_os_peak_resident_bytes() - native.peak_at_start_bytes - heap_bytes - own_bytes;

	/* The walk of the heap may take as much as the heap. Opcache's pages and those of libraries' code are shared. */
	native.grown_bytes = heap_bytes && grown_bytes > 2 * heap_bytes && grown_bytes > LEAST_MEGABYTES * MEGABYTE
		? grown_bytes - xprof_os_shared_resident_bytes()
		: 0;
}

static void add_note(xprof_profile *profile)
{
	int64_t megabytes = LEAST_MEGABYTES;

	/* Rounded down to a power of two, so that the notes of many runs are few. */
	while (2 * megabytes * MEGABYTE <= native.grown_bytes) {
		megabytes *= 2;
	}
	if (native.grown_bytes >= megabytes * MEGABYTE) {
		xprof_profile_note(profile, "native_memory",
			"The process grew by over %" PRId64 " MiB outside PHP's heap, far more than inside it. That memory is a "
			"library's, such as libxml's or GD's, and is in none of these figures.",
			megabytes);
	}
}

const xprof_probe xprof_native_memory_probe = {
	.flags = XPROF_FLAG_MEMORY | XPROF_FLAG_ALLOC | XPROF_FLAG_HOLDERS,
	.start = start,
	.forked = restart,
	.catch_up = measure,
	.finish = add_note,
};
