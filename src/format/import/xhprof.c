/* xhprof's saved runs: the edge array as serialize() writes it. Objects are never read. */

#include "src/format/import/edges.h"
#include "src/format/import/reader.h"
#include "src/format/number.h"

/* After a failure every step does nothing. */
typedef struct {
	xprof_text rest;
	size_t length; /* of the whole */
	xprof_error *error;
} reader;

static void refuse(reader *in)
{
	if (!in->rest.length) {
		xprof_fail(in->error, "it is cut off");
	} else {
		xprof_fail(
			in->error, "expected a serialized array, string or number at byte %zu", in->length - in->rest.length);
	}
}

static bool accept_byte(reader *in, char byte)
{
	bool found = !xprof_failed(in->error) && in->rest.length && in->rest.bytes[0] == byte;

	in->rest = xprof_text_skip(in->rest, found);
	return found;
}

static void expect(reader *in, const char *bytes)
{
	for (; *bytes; bytes++) {
		if (!accept_byte(in, *bytes)) {
			refuse(in);
		}
	}
}

/* Takes `count` bytes, if there are that many. */
static xprof_text take(reader *in, size_t count)
{
	xprof_text taken = {in->rest.bytes, MIN(count, in->rest.length)};

	in->rest = xprof_text_skip(in->rest, taken.length);
	if (taken.length < count) {
		refuse(in);
	}
	return taken;
}

/* The text between a colon and `last`. */
static xprof_text read_field(reader *in, const char *last)
{
	expect(in, ":");
	const char *end = xprof_failed(in->error) ? NULL : memchr(in->rest.bytes, *last, in->rest.length);
	xprof_text field = take(in, end ? (size_t) (end - in->rest.bytes) : in->rest.length);
	expect(in, last);
	return field;
}

static size_t read_size(reader *in)
{
	int64_t size = 0;

	if (!xprof_number_parse(read_field(in, ":"), 1, &size) || size < 0 || size > INT32_MAX) {
		refuse(in);
		return 0;
	}
	return (size_t) size;
}

static xprof_text read_scalar(reader *in)
{
	if (accept_byte(in, 'i') || accept_byte(in, 'd')) {
		return read_field(in, ";");
	}
	expect(in, "s");
	size_t length = read_size(in);
	expect(in, "\"");
	xprof_text string = take(in, length);
	expect(in, "\";");
	return string;
}

/* Returns the number of entries. */
static size_t open_array(reader *in)
{
	expect(in, "a");
	size_t count = read_size(in);
	expect(in, "{");
	return count;
}

static void read_edge(reader *in, xprof_import *import)
{
	xprof_import_edge_begin(import, read_scalar(in));
	if (in->rest.length && in->rest.bytes[0] != 'a') {
		xprof_import_refuse_edge(import);
	}
	for (size_t count = open_array(in); count && !xprof_failed(in->error); count--) {
		xprof_text key = read_scalar(in);

		xprof_import_figure(import, key, read_scalar(in));
	}
	expect(in, "}");
	xprof_import_edge_end(import);
}

bool xprof_is_xhprof(xprof_text text)
{
	return xprof_text_starts_with(xprof_skip_space(text), XPROF_TEXT("a:"));
}

xprof_profile *xprof_read_xhprof(xprof_text text, bool edges_only, xprof_error *error)
{
	text = xprof_skip_space(text);

	reader in = {text, text.length, error};
	xprof_import import;

	xprof_import_begin(&import, error);
	for (size_t count = open_array(&in); count && !xprof_failed(error); count--) {
		read_edge(&in, &import);
	}
	expect(&in, "}");
	in.rest = xprof_skip_space(in.rest);
	if (in.rest.length) {
		xprof_fail(error, "more follows the serialized array, at byte %zu", in.length - in.rest.length);
	}
	return xprof_import_finish(&import);
}
