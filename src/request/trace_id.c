#include "src/request/trace_id.h"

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

xprof_trace_id xprof_trace_id_parse(const char *header)
{
	const char *rest = header;
	xprof_trace_id id = {0};
	xprof_text fields[FIELDS];

	if (!rest) {
		return id;
	}
	rest += strspn(rest, BLANKS);
	for (int i = 0; i < FIELDS; i++) {
		if ((i > 0 && *rest++ != '-') || strspn(rest, "0123456789abcdef") != digits_of[i]) {
			return id;
		}
		fields[i] = (xprof_text){rest, digits_of[i]};
		rest += digits_of[i];
	}
	/* A later version may have more fields. */
	bool ends_well = !rest[strspn(rest, BLANKS)] || (*rest == '-' && !is_zero(fields[VERSION]));
	bool is_valid = ends_well && !xprof_text_equals(fields[VERSION], XPROF_TEXT("ff")) && !is_zero(fields[TRACE])
		&& !is_zero(fields[PARENT]);

	if (is_valid) {
		memcpy(id.digits, fields[TRACE].bytes, fields[TRACE].length);
	}
	return id;
}
