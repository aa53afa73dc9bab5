#include "src/format/load.h"

#include "src/format/gzip.h"
#include "src/format/native.h"
#include "src/format/xhgui.h"
#include "src/format/xhprof.h"
#include "src/platform/file.h"
#include "src/profile/merge.h"

#define WHAT_LOADS "it is not a native profile, an xhprof run, or edges in JSON"
#define TOO_LARGE "it is larger than the limit of %zu MiB"

/* What is read before it is known whether a file is gzipped. */
#define FIRST_READ_BYTES 4096

typedef xprof_profile *(*object_reader)(xprof_json *json);

/* Tideways can put a function called `format` or `profile` at the top, so a key alone does not decide. */
static object_reader choose_reader(xprof_json *json)
{
	const char *object = json->at;
	object_reader reader = NULL;
	bool has_profile = false, has_others = false;
	xprof_text key;

	for (xprof_json_open(json, '{'); !reader && xprof_json_next_member(json, &key);) {
		int first = xprof_json_peek(json);

		if (xprof_text_equals(key, XPROF_TEXT("format")) && first == '"') {
			xprof_text format = xprof_json_string(json);

			if (!xprof_text_equals(format, XPROF_TEXT("xprof"))) {
				xprof_fail(json->error, "its format is \"%s\", not \"xprof\"", XPROF_QUOTE(format));
			}
			reader = xprof_native_read;
		} else if (xprof_text_equals(key, XPROF_TEXT(XPROF_MAIN_NAME))
			|| (key.length && zend_memnstr(key.bytes, "==>", 3, key.bytes + key.length))) {
			reader = xprof_json_edges_read;
		} else {
			has_profile |= xprof_text_equals(key, XPROF_TEXT("profile"));
			has_others |= first != '{';
			xprof_json_skip(json);
		}
	}
	xprof_json_seek(json, object);
	if (reader || has_profile) {
		return reader ? reader : xprof_xhgui_read;
	}
	if (has_others) {
		xprof_fail(json->error, WHAT_LOADS);
	}
	return xprof_json_edges_read;
}

/* A file of JSON may hold many runs. The first is kept aside, since most hold one, which needs no copy. */
typedef struct {
	xprof_profile *first;
	xprof_merge merge;
	size_t count;
} run_list;

static void read_run(xprof_json *json, run_list *runs)
{
	xprof_error *error = json->error;

	xprof_json_peek(json);
	xprof_profile *profile = choose_reader(json)(json);
	if (!runs->count++) {
		runs->first = profile;
		return;
	}
	if (profile && (!runs->first || xprof_merge_add(&runs->merge, runs->first, error))) {
		xprof_merge_add(&runs->merge, profile, error);
	}
	xprof_profile_free(runs->first);
	xprof_profile_free(profile);
	runs->first = NULL;
	if (xprof_failed(error)) {
		xprof_error cause = *error;

		*error = (xprof_error){0};
		xprof_fail(error, "in document %zu, %s", runs->count, cause.text);
	}
}

static xprof_profile *read_json(xprof_text text, xprof_error *error)
{
	run_list runs = {0};
	xprof_json json;

	for (xprof_json_begin(&json, text, error); xprof_json_peek(&json) != XPROF_JSON_END;) {
		if (xprof_json_peek(&json) != '[') {
			read_run(&json, &runs);
			continue;
		}
		for (xprof_json_open(&json, '['); xprof_json_next_item(&json);) {
			read_run(&json, &runs);
		}
	}
	if (!runs.count) {
		xprof_fail(error, "there are no edges");
	}
	if (xprof_failed(error)) {
		xprof_profile_free(runs.first);
		runs.first = NULL;
	} else if (!runs.first) {
		runs.first = xprof_merge_finish(&runs.merge, error);
	}
	xprof_merge_free(&runs.merge);
	xprof_json_free(&json);
	return runs.first;
}

static xprof_profile *read_text(xprof_text text, xprof_error *error)
{
	size_t start = 0;

	if (xprof_text_starts_with(text, XPROF_TEXT("\xEF\xBB\xBF"))) {
		text = xprof_text_skip(text, 3);
	}
	while (start < text.length && xprof_json_is_space(text.bytes[start])) {
		start++;
	}
	if (start == text.length) {
		xprof_fail(error, "it is empty");
	} else if (text.bytes[start] == '{' || text.bytes[start] == '[') {
		return read_json(text, error);
	} else if (xprof_text_starts_with(xprof_text_skip(text, start), XPROF_TEXT("a:"))) {
		return xprof_xhprof_read(xprof_text_skip(text, start), error);
	} else if (xprof_text_starts_with(text, XPROF_TEXT("\xFF\xFE"))
		|| xprof_text_starts_with(text, XPROF_TEXT("\xFE\xFF"))) {
		xprof_fail(error, "it is in UTF-16; convert it to UTF-8");
	} else {
		xprof_fail(error, WHAT_LOADS);
	}
	return NULL;
}

/* Fills `content` up to `length` bytes. A file of more than XPROF_LOAD_MAX_BYTES fails, if that many are asked for. */
static void read_content(xprof_open_file *file, size_t length, xprof_buffer *content, xprof_error *error)
{
	if (MIN(file->expected_bytes, length) > XPROF_LOAD_MAX_BYTES) {
		xprof_fail(error, TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
		return;
	}
	if (!xprof_file_read(file, MIN(FIRST_READ_BYTES, length), content, error)) {
		return;
	}
	bool is_gzip = xprof_is_gzip(xprof_buffer_text(content));
	if (is_gzip) {
		xprof_buffer compressed = *content;

		*content = (xprof_buffer){0};
		xprof_gunzip(file, &compressed, length, content, error);
		xprof_buffer_free(&compressed);
	} else {
		xprof_file_read(file, length, content, error);
	}
	if (content->length > XPROF_LOAD_MAX_BYTES) {
		xprof_fail(error, is_gzip ? "unpacked, " TOO_LARGE : TOO_LARGE, XPROF_LOAD_MAX_BYTES >> 20);
	}
}

bool xprof_load_start(const char *path, size_t length, xprof_buffer *content, xprof_error *error)
{
	xprof_open_file file;

	if (xprof_file_open(&file, path, error)) {
		read_content(&file, length, content, error);
		xprof_file_close(&file);
	}
	xprof_buffer_trim(content);
	return !xprof_failed(error);
}

xprof_profile *xprof_load_file(const char *path, xprof_error *error)
{
	xprof_buffer content = {0};
	xprof_profile *profile = NULL;

	if (xprof_load_start(path, XPROF_LOAD_MAX_BYTES + 1, &content, error)) {
		profile = read_text(xprof_buffer_text(&content), error);
	}
	xprof_buffer_free(&content);
	return profile;
}
