#include "src/api/spool.h"

#include "php_open_temporary_file.h"
#include "src/api/request.h"
#include "src/api/save.h"
#include "src/api/settings.h"
#include "src/platform/folder.h"
#include "src/platform/os.h"
#include "src/platform/random.h"

/* A # is a hexadecimal digit. They hold the date, the time, its microseconds and a random number. */
#define DIGITS 36
#define USUAL_PATTERN "xprof-auto-########-######-######-################"

/* Some viewers know their files only by name. The format's suffix follows each pattern. */
static const struct {
	const char *format;
	const char *pattern;
} special_patterns[] = {
	{"xhprof", "####################################.xprof-auto"},
	{"callgrind", "callgrind.out." USUAL_PATTERN},
};

typedef struct {
	xprof_spool_name name;
	uint64_t bytes;
	int64_t modified_ns;
} old_file;

typedef struct {
	const xprof_spool_name *newest; /* stays, whatever the limits */
	old_file *files;
	size_t count;
	uint64_t total_bytes;
} listing;

static const char *pattern_of(const xprof_format *format)
{
	for (size_t i = 0; i < XPROF_COUNT_OF(special_patterns); i++) {
		if (strcmp(format->name, special_patterns[i].format) == 0) {
			return special_patterns[i].pattern;
		}
	}
	return USUAL_PATTERN;
}

xprof_spool_name xprof_spool_new_name(const xprof_format *format)
{
	int64_t now_us = xprof_os_epoch_us();
	time_t seconds = (time_t) (now_us / 1000000);
	struct tm utc = {0};
	char digits[DIGITS + 1];
	xprof_spool_name name;

	php_gmtime_r(&seconds, &utc);
	snprintf(digits, sizeof(digits), "%04d%02d%02d%02d%02d%02d%06d%016" PRIx64, utc.tm_year + 1900, utc.tm_mon + 1,
		utc.tm_mday, utc.tm_hour, utc.tm_min, utc.tm_sec, (int) (now_us % 1000000), xprof_random());
	snprintf(name.text, sizeof(name.text), "%s%s", pattern_of(format), format->suffix);

	const char *digit = digits;
	for (char *place = strchr(name.text, '#'); place; place = strchr(place, '#')) {
		*place = *digit++;
	}
	return name;
}

static bool fits(const char *name, const char *pattern, const char *suffix)
{
	for (; *pattern; pattern++, name++) {
		bool is_digit = (*name >= '0' && *name <= '9') || (*name >= 'a' && *name <= 'f');

		if (*pattern == '#' ? !is_digit : *name != *pattern) {
			return false;
		}
	}
	return strcmp(name, suffix) == 0;
}

static bool is_reserved(const char *name)
{
	for (const xprof_format *format = xprof_formats; format->name; format++) {
		if (fits(name, pattern_of(format), format->suffix)) {
			return true;
		}
	}
	return false;
}

static bool uses_default_folder(void)
{
	return !XPROF_SETTING(output_dir) || !*XPROF_SETTING(output_dir);
}

void xprof_spool_folder(xprof_buffer *folder)
{
	if (!uses_default_folder()) {
		xprof_request_absolute_path(folder, XPROF_SETTING(output_dir));
		return;
	}
	xprof_request_absolute_path(folder, php_get_temporary_directory());
	xprof_buffer_append(folder, XPROF_TEXT("/xprof-"));
	xprof_buffer_append_int(folder, xprof_folder_user());
}

/* Returns the path, which lasts until the buffer is next used, or NULL if memory ran out. An empty name gives the
 * folder. */
static const char *join(xprof_buffer *path, xprof_text folder, const char *name)
{
	path->length = 0;
	xprof_buffer_append(path, folder);
	if (*name) {
		xprof_buffer_append_char(path, DEFAULT_SLASH);
		xprof_buffer_append(path, xprof_text_of(name));
	}
	xprof_buffer_append_char(path, '\0');
	return path->failed ? NULL : path->bytes;
}

static void list_file(const xprof_folder_file *file, void *argument)
{
	listing *list = argument;

	list->total_bytes += file->bytes;
	if (strcmp(file->name, list->newest->text) == 0) {
		return;
	}
	old_file *files = xprof_array_grow(list->files, list->count, sizeof(old_file));
	if (files) {
		old_file *old = &files[list->count++];

		list->files = files;
		*old = (old_file){.bytes = file->bytes, .modified_ns = file->modified_ns};
		strlcpy(old->name.text, file->name, sizeof(old->name.text));
	}
}

static int oldest_first(const void *left, const void *right)
{
	const old_file *a = left, *b = right;

	if (a->modified_ns != b->modified_ns) {
		return a->modified_ns < b->modified_ns ? -1 : 1;
	}
	return strcmp(a->name.text, b->name.text);
}

static bool exceeds_limits(uint64_t files, uint64_t bytes)
{
	return (XPROF_SETTING(max_files) && files > (uint64_t) XPROF_SETTING(max_files))
		|| (XPROF_SETTING(max_bytes) && bytes > (uint64_t) XPROF_SETTING(max_bytes));
}

/* Workers may prune at the same time. They agree on which files are the oldest, so none removes too many. */
static void prune(xprof_text folder, const xprof_spool_name *newest)
{
	listing list = {.newest = newest};
	xprof_buffer path = {0};

	if (exceeds_limits(UINT64_MAX, UINT64_MAX) && join(&path, folder, "")) {
		xprof_folder_scan(path.bytes, is_reserved, list_file, &list);
	}
	if (list.files && exceeds_limits(list.count + 1, list.total_bytes)) {
		qsort(list.files, list.count, sizeof(old_file), oldest_first);
	}
	for (size_t i = 0; i < list.count && exceeds_limits(list.count + 1 - i, list.total_bytes); i++) {
		if (join(&path, folder, list.files[i].name.text)) {
			unlink(path.bytes);
		}
		list.total_bytes -= list.files[i].bytes;
	}
	free(list.files);
	xprof_buffer_free(&path);
}

bool xprof_spool_save(const xprof_profile *profile, const xprof_format *format, xprof_text folder,
	const xprof_spool_name *name, xprof_buffer *path, xprof_error *error)
{
	if (uses_default_folder() && join(path, folder, "")) {
		xprof_folder_make_private(path->bytes, error);
	}
	if (!join(path, folder, name->text)) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	if (xprof_failed(error) || !xprof_save(profile, format, NULL, path->bytes, error)) {
		return false;
	}
	prune(folder, name);
	return true;
}
