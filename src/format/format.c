#include "src/format/format.h"

const xprof_format xprof_formats[] = {
	{"xprof", ".xprof", 0, xprof_write_native},
	{"xhprof", ".xhprof", 0, xprof_write_xhprof},
	{NULL, NULL, 0, NULL},
};

const xprof_format *xprof_format_named(xprof_text name)
{
	for (const xprof_format *format = xprof_formats; format->name; format++) {
		if (xprof_text_equals(name, xprof_text_of(format->name))) {
			return format;
		}
	}
	return NULL;
}
