/* The formats that a profile can be read from. Each has a file of its own, and is known by its content. */

#ifndef XPROF_FORMAT_IMPORT_READER_H
#define XPROF_FORMAT_IMPORT_READER_H

#include "src/format/json.h"
#include "src/profile/profile.h"

/* Each NAME has an xprof_is_NAME() and an xprof_read_NAME(). The first that recognizes a file reads it. */
#define XPROF_READERS(READER) \
	READER(xdebug) \
	READER(json) \
	READER(xhprof) \
	READER(collapsed)

#define XPROF_UNKNOWN_FORMAT \
	"it is not a native profile, an xhprof run, edges in JSON, Xdebug's profile or collapsed stacks"

/* Both get the whole file, unpacked and without a byte order mark. The reader is otherwise as xprof_load_file(). */
typedef bool xprof_format_test(xprof_text text);
typedef xprof_profile *xprof_reader(xprof_text text, bool edges_only, xprof_error *error);

#define XPROF_DECLARE_READER(name) \
	xprof_format_test xprof_is_##name; \
	xprof_reader xprof_read_##name;
XPROF_READERS(XPROF_DECLARE_READER)

static inline xprof_text xprof_skip_space(xprof_text text)
{
	while (text.length && xprof_json_is_space(text.bytes[0])) {
		text = xprof_text_skip(text, 1);
	}
	return text;
}

static inline xprof_text xprof_trim_end(xprof_text text)
{
	while (text.length && xprof_json_is_space(text.bytes[text.length - 1])) {
		text.length--;
	}
	return text;
}

/* Takes what comes before the separator, or all that is left, and steps over the separator. */
static inline xprof_text xprof_take_until(xprof_text *text, char separator)
{
	const char *found = text->length ? memchr(text->bytes, separator, text->length) : NULL;
	xprof_text taken = {text->bytes, found ? (size_t) (found - text->bytes) : text->length};

	*text = xprof_text_skip(*text, taken.length + (found != NULL));
	return taken;
}

/* The next line, without the space at its end. */
static inline xprof_text xprof_take_line(xprof_text *text)
{
	return xprof_trim_end(xprof_take_until(text, '\n'));
}

#endif
