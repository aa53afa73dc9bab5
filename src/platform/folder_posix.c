#include "src/platform/folder.h"

#ifndef _WIN32

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

#define NS_PER_S 1000000000
#define LOCK_RETRY_US 100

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

bool xprof_folder_lock(const xprof_folder *folder, int wait_us)
{
	for (; flock(folder->descriptor, LOCK_EX | LOCK_NB) != 0; wait_us -= LOCK_RETRY_US) {
		if (errno != EWOULDBLOCK || wait_us <= 0) {
			return false;
		}
		nanosleep(&(struct timespec){.tv_nsec = LOCK_RETRY_US * 1000L}, NULL);
	}
	return true;
}

void xprof_folder_unlock(const xprof_folder *folder)
{
	flock(folder->descriptor, LOCK_UN);
}

bool xprof_folder_get_status(const xprof_folder *folder, xprof_folder_status *status)
{
	const uint64_t odd_multiplier = UINT64_C(0x9E3779B97F4A7C15);
	struct stat facts;

	if (fstat(folder->descriptor, &facts) != 0) {
		return false;
	}
	*status = (xprof_folder_status){
		.identity = ((uint64_t) facts.st_dev * odd_multiplier + facts.st_uid) * odd_multiplier + facts.st_ino,
		.modified_ns = modified_ns_of(&facts),
		.is_own = facts.st_uid == geteuid(),
	};
	return true;
}

bool xprof_folder_set_time(const xprof_folder *folder, int64_t modified_ns)
{
	struct timespec times[] = {
		{.tv_nsec = UTIME_OMIT},
		{.tv_sec = (time_t) (modified_ns / NS_PER_S), .tv_nsec = (long) (modified_ns % NS_PER_S)},
	};

	return futimens(folder->descriptor, times) == 0;
}

#endif
