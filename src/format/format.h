/* The formats that a profile can be written in. Each has a file of its own, and docs/formats.md describes them. */

#ifndef XPROF_FORMAT_FORMAT_H
#define XPROF_FORMAT_FORMAT_H

#include "src/format/output.h"
#include "src/profile/profile.h"

#define XPROF_FORMAT_NAMES "xprof, xhprof, pprof, speedscope, folded, callgrind or dot"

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
	bool gzip;           /* for xprof_save(): compress the file, at the fastest level */
} xprof_export;

#define XPROF_EXPORT_DEFAULTS ((xprof_export){.metric = XPROF_WT, .unit_ns = 1000, .nodes = 80, .focus = XPROF_NONE})

/* It may use the Zend heap, but runs no PHP code. */
typedef void xprof_writer(xprof_output *out, const xprof_profile *profile, const xprof_export *options);

typedef struct {
	const char *name;
	const char *suffix; /* of its files, with the dot */
	uint32_t options;   /* the xprof_export_options that it heeds */
	xprof_writer *write;
} xprof_format;

/* The native format comes first, and one without a name last. */
extern const xprof_format xprof_formats[];

/* NULL if there is none of this name. */
const xprof_format *xprof_format_named(xprof_text name);

xprof_writer xprof_write_native;
xprof_writer xprof_write_xhprof;
xprof_writer xprof_write_pprof;
xprof_writer xprof_write_speedscope;
xprof_writer xprof_write_folded;
xprof_writer xprof_write_callgrind;
xprof_writer xprof_write_dot;

#endif
