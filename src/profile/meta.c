#include "src/profile/meta.h"

const char *const xprof_ending_names[XPROF_ENDING_COUNT] = {
	[XPROF_ENDING_UNKNOWN] = "",
	[XPROF_ENDING_NORMAL] = "normal",
	[XPROF_ENDING_EXCEPTION] = "exception",
	[XPROF_ENDING_FATAL] = "fatal",
	[XPROF_ENDING_MEMORY] = "memory",
	[XPROF_ENDING_TIMEOUT] = "timeout",
	[XPROF_ENDING_SIGNAL] = "signal",
	[XPROF_ENDING_EXEC] = "exec",
	[XPROF_ENDING_ABORTED] = "aborted",
	[XPROF_ENDING_RUNNING] = "running",
};

const char *const xprof_opcache_names[XPROF_OPCACHE_COUNT] = {"", "on", "off", "full", "too_small", "too_many_files"};

const char *const xprof_request_type_names[XPROF_TYPE_COUNT] = {
	[XPROF_TYPE_UNKNOWN] = "",
	[XPROF_TYPE_WEB] = "web",
	[XPROF_TYPE_JOB] = "job",
	[XPROF_TYPE_TEST] = "test",
	[XPROF_TYPE_SCRIPT] = "script",
};

bool xprof_is_failure(xprof_ending ending, int32_t status)
{
	return status / 100 == 5 || ending == XPROF_ENDING_EXCEPTION || ending == XPROF_ENDING_FATAL
		|| ending == XPROF_ENDING_MEMORY || ending == XPROF_ENDING_TIMEOUT || ending == XPROF_ENDING_SIGNAL;
}

void xprof_meta_free(xprof_meta *meta)
{
	xprof_text_free(&meta->subject);
	xprof_text_free(&meta->host);
	xprof_text_free(&meta->php_version);
	xprof_text_free(&meta->xprof_version);
	xprof_text_free(&meta->hook);
	xprof_text_free(&meta->clock);
	xprof_text_free(&meta->root);
	xprof_text_free(&meta->pinned_by);
	xprof_map_free(&meta->labels);
	xprof_map_free(&meta->notes);
	xprof_map_free(&meta->objects);
	xprof_open_stack_free(&meta->open_stack);
	*meta = (xprof_meta){0};
}
