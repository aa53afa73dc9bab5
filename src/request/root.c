#include "src/request/root.h"

#include "SAPI.h"
#include "src/base/path.h"
#include "src/base/settings.h"
#include "src/request/sapi.h"

#define CURRENT "current"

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

static size_t name_start(const char *path, size_t length)
{
	while (length > 0 && !IS_SLASH(path[length - 1])) {
		length--;
	}
	return length;
}

static xprof_text last_name(const char *path, size_t length)
{
	return xprof_text_skip((xprof_text){path, length}, name_start(path, length));
}

/* The name of the target of the last link in `given`, if that is the root, or the link is called `current`. */
static xprof_text release_by_path(const char *given, xprof_text root, char *path)
{
	if (!resolve(given, path)) {
		return (xprof_text){0};
	}
	size_t link = strlen(given), target = strlen(path);

	while (link && IS_SLASH(given[link - 1])) {
		link--;
	}
	while (link && target && xprof_text_equals(last_name(given, link), last_name(path, target))) {
		link = parent_length(given, link);
		target = parent_length(path, target);
	}
	const xprof_text name = last_name(given, link);
	const bool is_link =
		name.length && !xprof_text_equals(name, XPROF_TEXT(".")) && !xprof_text_equals(name, XPROF_TEXT(".."));

	return is_link && xprof_text_starts_with(root, (xprof_text){path, target})
			&& (target == root.length || xprof_text_equals(name, XPROF_TEXT(CURRENT)))
		? last_name(path, target)
		: (xprof_text){0};
}

/* nginx's $realpath_root and a working directory hide the link, which deploy tools put beside the releases' folder. */
static xprof_text release_by_layout(xprof_text root, char *path)
{
	const size_t releases = parent_length(root.bytes, root.length);
	xprof_buffer link = {0};

	xprof_buffer_append(&link, (xprof_text){root.bytes, parent_length(root.bytes, releases)});
	xprof_buffer_append(&link, XPROF_TEXT("/" CURRENT "\0"));

	const bool is_release = !link.failed && resolve(link.bytes, path) && strcmp(link.bytes, path) != 0
		&& xprof_text_equals((xprof_text){path, parent_length(path, strlen(path))}, (xprof_text){root.bytes, releases});
	xprof_buffer_free(&link);
	return is_release ? last_name(root.bytes, root.length) : (xprof_text){0};
}

static xprof_text find_release(xprof_text root, char *path)
{
	const char *setting = XPROF_SETTING(root);
	const sapi_request_info *info = &SG(request_info);
	/* The command line resolves its script's path. */
	const char *script = xprof_sapi_is_command() && info->argc > 0 ? info->argv[0] : info->path_translated;
	xprof_text name = xprof_text_of(XPROF_SETTING(release));

	if (!name.length && root.length) {
		name = release_by_path(setting && *setting ? setting : script, root, path);
	}
	return name.length || !root.length ? name : release_by_layout(root, path);
}

void xprof_root_find(xprof_buffer *root, xprof_buffer *release)
{
	/* Not on the stack, which may be a small fiber's. */
	char *path = malloc(MAXPATHLEN);
	int saved_errno = errno;

	if (path) {
		root->length = find_root(root, path) ? root->length : 0;
		xprof_buffer_append(release, find_release(xprof_buffer_text(root), path));
	}
	root->failed |= !path;
	errno = saved_errno;
	free(path);
}
