/* The values of the xprof.* settings. src/php/settings.c parses them. */

#ifndef XPROF_BASE_SETTINGS_H
#define XPROF_BASE_SETTINGS_H

#include "php_xprof.h"

typedef enum {
	XPROF_CLOCK_AUTO,
	XPROF_CLOCK_TSC,
	XPROF_CLOCK_MONOTONIC,
} xprof_clock_setting;

typedef enum {
	XPROF_SWITCH_OFF,
	XPROF_SWITCH_ON,
	XPROF_SWITCH_AUTO,
} xprof_switch_setting;

/* The strings are PHP's, and last until the setting changes. */
ZEND_BEGIN_MODULE_GLOBALS(xprof)
	int64_t hook;    /* xprof_hook_kind */
	int64_t clock;   /* xprof_clock_setting */
	int64_t pin_cpu; /* xprof_switch_setting */
	char *root;
	char *release;
	char *frames;
	int64_t max_nodes;
	int64_t max_depth;
	int64_t max_memory;
	int64_t interval_us;
	int64_t xhprof_compat;
	int64_t attach;

	/* For automatic profiles. */
	int64_t auto_start;
	int64_t flags; /* xprof_flags */
	char *ignored_functions;
	char *labels;
	int64_t request_rate;
	int64_t min_duration_ms;
	int64_t keep_rate;
	int64_t keep_failed;
	char *output_dir;
	char *output_file;
	int64_t output_format; /* an index into xprof_formats */
	int64_t compress;
	int64_t max_files;
	int64_t max_bytes;
	int64_t counters_days;
	char *trigger_key;
ZEND_END_MODULE_GLOBALS(xprof)

ZEND_EXTERN_MODULE_GLOBALS(xprof)

#define XPROF_SETTING(name) ZEND_MODULE_GLOBALS_ACCESSOR(xprof, name)

#endif
