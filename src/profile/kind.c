#include "src/profile/kind.h"

const char *const xprof_kind_names[XPROF_KIND_COUNT] = {
	[XPROF_KIND_FUNCTION] = "function",
	[XPROF_KIND_BUILTIN] = "builtin",
	[XPROF_KIND_MAIN] = "main",
	[XPROF_KIND_FILE] = "file",
	[XPROF_KIND_LOAD] = "load",
	[XPROF_KIND_EVAL] = "eval",
	[XPROF_KIND_GC] = "gc",
	[XPROF_KIND_SQL] = "sql",
	[XPROF_KIND_HTTP] = "http",
	[XPROF_KIND_REDIS] = "redis",
	[XPROF_KIND_MEMCACHED] = "memcached",
	[XPROF_KIND_WAIT] = "wait",
	[XPROF_KIND_VIEW] = "view",
	[XPROF_KIND_HOOK] = "hook",
	[XPROF_KIND_EVENT] = "event",
	[XPROF_KIND_LIMIT] = "limit",
};
