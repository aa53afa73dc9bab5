/* File descriptors that xprof keeps open while the program runs. Not for Windows. */

#ifndef XPROF_PLATFORM_DESCRIPTOR_H
#define XPROF_PLATFORM_DESCRIPTOR_H

#include <fcntl.h>
#include <unistd.h>

/* A daemon closes its standard streams, and expects the next files that it opens to take their numbers. */
#define XPROF_LOWEST_DESCRIPTOR 10

/* Replaces the descriptor by one that is out of the program's way, and that exec() closes. -1 on failure. */
static inline int xprof_descriptor_move_up(int descriptor)
{
	const int moved = descriptor < 0 ? -1 : fcntl(descriptor, F_DUPFD_CLOEXEC, XPROF_LOWEST_DESCRIPTOR);

	if (descriptor >= 0) {
		close(descriptor);
	}
	return moved;
}

#endif
