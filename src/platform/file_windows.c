/* New files on Windows. */

#include "src/platform/file.h"

#ifdef _WIN32

#include <windows.h>
#include <sddl.h>

#include "win32/ioutil.h"
#include "win32/winutil.h"

/* Full access for the file's owner, and nothing inherited from the folder. */
#define OWNER_ONLY L"D:P(A;;FA;;;OW)"

static bool fail_with(xprof_error *error, DWORD code)
{
	char *message = php_win32_error_to_msg(code);

	xprof_fail(error, "%s (error %lu)", message, code);
	php_win32_error_msg_free(message);
	return false;
}

static bool fail_to_write(xprof_new_file *file, DWORD code)
{
	file->is_disk_full |= code == ERROR_DISK_FULL || code == ERROR_HANDLE_DISK_FULL;
	return fail_with(file->error, code);
}

/* For the caller to free. */
static wchar_t *widen(const char *path, xprof_error *error)
{
	wchar_t *wide = php_win32_ioutil_any_to_w(path);

	if (!wide) {
		fail_with(error, ERROR_INVALID_NAME);
	}
	return wide;
}

bool xprof_file_os_may_replace(const char *path, xprof_error *error)
{
	wchar_t *wide = widen(path, error);
	DWORD attributes = wide ? GetFileAttributesW(wide) : INVALID_FILE_ATTRIBUTES;

	free(wide);
	if (attributes == INVALID_FILE_ATTRIBUTES) {
		return !xprof_failed(error);
	}
	if (attributes & FILE_ATTRIBUTE_REPARSE_POINT) {
		return xprof_fail(error, "it is a symbolic link");
	}
	return !(attributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_DEVICE))
		|| xprof_fail(error, "it is not a regular file");
}

bool xprof_file_os_open(xprof_new_file *file)
{
	SECURITY_ATTRIBUTES security = {sizeof(security), NULL, FALSE};
	wchar_t *wide = widen(file->temporary.bytes, file->error);
	HANDLE handle = INVALID_HANDLE_VALUE;

	if (!wide) {
		return false;
	}
	if (ConvertStringSecurityDescriptorToSecurityDescriptorW(
			OWNER_ONLY, SDDL_REVISION_1, &security.lpSecurityDescriptor, NULL)) {
		handle = CreateFileW(
			wide, GENERIC_WRITE, 0, &security, CREATE_NEW, FILE_ATTRIBUTE_NORMAL | FILE_FLAG_OPEN_REPARSE_POINT, NULL);
	}
	DWORD code = GetLastError();
	LocalFree(security.lpSecurityDescriptor);
	free(wide);
	file->handle = (intptr_t) handle;
	return handle != INVALID_HANDLE_VALUE || (code != ERROR_FILE_EXISTS && fail_to_write(file, code));
}

bool xprof_file_write(xprof_new_file *file, xprof_text bytes)
{
	while (bytes.length) {
		DWORD count;

		if (!WriteFile((HANDLE) file->handle, bytes.bytes, (DWORD) MIN(bytes.length, MAXDWORD), &count, NULL)) {
			return fail_to_write(file, GetLastError());
		}
		if (!count) {
			return fail_to_write(file, ERROR_DISK_FULL);
		}
		bytes = xprof_text_skip(bytes, count);
		file->written_bytes += count;
	}
	return true;
}

void xprof_file_os_close(xprof_new_file *file)
{
	wchar_t *temporary = widen(file->temporary.bytes, file->error);
	wchar_t *path = widen(file->path.bytes, file->error);

	if (!CloseHandle((HANDLE) file->handle)) {
		fail_to_write(file, GetLastError());
	}
	if (!xprof_failed(file->error) && !MoveFileExW(temporary, path, MOVEFILE_REPLACE_EXISTING)) {
		fail_to_write(file, GetLastError());
	}
	if (xprof_failed(file->error) && temporary) {
		DeleteFileW(temporary);
	}
	free(temporary);
	free(path);
}

#endif
