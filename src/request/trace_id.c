#include "src/request/trace_id.h"

#include "src/request/request.h"

#define BLANKS " \t"

enum {
	VERSION,
	TRACE,
	PARENT,
	FLAGS,
	FIELDS
};

static const size_t digits_of[FIELDS] = {2, 32, 16, 2};

static bool is_zero(xprof_text field)
{
	return strspn(field.bytes, "0") == field.length;
}

xprof_text xprof_trace_id(void)
{
	const char *rest = xprof_request_variable("HTTP_TRACEPARENT");
	xprof_text fields[FIELDS];

	if (!rest) {
		return (xprof_text){0};
	}
	rest += strspn(rest, BLANKS);
	for (int i = 0; i < FIELDS; i++) {
		if ((i > 0 && *rest++ != '-') || strspn(rest, "0123456789abcdef") != digits_of[i]) {
			return (xprof_text){0};
		}
		fields[i] = (xprof_text){rest, digits_of[i]};
		rest += digits_of[i];
	}
	/* A later version may have more fields. */
	bool ends_well = !rest[strspn(rest, BLANKS)] || (*rest == '-' && !is_zero(fields[VERSION]));
	bool is_valid = ends_well && !xprof_text_equals(fields[VERSION], XPROF_TEXT("ff")) && !is_zero(fields[TRACE])
		&& !is_zero(fields[PARENT]);

	return is_valid ? fields[TRACE] : (xprof_text){0};
}
