#include "src/platform/file.h"

#include <fcntl.h>

#include "src/base/ascii.h"
#include "src/base/path.h"
#include "src/platform/random.h"

#define MAX_ATTEMPTS 100

/* Between the two is a random number. Earlier versions had two decimal numbers with a hyphen. */
#define TEMPORARY_PREFIX ".xprof-"
#define TEMPORARY_SUFFIX ".tmp"

#ifndef O_BINARY
#define O_BINARY 0
#endif

/* In a threaded PHP the working directory is the request's, and the system does not know it. */
static void append_absolute(xprof_buffer *out, const char *path)
{
#ifdef ZTS
	char folder[MAXPATHLEN];

	if (*path && !IS_SLASH(*path) && !IS_ABSOLUTE_PATH(path, strlen(path)) && VCWD_GETCWD(folder, sizeof(folder))) {
		xprof_path_format(out, "%s%c", folder, DEFAULT_SLASH);
	}
#endif
	xprof_path_format(out, "%s", path);
}

/* It does not hold the file's own name, which may be as long as a name can be. */
static void name_temporary(xprof_new_file *file)
{
	size_t folder_length = file->path.length;

	while (folder_length && !IS_SLASH(file->path.bytes[folder_length - 1])) {
		folder_length--;
	}
	file->temporary.length = 0;
	xprof_buffer_append(&file->temporary, (xprof_text){file->path.bytes, folder_length});
	xprof_path_format(&file->temporary, TEMPORARY_PREFIX "%016" PRIx64 TEMPORARY_SUFFIX, xprof_random());
}

static bool is_temporary_with(const char *name, const char *characters)
{
	xprof_text rest = xprof_text_of(name);
	const bool has_prefix = xprof_take_prefix(&rest, TEMPORARY_PREFIX);

	xprof_take(&rest, characters, true);
	return has_prefix && xprof_text_is(rest, TEMPORARY_SUFFIX);
}

bool xprof_file_is_temporary(const char *name)
{
	return is_temporary_with(name, XPROF_SMALL_HEX_DIGITS "-");
}

bool xprof_file_is_locked_by_writer(const char *name)
{
	return is_temporary_with(name, XPROF_SMALL_HEX_DIGITS);
}

static bool forget(xprof_new_file *file)
{
	xprof_buffer_free(&file->path);
	xprof_buffer_free(&file->temporary);
	return !xprof_failed(file->error);
}

bool xprof_file_create(xprof_new_file *file, const char *path, xprof_error *error)
{
	*file = (xprof_new_file){.error = error};
	append_absolute(&file->path, path);
	for (int attempt = 0; !xprof_failed(error); attempt++) {
		name_temporary(file);
		if (file->path.failed || file->temporary.failed) {
			xprof_fail(error, XPROF_NO_MEMORY);
		} else if (attempt == MAX_ATTEMPTS) {
			xprof_fail(error, "every temporary name beside it is taken");
		} else if (xprof_file_os_may_replace(file->path.bytes, error) && xprof_file_os_open(file)) {
			return true;
		}
	}
	return forget(file);
}

bool xprof_file_finish(xprof_new_file *file)
{
	xprof_file_os_close(file);
	return forget(file);
}

bool xprof_file_open(xprof_open_file *file, const char *path, xprof_error *error)
{
	zend_stat_t facts;

	file->descriptor = VCWD_OPEN(path, O_RDONLY | O_BINARY);
	if (file->descriptor < 0) {
		return xprof_fail(error, "%s", strerror(errno));
	}
	file->expected_bytes = zend_fstat(file->descriptor, &facts) == 0 ? (uint64_t) facts.st_size : 0;
	return true;
}

bool xprof_file_read(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error)
{
	while (content->length < length) {
		/* One byte more than the file is expected to have, so that finding its end needs no more room. */
		size_t expected_length = (size_t) MIN(file->expected_bytes + 1, length);

		if (!xprof_buffer_reserve(content, MAX(expected_length, content->length + 1) - content->length)) {
			return xprof_fail(error, XPROF_NO_MEMORY);
		}
		ssize_t count =
			read(file->descriptor, content->bytes + content->length, MIN(content->capacity, length) - content->length);
		if (count == 0) {
			break;
		}
		if (count < 0 && errno != EINTR) {
			return xprof_fail(error, "%s", strerror(errno));
		}
		content->length += (size_t) MAX(count, 0);
	}
	return true;
}

void xprof_file_close(xprof_open_file *file)
{
	close(file->descriptor);
}
