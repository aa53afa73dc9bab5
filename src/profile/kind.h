/* What a frame stands for. It is set where the frame is made, and never read from a name: a class may be called sql. */

#ifndef XPROF_PROFILE_KIND_H
#define XPROF_PROFILE_KIND_H

#include <stdbool.h>

typedef enum {
	XPROF_KIND_FUNCTION, /* written in PHP: a function, a method or a closure */
	XPROF_KIND_BUILTIN,
	XPROF_KIND_MAIN,
	XPROF_KIND_FILE, /* run_init::, the top level of a file */
	XPROF_KIND_LOAD, /* load::, compiling a file or fetching it from opcache */
	XPROF_KIND_EVAL,
	XPROF_KIND_GC, /* from here to XPROF_KIND_EVENT: the named frames */
	XPROF_KIND_SQL,
	XPROF_KIND_HTTP,
	XPROF_KIND_REDIS,
	XPROF_KIND_MEMCACHED,
	XPROF_KIND_WAIT, /* for a connection, a process, mail or the session */
	XPROF_KIND_VIEW, /* a template */
	XPROF_KIND_HOOK,
	XPROF_KIND_EVENT,
	XPROF_KIND_LIMIT, /* {max_depth} and {max_memory} */
	XPROF_KIND_COUNT
} xprof_kind;

/* As files and PHP code spell them. */
extern const char *const xprof_kind_names[XPROF_KIND_COUNT];

/* Whether the frame is named after what a function did, and not after code. */
static inline bool xprof_kind_is_named_frame(xprof_kind kind)
{
	return kind >= XPROF_KIND_GC && kind <= XPROF_KIND_EVENT;
}

static inline bool xprof_kind_is_statement(xprof_kind kind)
{
	return kind >= XPROF_KIND_SQL && kind <= XPROF_KIND_MEMCACHED;
}

#endif
