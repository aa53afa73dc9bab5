#include "src/spool/counter_files.h"

#include "main/php_scandir.h"
#include "src/base/ascii.h"
#include "src/base/path.h"
#include "src/platform/file.h"

/* Keeps a period's microseconds within 63 bits. */
#define MAX_DIGITS 9

static const char *const suffixes[XPROF_COUNTER_FILE_KINDS] = {".sums", ".sealed", ".log"};

const char *xprof_counter_file_path(xprof_buffer *path, const char *folder, xprof_counter_file file)
{
	path->length = 0;
	return xprof_path_format(
		path, "%s%c%" PRId64 "-%" PRId64 "%s", folder, DEFAULT_SLASH, file.period, file.number, suffixes[file.kind]);
}

static bool take_number(xprof_text *name, int64_t *number)
{
	const xprof_text digits = xprof_take(name, XPROF_DIGITS, true);

	return xprof_parse_digits(digits, number) && digits.length <= MAX_DIGITS
		&& (digits.length == 1 || *digits.bytes != '0');
}

static bool parse_name(xprof_text name, xprof_counter_file *file)
{
	const bool has_numbers =
		take_number(&name, &file->period) && xprof_take_prefix(&name, "-") && take_number(&name, &file->number);

	file->kind = xprof_text_position(name, suffixes, XPROF_COUNTER_FILE_KINDS);
	return has_numbers && file->kind < XPROF_COUNTER_FILE_KINDS;
}

static int compare(const void *first, const void *second)
{
	const xprof_counter_file *a = first, *b = second;

	if (a->period != b->period) {
		return XPROF_COMPARE(a->period, b->period);
	}
	return a->kind != b->kind ? XPROF_COMPARE(a->kind, b->kind) : XPROF_COMPARE(a->number, b->number);
}

static void mark_replaced(xprof_counter_file *files, size_t count)
{
	xprof_counter_file *sums = NULL;

	for (xprof_counter_file *file = files; file < files + count; file++) {
		sums = sums && sums->period == file->period ? sums : NULL;
		if (file->kind == XPROF_COUNTER_SUMS_FILE) {
			if (sums) {
				sums->is_replaced = true;
			}
			sums = file;
		} else if (file->kind == XPROF_COUNTER_SEALED) {
			file->is_replaced = sums && file->number <= sums->number;
		}
	}
}

xprof_counter_file *xprof_counter_files_list(const char *folder, size_t *count, xprof_error *error)
{
	struct dirent **names = NULL;
	const int name_count = php_scandir(folder, &names, NULL, NULL);

	if (name_count < 0) {
		xprof_fail(error, "%s", strerror(errno));
		return NULL;
	}
	xprof_counter_file *files = calloc((size_t) name_count + 1, sizeof(xprof_counter_file));

	*count = 0;
	for (int i = 0; i < name_count; i++) {
		*count += files && parse_name(xprof_text_of(names[i]->d_name), &files[*count]);
		free(names[i]);
	}
	free((void *) names);
	if (!files) {
		xprof_fail(error, XPROF_NO_MEMORY);
		return NULL;
	}
	qsort(files, *count, sizeof(xprof_counter_file), compare);
	mark_replaced(files, *count);
	return files;
}

bool xprof_counter_file_read(const char *folder, xprof_counter_file file, xprof_buffer *content, xprof_error *error)
{
	xprof_buffer path = {0};
	xprof_open_file opened;
	zend_stat_t facts;

	content->length = 0;
	if (!xprof_counter_file_path(&path, folder, file)) {
		xprof_fail(error, XPROF_NO_MEMORY);
	} else if (php_sys_lstat(path.bytes, &facts) == 0 && S_ISREG(facts.st_mode)
		&& xprof_file_open(&opened, path.bytes, error)) {
		xprof_file_read(&opened, SIZE_MAX, content, error);
		xprof_file_close(&opened);
	}
	xprof_buffer_free(&path);
	return !xprof_failed(error);
}

void xprof_counter_expire(xprof_counter *counter)
{
	counter->names[XPROF_COUNTER_RELEASE] = counter->names[XPROF_COUNTER_HOST] = (xprof_text){0};
}
