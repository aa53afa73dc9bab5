#include "src/format/import/header.h"

#include "src/format/import/load.h"
#include "src/format/native/native.h"
#include "src/profile/stacks.h"

/* Enough for nearly every file. Many labels, or a large census of objects, take more. */
#define FIRST_BYTES 8192
#define GROWTH 8

/* What has been read from a pipe cannot be read again. */
static bool is_regular_file(const char *path)
{
	zend_stat_t facts;

	return VCWD_STAT(path, &facts) == 0 && S_ISREG(facts.st_mode);
}

static xprof_profile *read_start(const char *path, bool with_objects, const char **stacks)
{
	xprof_profile *profile = NULL;
	bool is_cut_off = true;

	for (size_t length = FIRST_BYTES; is_cut_off && length < XPROF_LOAD_MAX_BYTES; length *= GROWTH) {
		xprof_buffer start = {0};
		xprof_error error = {0};
		xprof_json json;

		is_cut_off = false;
		if (xprof_load_start(path, length, &start, &error) && start.length) {
			xprof_json_begin(&json, xprof_buffer_text(&start), &error);
			xprof_json_accept(&json, XPROF_TEXT("\xEF\xBB\xBF"));
			profile = xprof_native_read_header(&json, with_objects, stacks);
			is_cut_off = xprof_failed(&error) && start.length == length;
			xprof_json_free(&json);
		}
		xprof_buffer_free(&start);
	}
	return profile;
}

xprof_profile *xprof_header_read(const char *path, bool with_objects, const char **stacks, xprof_error *error)
{
	xprof_profile *profile = is_regular_file(path) ? read_start(path, with_objects, stacks) : NULL;

	/* If the file is damaged, this names the cause. */
	if (!profile && (profile = xprof_load_file(path, false, error))) {
		*stacks = xprof_stacks_kind(profile);
		if (!with_objects) {
			xprof_map_free(&profile->meta.objects);
		}
	}
	return profile;
}
