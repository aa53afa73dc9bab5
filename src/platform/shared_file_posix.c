#include "src/platform/shared_file.h"

#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#define OPEN_SAFELY (O_NOFOLLOW | O_NONBLOCK | O_NOCTTY | O_CLOEXEC)
#define MAX_ATTEMPTS 3
#define PERMISSIONS 07777

static void copy_access(const char *path, const char *parent)
{
	const int folder = open(path, O_RDONLY | O_DIRECTORY | OPEN_SAFELY);
	struct stat facts;

	if (folder < 0) {
		return;
	}
	if (stat(parent, &facts) == 0) {
		/* The rights of a group that it cannot be given are not for this user's group, but those of others are. */
		const bool has_group = fchown(folder, geteuid() ? (uid_t) -1 : facts.st_uid, facts.st_gid) == 0;
		const mode_t mode =
			has_group ? facts.st_mode : (facts.st_mode & ~(mode_t) S_IRWXG) | (facts.st_mode & S_IRWXO) << 3;

		fchmod(folder, (mode & PERMISSIONS) | S_IRWXU);
	}
	close(folder);
}

bool xprof_shared_folder_make(const char *path, const char *parent, xprof_error *error)
{
	struct stat facts;

	if (lstat(path, &facts) == 0) {
		return S_ISDIR(facts.st_mode) || xprof_fail(error, "it is a link or a file; remove that");
	}
	if (mkdir(path, S_IRWXU) == 0) {
		copy_access(path, parent);
		return true;
	}
	return errno == EEXIST || xprof_fail(error, "%s", strerror(errno));
}

/* Where there are no locks, no one else has one either. */
static bool lock(int file, int kind)
{
	return flock(file, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

static bool write_once(int file, const struct stat *facts, xprof_text bytes, xprof_error *error)
{
	struct rlimit limit;

	if (!S_ISREG(facts->st_mode)) {
		return xprof_fail(error, "it is not a regular file");
	}
	/* To write past `ulimit -f` raises a signal that kills the process. Half of it leaves room for other writers. */
	if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
		&& (uint64_t) facts->st_size + bytes.length > limit.rlim_cur / 2) {
		return xprof_fail(error, "%s", strerror(EFBIG));
	}
	const ssize_t count = write(file, bytes.bytes, bytes.length);

	return count == (ssize_t) bytes.length || xprof_fail(error, "%s", strerror(count < 0 ? errno : ENOSPC));
}

bool xprof_shared_file_append(const char *path, xprof_text bytes, uint64_t *size_before, xprof_error *error)
{
	for (int attempt = 1;; attempt++) {
		const int file = open(path, O_WRONLY | O_APPEND | O_CREAT | OPEN_SAFELY, S_IRUSR | S_IWUSR);
		struct stat facts = {0};

		if (file < 0) {
			return xprof_fail(error, "%s", strerror(errno));
		}
		/* Otherwise the file has been taken away since it was opened, and the path leads to a new one. */
		const bool is_locked = lock(file, LOCK_SH), is_there = fstat(file, &facts) == 0 && facts.st_nlink > 0;

		if ((is_locked && is_there) || attempt == MAX_ATTEMPTS) {
			const bool is_written = write_once(file, &facts, bytes, error);

			*size_before = (uint64_t) facts.st_size;
			close(file);
			return is_written;
		}
		close(file);
	}
}

intptr_t xprof_lock_try(const char *path, bool is_exclusive)
{
	const int file = open(path, O_RDONLY | OPEN_SAFELY);

	if (file >= 0 && !lock(file, is_exclusive ? LOCK_EX : LOCK_SH)) {
		close(file);
		return XPROF_NO_LOCK;
	}
	return file;
}

void xprof_lock_release(intptr_t lock)
{
	if (lock != XPROF_NO_LOCK) {
		close((int) lock);
	}
}

#endif
