#include "src/platform/folder.h"

#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define NS_PER_S 1000000000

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

xprof_folder xprof_folder_open(const char *path)
{
	return (xprof_folder){path, open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
}

void xprof_folder_close(const xprof_folder *folder)
{
	if (folder->descriptor >= 0) {
		close(folder->descriptor);
	}
}

static int64_t modified_ns_of(const struct stat *status)
{
	/* A file can be given any time, and 64 bits of nanoseconds span only 584 years. */
	int64_t seconds = status->st_mtim.tv_sec, latest = INT64_MAX / NS_PER_S - 1;

	return MAX(0, MIN(seconds, latest)) * NS_PER_S + status->st_mtim.tv_nsec;
}

static bool is_own_file(const xprof_folder *folder, const char *name, uid_t user, struct stat *status)
{
	return fstatat(folder->descriptor, name, status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status->st_mode)
		&& status->st_uid == user;
}

void xprof_folder_scan(const xprof_folder *folder, bool (*wanted)(const char *name, void *argument),
	void (*visit)(const xprof_folder_file *file, void *argument), void *argument)
{
	DIR *names = opendir(folder->path);
	uid_t user = geteuid();
	struct stat status;

	if (!names) {
		return;
	}
	for (const struct dirent *entry; (entry = readdir(names));) {
		if (wanted(entry->d_name, argument) && is_own_file(folder, entry->d_name, user, &status)) {
			visit(&(xprof_folder_file){entry->d_name, (uint64_t) status.st_size, modified_ns_of(&status)}, argument);
		}
	}
	closedir(names);
}

bool xprof_folder_remove(const xprof_folder *folder, const char *name)
{
	struct stat status;

	return is_own_file(folder, name, geteuid(), &status) && unlinkat(folder->descriptor, name, 0) == 0;
}

void xprof_folder_remove_if_unlocked(const xprof_folder *folder, const char *name)
{
	int file = openat(folder->descriptor, name, O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

	if (file < 0) {
		return;
	}
	if (flock(file, LOCK_EX | LOCK_NB) == 0) {
		xprof_folder_remove(folder, name);
	}
	close(file);
}

#endif
