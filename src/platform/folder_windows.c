#include "src/platform/folder.h"

#ifdef _WIN32

#include <windows.h>

#include "src/base/path.h"
#include "win32/ioutil.h"

#define NOT_REGULAR (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)

/* For the caller to free, or NULL. PHP's paths are not in the code page that the narrow functions take. */
static wchar_t *wide_path(const char *folder, const char *name)
{
	xprof_buffer path = {0};
	wchar_t *wide = xprof_path_format(&path, "%s\\%s", folder, name) ? php_win32_ioutil_any_to_w(path.bytes) : NULL;
	xprof_buffer_free(&path);
	return wide;
}

int64_t xprof_folder_user(void)
{
	return 0;
}

/* It takes its access rights from the temporary folder, which is the user's own. */
bool xprof_folder_make_private(const char *path, xprof_error *error)
{
	wchar_t *wide = php_win32_ioutil_any_to_w(path);

	if (!wide) {
		return xprof_fail(error, "its folder cannot be made (the name is not valid)");
	}
	CreateDirectoryW(wide, NULL);
	DWORD attributes = GetFileAttributesW(wide);
	DWORD code = GetLastError();
	free(wide);
	if (attributes == INVALID_FILE_ATTRIBUTES) {
		return xprof_fail(error, "its folder cannot be made (error %lu)", code);
	}
	if (!(attributes & FILE_ATTRIBUTE_DIRECTORY) || (attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
		return xprof_fail(error, "its folder is a link or a file; remove that, or set xprof.output_dir");
	}
	return true;
}

static xprof_folder_file describe(const char *name, const WIN32_FIND_DATAW *entry)
{
	uint64_t bytes = (uint64_t) entry->nFileSizeHigh << 32 | entry->nFileSizeLow;
	uint64_t steps = (uint64_t) entry->ftLastWriteTime.dwHighDateTime << 32 | entry->ftLastWriteTime.dwLowDateTime;

	/* A FILETIME counts steps of 100 ns since 1601. */
	return (xprof_folder_file){name, bytes, ((int64_t) steps - INT64_C(116444736000000000)) * 100};
}

xprof_folder xprof_folder_open(const char *path)
{
	return (xprof_folder){path, -1};
}

void xprof_folder_close(const xprof_folder *folder)
{
}

void xprof_folder_scan(const xprof_folder *folder, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument)
{
	WIN32_FIND_DATAW entry;
	wchar_t *pattern = wide_path(folder->path, "*");
	HANDLE search = pattern ? FindFirstFileW(pattern, &entry) : INVALID_HANDLE_VALUE;

	free(pattern);
	if (search == INVALID_HANDLE_VALUE) {
		return;
	}
	do {
		char *name = php_win32_ioutil_w_to_any(entry.cFileName);

		if (name && !(entry.dwFileAttributes & NOT_REGULAR) && wanted(name, argument)) {
			xprof_folder_file file = describe(name, &entry);

			visit(&file, argument);
		}
		free(name);
	} while (FindNextFileW(search, &entry));
	FindClose(search);
}

bool xprof_folder_remove(const xprof_folder *folder, const char *name)
{
	wchar_t *file = wide_path(folder->path, name);
	bool done = file && !(GetFileAttributesW(file) & NOT_REGULAR) && DeleteFileW(file);

	free(file);
	return done;
}

void xprof_folder_remove_if_unlocked(const xprof_folder *folder, const char *name)
{
}

#endif
