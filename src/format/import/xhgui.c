/* Edge arrays in JSON: bare, or in a document for XHGui or Buggregator. */

#include "src/format/import/edges.h"
#include "src/format/import/reader.h"
#include "src/format/number.h"
#include "src/profile/check.h"
#include "src/scrub/scrub.h"

/* A start time past this must be in some other unit than seconds. */
#define YEAR_10000_US INT64_C(253402300800000000)

xprof_profile *xprof_json_edges_read(xprof_json *json)
{
	xprof_import import;
	xprof_text key;

	xprof_import_begin(&import, json->error);
	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		xprof_import_edge_begin(&import, key);
		if (xprof_json_peek(json) != '{') {
			xprof_json_skip(json);
			xprof_import_refuse_edge(&import);
		}
		for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
			xprof_import_figure(&import, key, xprof_json_number(json));
		}
		xprof_import_edge_end(&import);
	}
	return xprof_import_finish(&import);
}

/* Goes to the value at a path such as "meta.url" in the document, if there is one. */
static bool find(xprof_json *json, const char *document, const char *path)
{
	xprof_json_seek(json, document);
	while (*path && xprof_json_peek(json) == '{') {
		xprof_text wanted = {path, strcspn(path, ".")}, key;

		for (xprof_json_open(json, '{');; xprof_json_skip(json)) {
			if (!xprof_json_next_member(json, &key)) {
				return false;
			}
			if (xprof_text_equals(key, wanted)) {
				break;
			}
		}
		path += wanted.length + (path[wanted.length] == '.');
	}
	return !*path;
}

static xprof_text find_string(xprof_json *json, const char *document, const char *path)
{
	return find(json, document, path) && xprof_json_peek(json) == '"' ? xprof_json_string(json) : (xprof_text){0};
}

static int64_t find_time(
	xprof_json *json, const char *document, const char *path, int64_t scale, xprof_profile *profile)
{
	int64_t time = 0;

	if (!find(json, document, path) || !xprof_number_parse(xprof_json_number(json), scale, &time)) {
		return 0;
	}
	if (time >= YEAR_10000_US) {
		xprof_profile_note(profile, "start_dropped", "The start time was left out, because it is not in seconds.");
	}
	return time > 0 && time < YEAR_10000_US ? time : 0;
}

static void read_subject(xprof_json *json, const char *meta, xprof_profile *profile)
{
	xprof_buffer subject = {0};

	xprof_buffer_append(&subject, find_string(json, meta, "SERVER.REQUEST_METHOD"));
	xprof_text url = find_string(json, meta, "url");
	if (subject.length && url.length) {
		xprof_buffer_append_char(&subject, ' ');
		xprof_scrub_request_uri(&subject, url);
	} else {
		/* Without a method it is a command line. */
		xprof_scrub_argument(&subject, url, false);
	}
	xprof_profile_set_text(profile, &profile->meta.subject, xprof_buffer_text(&subject));
	profile->failed |= subject.failed;
	xprof_buffer_free(&subject);
}

static void read_meta(xprof_json *json, const char *document, xprof_profile *profile)
{
	xprof_meta *facts = &profile->meta;

	if (!find(json, document, "meta")) {
		xprof_profile_set_text(profile, &facts->subject, find_string(json, document, "app_name"));
		xprof_profile_set_text(profile, &facts->host, find_string(json, document, "hostname"));
		facts->started_at_us = find_time(json, document, "date", 1000000, profile);
		return;
	}
	const char *meta = json->at;
	read_subject(json, meta, profile);
	xprof_profile_set_text(profile, &facts->host, find_string(json, meta, "SERVER.SERVER_NAME"));
	facts->started_at_us = find_time(json, meta, "request_ts_micro.sec", 1000000, profile);
	if (facts->started_at_us) {
		facts->started_at_us += find_time(json, meta, "request_ts_micro.usec", 1, profile);
	} else {
		facts->started_at_us = find_time(json, meta, "SERVER.REQUEST_TIME", 1000000, profile);
	}
}

xprof_profile *xprof_xhgui_read(xprof_json *json)
{
	const char *document = json->at;

	xprof_json_skip(json);
	const char *end = json->at;
	find(json, document, "profile");
	xprof_profile *profile = xprof_json_edges_read(json);
	if (profile) {
		read_meta(json, document, profile);
	}
	xprof_json_seek(json, end);
	return xprof_profile_unless_failed(profile, json->error);
}
