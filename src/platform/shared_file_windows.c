/* The modes of sharing do the work of locks here: a file that a writer has open cannot be renamed. */

#include "src/base/path.h"
#include "src/platform/shared_file.h"

#ifdef _WIN32

#include <windows.h>

#include "src/platform/folder.h"
#include "win32/ioutil.h"

#define MAX_ATTEMPTS 3

static HANDLE open_file(const char *path, DWORD access, DWORD sharing, DWORD disposition)
{
	wchar_t *wide = php_win32_ioutil_any_to_w(path);
	HANDLE file = wide ? CreateFileW(wide, access, sharing, NULL, disposition, FILE_FLAG_OPEN_REPARSE_POINT, NULL)
					   : INVALID_HANDLE_VALUE;

	free(wide);
	return file;
}

/* A new folder takes its parent's access rights. */
bool xprof_shared_folder_make(const char *path, const char *parent, xprof_error *error)
{
	return xprof_folder_make_private(path, error);
}

bool xprof_shared_file_append(const char *path, xprof_text bytes, uint64_t *size_before, xprof_error *error)
{
	HANDLE file = INVALID_HANDLE_VALUE;
	LARGE_INTEGER size = {0};
	DWORD count = 0;

	for (int attempt = 0; attempt < MAX_ATTEMPTS && file == INVALID_HANDLE_VALUE; attempt++) {
		file =
			open_file(path, FILE_APPEND_DATA | FILE_READ_ATTRIBUTES, FILE_SHARE_READ | FILE_SHARE_WRITE, OPEN_ALWAYS);
	}
	if (file == INVALID_HANDLE_VALUE) {
		return xprof_fail(error, "it cannot be opened");
	}
	if (!GetFileSizeEx(file, &size) || !WriteFile(file, bytes.bytes, (DWORD) bytes.length, &count, NULL)) {
		xprof_fail(error, "error %lu", GetLastError());
	}
	CloseHandle(file);
	*size_before = (uint64_t) size.QuadPart;
	return count == bytes.length;
}

/* A folder is locked by way of a file in it. */
intptr_t xprof_lock_try(const char *path, bool is_exclusive)
{
	HANDLE file = open_file(path, GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_DELETE, OPEN_EXISTING);
	xprof_buffer inside = {0};

	if (file == INVALID_HANDLE_VALUE && xprof_path_format(&inside, "%s\\lock", path)) {
		file = open_file(inside.bytes, GENERIC_READ, is_exclusive ? 0 : FILE_SHARE_READ, OPEN_ALWAYS);
	}
	xprof_buffer_free(&inside);
	return (intptr_t) file;
}

void xprof_lock_release(intptr_t lock)
{
	if (lock != XPROF_NO_LOCK) {
		CloseHandle((HANDLE) lock);
	}
}

#endif
