#include "src/platform/folder.h"

#ifdef _WIN32

#include <windows.h>

#define NOT_REGULAR (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT)

int64_t xprof_folder_user(void)
{
	return 0;
}

/* It takes its access rights from the temporary folder, which is the user's own. */
bool xprof_folder_make_private(const char *path, xprof_error *error)
{
	CreateDirectoryA(path, NULL);

	DWORD attributes = GetFileAttributesA(path);
	if (attributes == INVALID_FILE_ATTRIBUTES) {
		return xprof_fail(error, "its folder cannot be made (error %lu)", GetLastError());
	}
	if (!(attributes & FILE_ATTRIBUTE_DIRECTORY) || (attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
		return xprof_fail(error, "its folder is a link or a file; remove that, or set xprof.output_dir");
	}
	return true;
}

void xprof_folder_scan(const char *path, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument)
{
	xprof_buffer pattern = {0};
	WIN32_FIND_DATAA entry;

	xprof_buffer_append(&pattern, xprof_text_of(path));
	xprof_buffer_append(&pattern, XPROF_TEXT("\\*\0"));
	HANDLE search = pattern.failed ? INVALID_HANDLE_VALUE : FindFirstFileA(pattern.bytes, &entry);
	xprof_buffer_free(&pattern);
	if (search == INVALID_HANDLE_VALUE) {
		return;
	}
	do {
		if (!(entry.dwFileAttributes & NOT_REGULAR) && wanted(entry.cFileName, argument)) {
			uint64_t bytes = (uint64_t) entry.nFileSizeHigh << 32 | entry.nFileSizeLow;
			uint64_t steps =
				(uint64_t) entry.ftLastWriteTime.dwHighDateTime << 32 | entry.ftLastWriteTime.dwLowDateTime;

			/* A FILETIME counts steps of 100 ns since 1601. */
			visit(&(xprof_folder_file){entry.cFileName, bytes, ((int64_t) steps - INT64_C(116444736000000000)) * 100},
				argument);
		}
	} while (FindNextFileA(search, &entry));
	FindClose(search);
}

void xprof_folder_remove(const char *path, const char *name)
{
	xprof_buffer file = {0};

	xprof_buffer_append(&file, xprof_text_of(path));
	xprof_buffer_append_char(&file, '\\');
	xprof_buffer_append(&file, (xprof_text){name, strlen(name) + 1});
	if (!file.failed && !(GetFileAttributesA(file.bytes) & NOT_REGULAR)) {
		DeleteFileA(file.bytes);
	}
	xprof_buffer_free(&file);
}

#endif
