#include "src/request/trace_id.h"

#include "src/base/ascii.h"

#define BLANKS " \t"

/* Empty unless it has that many digits, and follows the prefix. */
static xprof_text take_field(xprof_text *rest, const char *prefix, size_t digits)
{
	const bool has_prefix = xprof_take_prefix(rest, prefix);
	const xprof_text field = xprof_take(rest, XPROF_DIGITS "abcdef", true);

	return has_prefix && field.length == digits ? field : (xprof_text){0};
}

xprof_trace_id xprof_trace_id_parse(xprof_text header)
{
	xprof_trace_id id = {0};

	xprof_take(&header, BLANKS, true);
	const xprof_text version = take_field(&header, "", 2), trace = take_field(&header, "-", sizeof(id.digits) - 1);
	const xprof_text parent = take_field(&header, "-", 16), flags = take_field(&header, "-", 2);
	/* A later version may have more fields. */
	const bool ends_well =
		!header.length || xprof_is_made_of(header, BLANKS) || (header.bytes[0] == '-' && !xprof_text_is(version, "00"));

	if (version.length && trace.length && parent.length && flags.length && ends_well && !xprof_text_is(version, "ff")
		&& !xprof_is_made_of(trace, "0") && !xprof_is_made_of(parent, "0")) {
		memcpy(id.digits, trace.bytes, trace.length);
	}
	return id;
}
