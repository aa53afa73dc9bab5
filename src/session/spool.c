#include "src/session/spool.h"

#include "php_globals.h"
#include "php_open_temporary_file.h"
#include "src/engine/headroom.h"
#include "src/session/request.h"
#include "src/session/save.h"
#include "src/session/settings.h"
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

/* PHP remembers its first answer, but the program may yet set TMPDIR before it asks. */
static void append_temporary_folder(xprof_buffer *place)
{
	bool was_known = PG(php_sys_temp_dir) != NULL;
	xprof_headroom headroom = xprof_headroom_begin();

	xprof_request_absolute_path(place, php_get_temporary_directory());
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
		xprof_request_absolute_path(place, XPROF_SETTING(output_dir));
	}
}

/* The user is asked for only now, since a daemon may have become another one since the profile began. */
static void append_folder(xprof_buffer *out, xprof_text place)
{
	xprof_buffer_append(out, place);
	if (uses_default_folder()) {
		xprof_buffer_append(out, XPROF_TEXT("/xprof-"));
		xprof_buffer_append_int(out, xprof_folder_user());
	}
}

bool xprof_spool_save(const xprof_profile *profile, const xprof_format *format, const xprof_export *options,
	xprof_text place, const xprof_spool_name *name, xprof_buffer *path, xprof_error *error)
{
	xprof_buffer folder = {0};

	append_folder(&folder, place);
	xprof_buffer_append(path, xprof_buffer_text(&folder));
	xprof_buffer_append_char(path, DEFAULT_SLASH);
	xprof_buffer_append(path, (xprof_text){name->text, strlen(name->text) + 1});
	xprof_buffer_append_char(&folder, '\0');
	if (folder.failed || path->failed) {
		xprof_fail(error, XPROF_NO_MEMORY);
	} else if ((!uses_default_folder() || xprof_folder_make_private(folder.bytes, error))
		&& xprof_save(profile, format, options, path->bytes, error)) {
		xprof_prune(folder.bytes, is_reserved, name->text);
	}
	xprof_buffer_free(&folder);
	return !xprof_failed(error);
}
