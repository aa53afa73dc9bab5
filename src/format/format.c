#include "src/format/format.h"

const xprof_format xprof_formats[] = {
	{"xprof", ".xprof", 0, xprof_write_native},
	{"xhprof", ".xhprof", 0, xprof_write_xhprof},
	{"pprof", ".pb.gz", XPROF_OPTION_METRIC, xprof_write_pprof},
	{"speedscope", ".speedscope.json", XPROF_OPTION_METRIC, xprof_write_speedscope},
	{"folded", ".folded", XPROF_OPTION_METRIC | XPROF_OPTION_UNIT, xprof_write_folded},
	{"callgrind", ".callgrind", 0, xprof_write_callgrind},
	{"dot", ".dot", XPROF_OPTION_METRIC | XPROF_OPTION_NODES | XPROF_OPTION_FOCUS, xprof_write_dot},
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
