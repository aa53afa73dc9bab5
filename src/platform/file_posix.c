/* New files on Unix-like systems. */

#include "src/platform/file.h"

#ifndef _WIN32

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with(xprof_new_file *file, int code)
{
	file->is_disk_full |= code == ENOSPC || code == EDQUOT;
	return xprof_fail(file->error, "%s", strerror(code));
}

/* A rename would follow no link, but for root it would replace /dev/null or /dev/stdout. */
bool xprof_file_os_may_replace(const char *path, xprof_error *error)
{
	struct stat facts;

	if (lstat(path, &facts) != 0 || S_ISREG(facts.st_mode)) {
		return true;
	}
	return xprof_fail(error, S_ISLNK(facts.st_mode) ? "it is a symbolic link" : "it is not a regular file");
}

/* Pruning removes temporary files that are not locked. False if a worker got to this one before it was locked. */
static bool lock(int descriptor)
{
	struct stat facts;

	if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
		/* Where there are no locks, the pruning worker gets none either. */
		return errno != EWOULDBLOCK;
	}
	return fstat(descriptor, &facts) != 0 || facts.st_nlink > 0;
}

bool xprof_file_os_open(xprof_new_file *file)
{
	int descriptor = open(file->temporary.bytes, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);

	if (descriptor < 0) {
		return errno != EEXIST && errno != EINTR && fail_with(file, errno);
	}
	if (!lock(descriptor)) {
		close(descriptor);
		return false;
	}
	file->handle = descriptor;
	return true;
}

bool xprof_file_write(xprof_new_file *file, xprof_text bytes)
{
	struct rlimit limit;

	/* To write past `ulimit -f` raises a signal that kills the process. */
	if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY
		&& file->written_bytes + bytes.length > limit.rlim_cur) {
		return fail_with(file, EFBIG);
	}
	while (bytes.length) {
		ssize_t count = write((int) file->handle, bytes.bytes, bytes.length);

		if (count > 0) {
			bytes = xprof_text_skip(bytes, (size_t) count);
			file->written_bytes += (uint64_t) count;
		} else if (count == 0 || errno != EINTR) {
			return fail_with(file, count ? errno : ENOSPC);
		}
	}
	return true;
}

void xprof_file_os_close(xprof_new_file *file)
{
	/* A copy of the descriptor holds the lock until the file has its name. */
	int copy = fcntl((int) file->handle, F_DUPFD_CLOEXEC, 0);

	/* NFS reports a full disk only now. */
	if (close((int) file->handle) != 0 && errno != EINTR) {
		fail_with(file, errno);
	}
	if (!xprof_failed(file->error) && rename(file->temporary.bytes, file->path.bytes) != 0) {
		fail_with(file, errno);
	}
	if (xprof_failed(file->error)) {
		unlink(file->temporary.bytes);
	}
	if (copy >= 0) {
		close(copy);
	}
}

#endif
