#include "src/base/list.h"

#include "src/base/ascii.h"

static xprof_text trim(xprof_text text)
{
	return xprof_trim_end(xprof_skip_space(text));
}

bool xprof_list_next(xprof_text *list, xprof_text *item)
{
	while (list->length) {
		*item = trim(xprof_take_until(list, ','));
		if (item->length) {
			return true;
		}
	}
	return false;
}

bool xprof_list_split_pair(xprof_text item, xprof_text *key, xprof_text *value)
{
	if (!xprof_text_has(item, '=')) {
		return false;
	}
	*key = trim(xprof_take_until(&item, '='));
	*value = trim(item);
	return key->length > 0;
}

/* In php.ini a bare `off`, `no` or `false` arrives as an empty string, and `on` as 1. */
bool xprof_parse_switch(xprof_text text, bool *on)
{
	static const char *const off_then_on[] = {"0", "1", "off", "on", "no", "yes", "false", "true", ""};

	for (size_t i = 0; i < XPROF_COUNT_OF(off_then_on); i++) {
		if (xprof_text_is_any_case(text, off_then_on[i])) {
			*on = i % 2;
			return true;
		}
	}
	return false;
}
