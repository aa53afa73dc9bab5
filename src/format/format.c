#include "src/format/format.h"

#include "src/profile/spans.h"

#define ROW(format, writer, ...) {.name = (format), .write = (writer), __VA_ARGS__},

const xprof_format xprof_formats[] = {XPROF_FORMATS(ROW, ROW, ROW){0}};

const xprof_format *xprof_format_named(xprof_text name)
{
	for (const xprof_format *format = xprof_formats; format->name; format++) {
		if (xprof_text_is(name, format->name)) {
			return format;
		}
	}
	return NULL;
}

bool xprof_format_check(const xprof_format *format, const xprof_profile *profile, xprof_error *error)
{
	if (format->needs_wall_time && !xprof_profile_has(profile, XPROF_WT)) {
		return xprof_fail(error, "the format %s needs times, and this profile has only samples", format->name);
	}
	if (!format->needs_time_order || xprof_profile_has_time_order(profile)) {
		return true;
	}
	return xprof_fail(error, "the format %s needs a timeline, and %s", format->name,
		profile->meta.runs > 1 ? "merged runs have none; give it a single run"
							   : "this profile has none; record one with the flag timeline");
}
