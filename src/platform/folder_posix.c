#include "src/platform/folder.h"

#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

int64_t xprof_folder_user(void)
{
	return geteuid();
}

bool xprof_folder_make_private(const char *path, xprof_error *error)
{
	struct stat status;

	if ((mkdir(path, S_IRWXU) != 0 && errno != EEXIST) || lstat(path, &status) != 0) {
		return xprof_fail(error, "its folder cannot be made (%s)", strerror(errno));
	}
	if (!S_ISDIR(status.st_mode)) {
		return xprof_fail(error, "its folder is a link or a file; remove that, or set xprof.output_dir");
	}
	if (status.st_uid != geteuid() || (status.st_mode & (S_IWGRP | S_IWOTH))) {
		return xprof_fail(error, "another user owns its folder or can write to it; remove it, or set xprof.output_dir");
	}
	return true;
}

static bool is_own_file(int folder, const char *name, struct stat *status)
{
	return fstatat(folder, name, status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status->st_mode)
		&& status->st_uid == geteuid();
}

void xprof_folder_scan(const char *path, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument)
{
	DIR *folder = opendir(path);
	struct stat status;

	if (!folder) {
		return;
	}
	for (const struct dirent *entry; (entry = readdir(folder));) {
		if (wanted(entry->d_name, argument) && is_own_file(dirfd(folder), entry->d_name, &status)) {
			int64_t modified_ns = (int64_t) status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;

			visit(&(xprof_folder_file){entry->d_name, (uint64_t) status.st_size, modified_ns}, argument);
		}
	}
	closedir(folder);
}

void xprof_folder_remove(const char *path, const char *name)
{
	int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
	struct stat status;

	if (folder < 0) {
		return;
	}
	if (is_own_file(folder, name, &status)) {
		unlinkat(folder, name, 0);
	}
	close(folder);
}

#endif
