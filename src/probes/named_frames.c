#include "src/probes/named_frames.h"

#include "src/scrub/redis.h"
#include "src/scrub/scrub.h"

#define MOST ZEND_TOSTR(XPROF_MAX_DETAILS)

static const struct {
	xprof_detail_kind kind;
	const char *text;
	const char *meaning;
} placeholders[XPROF_PLACEHOLDER_COUNT] = {
	[XPROF_PLACEHOLDER_OTHER_STATEMENTS] = {XPROF_DETAIL_SQL, "{other statements}",
		"those that came after the first " MOST " distinct ones"},
	[XPROF_PLACEHOLDER_OTHER_REQUESTS] = {XPROF_DETAIL_HTTP, "{other requests}",
		"those that came after the first " MOST " distinct ones"},
	[XPROF_PLACEHOLDER_PREPARED_EARLIER] = {XPROF_DETAIL_SQL, "{prepared earlier}",
		"statements that were prepared before the profile started"},
	[XPROF_PLACEHOLDER_NOT_A_STRING] = {XPROF_DETAIL_SQL, "{not a string}",
		"statements that were passed as something else, such as an object with __toString()"},
	[XPROF_PLACEHOLDER_CONCURRENT] = {XPROF_DETAIL_HTTP, "{concurrent}",
		"time in curl_multi that cannot be given to one request"},
	[XPROF_PLACEHOLDER_OTHER_COMMANDS] = {XPROF_DETAIL_REDIS, "{other commands}",
		"those that came after the first " MOST " distinct ones"},
	[XPROF_PLACEHOLDER_PIPELINE] = {XPROF_DETAIL_REDIS, "{pipeline}",
		"the wait for Redis commands that were sent together"},
	[XPROF_PLACEHOLDER_OTHER_KEYS] = {XPROF_DETAIL_MEMCACHED, "{other keys}",
		"those that came after the first " MOST " distinct ones"},
	[XPROF_PLACEHOLDER_OTHER_WAITS] = {XPROF_DETAIL_WAIT, "{other waits}",
		"those that came after the first " MOST " distinct ones"},
};

/* A prepared statement comes again byte for byte, and comparing is much faster than scanning. */
#define RECENT_COUNT 32
#define MAX_RECENT_BYTES 4096

typedef struct {
	xprof_detail *detail;
	xprof_sql_dialect dialect;
	size_t length;
	char bytes[MAX_RECENT_BYTES];
} recent_statement;

typedef struct {
	recent_statement *recent[RECENT_COUNT]; /* by length */
	xprof_table by_text[XPROF_DETAIL_KIND_COUNT];
	xprof_detail placeholders[XPROF_PLACEHOLDER_COUNT]; /* without a text until used */
	xprof_line *line;                                   /* too large for a fiber's stack */
	bool shortened;
} details;

ZEND_TLS details known;

xprof_detail *xprof_detail_of_placeholder(xprof_placeholder placeholder)
{
	xprof_detail *detail = &known.placeholders[placeholder];

	detail->kind = placeholders[placeholder].kind;
	detail->is_placeholder = true;
	detail->text = xprof_text_of(placeholders[placeholder].text);
	return xprof_details_are_wanted() ? detail : NULL;
}

static bool has_line(void)
{
	if (xprof_details_are_wanted() && !known.line) {
		known.line = xprof_store_alloc(xprof_recorder_store(), sizeof(xprof_line));
		if (!known.line) {
			xprof_recorder_halt();
		}
	}
	return xprof_details_are_wanted();
}

static xprof_detail *detail_of_line(xprof_detail_kind kind, xprof_placeholder overflow)
{
	const xprof_text text = xprof_line_text(known.line);
	const uint64_t hash = xprof_text_hash(text);
	xprof_table *table = &known.by_text[kind];
	xprof_store *store = xprof_recorder_store();

	known.shortened |= known.line->too_long;
	XPROF_TABLE_FOREACH(table, hash, slot) {
		xprof_detail *detail = xprof_slot_pointer(slot);

		if (xprof_text_equals(detail->text, text)) {
			return detail;
		}
	}
	if (table->count >= XPROF_MAX_DETAILS) {
		return xprof_detail_of_placeholder(overflow);
	}

	xprof_detail *detail = xprof_store_alloc(store, sizeof(xprof_detail));
	if (!detail || !xprof_store_copy(store, &detail->text, text) || !xprof_store_add(store, table, hash, detail)) {
		xprof_recorder_halt();
		return NULL;
	}
	detail->kind = kind;
	return detail;
}

/* Without the memory for it, the statement is only scanned again. */
static void keep(recent_statement **place, xprof_text statement, xprof_sql_dialect dialect, xprof_detail *detail)
{
	recent_statement *recent = *place ? *place : xprof_store_alloc(xprof_recorder_store(), sizeof(recent_statement));

	if (recent) {
		recent->detail = detail;
		recent->dialect = dialect;
		recent->length = statement.length;
		memcpy(recent->bytes, statement.bytes, statement.length);
	}
	*place = recent;
}

static xprof_detail *detail_of_sql(xprof_text statement, xprof_sql_dialect dialect, const xprof_sql_origins *origins)
{
	const bool hides_words = xprof_sql_normalise(statement, dialect, origins, known.line);
	xprof_detail *detail = detail_of_line(XPROF_DETAIL_SQL, XPROF_PLACEHOLDER_OTHER_STATEMENTS);

	if (detail) {
		detail->hides_words |= hides_words;
	}
	return detail;
}

xprof_detail *xprof_detail_of_statement(xprof_text statement, xprof_sql_dialect dialect)
{
	if (!has_line()) {
		return NULL;
	}
	recent_statement **recent = &known.recent[statement.length % RECENT_COUNT];

	if (*recent && (*recent)->dialect == dialect
		&& xprof_text_equals((xprof_text){(*recent)->bytes, (*recent)->length}, statement)) {
		return (*recent)->detail;
	}
	xprof_recorder_pause();

	xprof_detail *detail = detail_of_sql(statement, dialect, NULL);
	if (detail && statement.length && statement.length <= MAX_RECENT_BYTES) {
		keep(recent, statement, dialect, detail);
	}
	xprof_recorder_unpause();
	return detail;
}

xprof_detail *xprof_detail_with_columns(xprof_text statement, const xprof_sql_origins *origins)
{
	return has_line() ? detail_of_sql(statement, XPROF_SQL_SQLITE, origins) : NULL;
}

xprof_detail *xprof_detail_of_request(xprof_text method, xprof_text url)
{
	if (!has_line() || !xprof_url_normalise(method, url, known.line)) {
		return NULL;
	}
	return detail_of_line(XPROF_DETAIL_HTTP, XPROF_PLACEHOLDER_OTHER_REQUESTS);
}

xprof_detail *xprof_detail_of_command(xprof_detail_kind kind, xprof_text name, xprof_text first_argument)
{
	if (!has_line()) {
		return NULL;
	}
	if (kind == XPROF_DETAIL_MEMCACHED) {
		xprof_memcached_normalise(name, first_argument, known.line);
		return detail_of_line(kind, XPROF_PLACEHOLDER_OTHER_KEYS);
	}
	xprof_redis_normalise(name, first_argument, known.line);
	return detail_of_line(kind, XPROF_PLACEHOLDER_OTHER_COMMANDS);
}

xprof_detail *xprof_detail_of_wait(const char *what, xprof_text whose)
{
	if (!has_line()) {
		return NULL;
	}
	xprof_line_clear(known.line);
	xprof_line_append(known.line, xprof_text_of(what));
	if (whose.length) {
		xprof_line_append(known.line, XPROF_TEXT(" "));
		xprof_scrub_name(known.line, whose, XPROF_ID_NUMBER);
	}
	return detail_of_line(XPROF_DETAIL_WAIT, XPROF_PLACEHOLDER_OTHER_WAITS);
}

bool xprof_detail_name(xprof_namer *namer, const xprof_detail *detail, xprof_function *named)
{
	static const struct {
		xprof_kind kind;
		const char *prefix;
	} kinds[XPROF_DETAIL_KIND_COUNT] = {
		[XPROF_DETAIL_SQL] = {XPROF_KIND_SQL, "sql::"},
		[XPROF_DETAIL_HTTP] = {XPROF_KIND_HTTP, "http::"},
		[XPROF_DETAIL_REDIS] = {XPROF_KIND_REDIS, "redis::"},
		[XPROF_DETAIL_MEMCACHED] = {XPROF_KIND_MEMCACHED, "memcached::"},
		[XPROF_DETAIL_WAIT] = {XPROF_KIND_WAIT, "wait::"},
	};

	return xprof_name_text(
		namer, kinds[detail->kind].kind, xprof_text_of(kinds[detail->kind].prefix), detail->text, named);
}

void xprof_details_add_notes(xprof_profile *profile)
{
	for (size_t i = 0; i < XPROF_PLACEHOLDER_COUNT; i++) {
		if (known.placeholders[i].text.length) {
			xprof_profile_note(
				profile, "placeholder", "%s stands for %s.", placeholders[i].text, placeholders[i].meaning);
		}
	}
	if (known.shortened) {
		xprof_profile_note(profile, "names_cut",
			"Statements and URLs were cut at %d bytes, so those that start alike count as one.", XPROF_LINE_BYTES);
	}
}

void xprof_details_free(void)
{
	for (size_t i = 0; i < XPROF_DETAIL_KIND_COUNT; i++) {
		xprof_table_free(&known.by_text[i]);
	}
	known = (details){0};
}
