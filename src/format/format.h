/* The formats that a profile can be written in. Each has a file of its own, and docs/formats.md describes them. */

#ifndef XPROF_FORMAT_FORMAT_H
#define XPROF_FORMAT_FORMAT_H

#include "src/base/error.h"
#include "src/format/output.h"
#include "src/profile/profile.h"

/*
 * Every format: its name, its writer, and the other fields of its xprof_format. The native one comes first. The three
 * macros differ only in how a sentence lists the names.
 */
/* clang-format off */
#define XPROF_FORMATS(FIRST, NEXT, LAST) \
	FIRST("xprof", xprof_write_native, .suffix = ".xprof") \
	NEXT("xhprof", xprof_write_xhprof, .suffix = ".xhprof", .needs_wall_time = true) \
	NEXT("pprof", xprof_write_pprof, .suffix = ".pb.gz", .options = XPROF_OPTION_METRIC) \
	NEXT("speedscope", xprof_write_speedscope, .suffix = ".speedscope.json", .options = XPROF_OPTION_METRIC) \
	NEXT("chrome", xprof_write_chrome, .suffix = ".trace.json", .needs_time_order = true) \
	NEXT("folded", xprof_write_folded, .suffix = ".folded", .options = XPROF_OPTION_METRIC | XPROF_OPTION_UNIT) \
	NEXT("callgrind", xprof_write_callgrind, .suffix = ".callgrind") \
	LAST("dot", xprof_write_dot, .suffix = ".dot", \
		.options = XPROF_OPTION_METRIC | XPROF_OPTION_NODES | XPROF_OPTION_FOCUS)
/* clang-format on */

#define XPROF_FIRST_NAME(name, ...) name
#define XPROF_NEXT_NAME(name, ...) ", " name
#define XPROF_LAST_NAME(name, ...) " or " name
#define XPROF_FORMAT_NAMES XPROF_FORMATS(XPROF_FIRST_NAME, XPROF_NEXT_NAME, XPROF_LAST_NAME)

/* The largest file that loads, both as it is stored and unpacked. */
#define XPROF_LOAD_MAX_BYTES ((size_t) 512 << 20)

#define XPROF_DOT_MAX_NODES 1000

typedef enum {
	XPROF_OPTION_METRIC = 1 << 0,
	XPROF_OPTION_UNIT = 1 << 1,
	XPROF_OPTION_NODES = 1 << 2,
	XPROF_OPTION_FOCUS = 1 << 3,
} xprof_export_option;

typedef struct {
	xprof_metric metric; /* one that the profile has */
	int64_t unit_ns;     /* what a time is counted in */
	uint32_t nodes;      /* the most functions to draw */
	uint32_t focus;      /* a function, or XPROF_NONE */
	bool gzip;           /* for xprof_save() of a new recording, whose edges follow from its tree: compress the file */
} xprof_export;

#define XPROF_EXPORT_DEFAULTS ((xprof_export){.metric = XPROF_WT, .unit_ns = 1000, .nodes = 80, .focus = XPROF_NONE})

/* It may use the Zend heap, but runs no PHP code. */
typedef void xprof_writer(xprof_output *out, const xprof_profile *profile, const xprof_export *options);

typedef struct {
	const char *name;
	const char *suffix; /* of its files, with the dot */
	uint32_t options;   /* the xprof_export_options that it heeds */
	bool needs_wall_time;
	bool needs_time_order;
	xprof_writer *write;
} xprof_format;

/* The native format comes first, and one without a name last. */
extern const xprof_format xprof_formats[];

/* NULL if there is none of this name. */
const xprof_format *xprof_format_named(xprof_text name);

/* Whether the profile has what the format shows. Ask before writing. */
bool xprof_format_check(const xprof_format *format, const xprof_profile *profile, xprof_error *error);

#define XPROF_DECLARE_WRITER(name, writer, ...) xprof_writer writer;
XPROF_FORMATS(XPROF_DECLARE_WRITER, XPROF_DECLARE_WRITER, XPROF_DECLARE_WRITER)

#endif
