#include "src/platform/safe_reader.h"

#ifdef _WIN32

#include <windows.h>

bool xprof_safe_reader_open(xprof_safe_reader *reader)
{
	return true;
}

void xprof_safe_reader_close(xprof_safe_reader *reader)
{
}

bool xprof_safe_read(const xprof_safe_reader *reader, void *copy, const void *address, size_t bytes)
{
	return ReadProcessMemory(GetCurrentProcess(), address, copy, bytes, NULL);
}

#else

#include "src/platform/descriptor.h"

bool xprof_safe_reader_open(xprof_safe_reader *reader)
{
	bool works = reader->is_open = pipe(reader->pipe) == 0;

	for (int end = 0; reader->is_open && end < 2; end++) {
		reader->pipe[end] = xprof_descriptor_move_up(reader->pipe[end]);
		works &= fcntl(reader->pipe[end], F_SETFL, O_NONBLOCK) == 0;
	}
	return works;
}

void xprof_safe_reader_close(xprof_safe_reader *reader)
{
	if (reader->is_open) {
		close(reader->pipe[0]);
		close(reader->pipe[1]);
	}
	reader->is_open = false;
}

bool xprof_safe_read(const xprof_safe_reader *reader, void *copy, const void *address, size_t bytes)
{
	const ssize_t written = write(reader->pipe[1], address, bytes);

	return written > 0 && read(reader->pipe[0], copy, (size_t) written) == (ssize_t) bytes;
}

#endif
