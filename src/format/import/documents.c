/* A file of JSON: one document or many, each a native profile, an array of edges, or a run for XHGui or Buggregator. */

#include "src/format/import/reader.h"
#include "src/format/native/native.h"
#include "src/profile/check.h"
#include "src/profile/merge.h"

/* Tideways can put a function called `format` or `profile` at the top, so a key alone does not decide. */
static xprof_profile *read_object(xprof_json *json, bool edges_only)
{
	const char *object = json->at;
	bool is_native = false, has_edges = false, has_profile = false, has_others = false;
	xprof_text key;

	for (xprof_json_open(json, '{'); !is_native && !has_edges && xprof_json_next_member(json, &key);) {
		int first = xprof_json_peek(json);

		if (xprof_text_is(key, "format") && first == '"') {
			xprof_text format = xprof_json_string(json);

			if (!xprof_text_is(format, "xprof")) {
				xprof_fail(json->error, "its format is \"%s\", not \"xprof\"", XPROF_QUOTE(format));
			}
			is_native = true;
		} else if (xprof_text_is(key, XPROF_MAIN_NAME) || xprof_text_find(key, "==>")) {
			has_edges = true;
		} else {
			has_profile |= xprof_text_is(key, "profile");
			has_others |= first != '{';
			xprof_json_skip(json);
		}
	}
	xprof_json_seek(json, object);
	if (is_native) {
		return xprof_native_read(json, edges_only);
	}
	if (!has_edges && !has_profile && has_others) {
		xprof_fail(json->error, XPROF_UNKNOWN_FORMAT);
	}
	return has_profile && !has_edges ? xprof_xhgui_read(json) : xprof_json_edges_read(json);
}

/* A file of JSON may hold many runs. The first is kept aside, since most hold one, which needs no copy. */
typedef struct {
	xprof_profile *first;
	xprof_merge merge;
	size_t count;         /* of the documents so far, usable or not */
	size_t skipped_count; /* of those */
	size_t first_skipped; /* its number, from 1 */
	xprof_error first_cause;
	bool edges_only;
} run_list;

static void add_run(run_list *runs, xprof_profile *profile, xprof_error *error)
{
	if (runs->count - runs->skipped_count == 1) {
		runs->first = profile;
		return;
	}
	if (!runs->first || xprof_merge_add(&runs->merge, runs->first, error)) {
		xprof_merge_add(&runs->merge, profile, error);
	}
	xprof_profile_free(runs->first);
	xprof_profile_free(profile);
	runs->first = NULL;
}

/*
 * Where to go on after a line that is not even JSON, as when two writers shared it: at the next line that starts with a
 * brace, or at the end if it was the last line, and a whole one. NULL if it is the file that is cut off or damaged.
 */
static const char *after_torn_line(const char *line, const char *end)
{
	const char *next = zend_memnstr(line, "\n{", 2, end), *rest = memchr(line, '\n', (size_t) (end - line));

	while (!next && rest && rest < end && xprof_is_space(*rest)) {
		rest++;
	}
	return next || rest != end ? next : end;
}

/* Steps over a document that could not be read, if its end can be found. */
static bool step_over(xprof_json *json, const char *document, bool is_listed)
{
	*json->error = (xprof_error){0};
	xprof_json_seek(json, document);
	xprof_json_skip(json);
	if (!xprof_failed(json->error)) {
		return true;
	}
	const char *next = is_listed ? NULL : after_torn_line(document, json->end);
	if (next) {
		*json->error = (xprof_error){0};
		xprof_json_seek(json, next);
	}
	return next != NULL;
}

/* An error names its line, counted from `first_line`, which takes time in proportion to the distance. */
static xprof_profile *read_document(xprof_json *json, const char *document, const char *first_line, bool edges_only)
{
	*json->error = (xprof_error){0};
	json->start = first_line;
	xprof_json_seek(json, document);
	return read_object(json, edges_only);
}

static void read_run(xprof_json *json, bool is_listed, run_list *runs)
{
	xprof_error *error = json->error;

	xprof_json_peek(json);
	const char *file = json->start, *document = json->at;
	/* The note gives the cause only for the first skipped document. */
	xprof_profile *profile = read_document(json, document, runs->skipped_count ? document : file, runs->edges_only);
	xprof_error cause = *error;

	runs->count++;
	if (profile) {
		add_run(runs, profile, error);
	} else if (strcmp(cause.text, XPROF_NO_MEMORY) != 0 && step_over(json, document, is_listed)) {
		if (!runs->skipped_count++) {
			runs->first_skipped = runs->count;
			runs->first_cause = cause;
		}
	} else {
		*error = cause;
		if (runs->skipped_count) {
			xprof_profile_free(read_document(json, document, file, runs->edges_only));
			xprof_fail(error, "%s", cause.text);
		}
	}
	json->start = file;
	if (xprof_failed(error) && runs->count > 1) {
		cause = *error;
		*error = (xprof_error){0};
		xprof_fail(error, "in document %zu, %s", runs->count, cause.text);
	}
}

/* The sum of the runs, or NULL. */
static xprof_profile *finish_runs(run_list *runs, xprof_error *error)
{
	if (runs->count == runs->skipped_count) {
		xprof_fail(error, "%s", runs->count ? runs->first_cause.text : "there are no edges");
	}
	xprof_profile *sum = runs->first || xprof_failed(error) ? runs->first : xprof_merge_finish(&runs->merge, error);
	if (sum && runs->skipped_count) {
		xprof_profile_note(sum, "documents_skipped",
			"%zu of the file's %zu documents could not be used, and %s left out. In document %zu, %s.",
			runs->skipped_count, runs->count, runs->skipped_count == 1 ? "was" : "were", runs->first_skipped,
			runs->first_cause.text);
	}
	xprof_merge_free(&runs->merge);
	return xprof_profile_unless_failed(sum, error);
}

bool xprof_is_json(xprof_text text)
{
	text = xprof_skip_space(text);
	return xprof_text_starts_with(text, XPROF_TEXT("{")) || xprof_text_starts_with(text, XPROF_TEXT("["));
}

xprof_profile *xprof_read_json(xprof_text text, bool edges_only, xprof_error *error)
{
	run_list runs = {.edges_only = edges_only};
	xprof_json json;

	for (xprof_json_begin(&json, text, error); xprof_json_peek(&json) != XPROF_JSON_END;) {
		if (xprof_json_peek(&json) != '[') {
			read_run(&json, false, &runs);
			continue;
		}
		for (xprof_json_open(&json, '['); xprof_json_next_item(&json);) {
			read_run(&json, true, &runs);
		}
	}
	xprof_json_free(&json);
	return finish_runs(&runs, error);
}
