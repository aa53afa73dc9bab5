#include "src/base/list.h"

static bool is_space(char byte)
{
	return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

static xprof_text trim(xprof_text text)
{
	while (text.length && is_space(text.bytes[text.length - 1])) {
		text.length--;
	}
	while (text.length && is_space(text.bytes[0])) {
		text = xprof_text_skip(text, 1);
	}
	return text;
}

/* Takes what comes before the separator, and the separator, off the text. */
static xprof_text take(xprof_text *text, char separator)
{
	const char *end = memchr(text->bytes, separator, text->length);
	xprof_text taken = {text->bytes, end ? (size_t) (end - text->bytes) : text->length};

	*text = xprof_text_skip(*text, taken.length + (end != NULL));
	return trim(taken);
}

bool xprof_list_next(xprof_text *list, xprof_text *item)
{
	while (list->length) {
		*item = take(list, ',');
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
	*key = take(&item, '=');
	*value = trim(item);
	return key->length > 0;
}

/* In php.ini a bare `off`, `no` or `false` arrives as an empty string, and `on` as 1. */
bool xprof_parse_switch(xprof_text text, bool *on)
{
	static const char *const off_then_on[] = {"0", "1", "off", "on", "no", "yes", "false", "true", ""};

	for (size_t i = 0; i < XPROF_COUNT_OF(off_then_on); i++) {
		if (zend_binary_strcasecmp(text.bytes, text.length, off_then_on[i], strlen(off_then_on[i])) == 0) {
			*on = i % 2;
			return true;
		}
	}
	return false;
}
