#include "src/request/root.h"

#include "SAPI.h"
#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/request/sapi.h"

/* The engine knows files by their real paths, so the root has to be one too. */
static bool resolve(const char *path, char *resolved)
{
	return path && *path && VCWD_REALPATH(path, resolved) != NULL;
}

static size_t parent_length(const char *path, size_t length)
{
	while (length > 0 && !IS_SLASH(path[--length])) {
	}
	return length;
}

/* The length of the nearest folder, at or above the first `length` bytes, that holds vendor/; 0 if none does. */
static size_t find_project(const char *path, size_t length)
{
	xprof_buffer vendor = {0};
	zend_stat_t status;

	for (; length > 0; length = parent_length(path, length)) {
		vendor.length = 0;
		xprof_buffer_append(&vendor, (xprof_text){path, length});
		xprof_buffer_append(&vendor, XPROF_TEXT("/vendor\0"));
		if (!vendor.failed && VCWD_STAT(vendor.bytes, &status) == 0 && S_ISDIR(status.st_mode)) {
			break;
		}
	}
	xprof_buffer_free(&vendor);
	return length;
}

static bool find_root(xprof_buffer *root, char *path)
{
	const char *setting = XPROF_SETTING(root);

	if (setting && *setting) {
		setting = resolve(setting, path) ? path : setting;
		return xprof_path_append_folder(root, setting, strlen(setting));
	}

	/* Code from -r or standard input has no script; it stands in the working directory. */
	bool has_script = resolve(SG(request_info).path_translated, path);
	if (!has_script && !VCWD_GETCWD(path, MAXPATHLEN)) {
		return false;
	}
	size_t folder_length = has_script ? parent_length(path, strlen(path)) : strlen(path);
	size_t project_length = find_project(path, folder_length);
	bool found = xprof_path_append_folder(root, path, project_length ? project_length : folder_length);

	if (!project_length && !xprof_sapi_is_command() && resolve(xprof_sapi_variable("DOCUMENT_ROOT"), path)) {
		root->length = 0;
		return xprof_path_append_folder(root, path, strlen(path));
	}
	return found;
}

bool xprof_root_find(xprof_buffer *root)
{
	/* Not on the stack, which may be a small fiber's. */
	char *path = malloc(MAXPATHLEN);
	int saved_errno = errno;
	bool found = path && find_root(root, path);

	root->failed |= !path;
	errno = saved_errno;
	free(path);
	return found;
}
