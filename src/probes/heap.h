/* Handlers on the Zend allocator, for XPROF_FLAGS_ALLOC and XPROF_FLAGS_HEAP. They are there only while recording. */

#ifndef XPROF_PROBES_HEAP_H
#define XPROF_PROBES_HEAP_H

#include "src/profile/profile.h"

/* Once, at the first request: wraps the builtins that behave differently on a heap with handlers. */
void xprof_allocator_install(void);

/* After the recorder has started, and before it is freed. */
void xprof_allocator_start(void);
void xprof_allocator_stop(void);

/* In the child of a fork: the parent's blocks become blocks from before the start. */
void xprof_allocator_forked(void);

/* On any error, since memory_limit leaves the allocator by a longjmp. */
void xprof_allocator_recover(void);

void xprof_allocator_add_notes(xprof_profile *profile);

#endif
