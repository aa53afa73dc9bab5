/* The distinct SQL statements, HTTP requests, commands and waits of one recording, up to a limit. */

#ifndef XPROF_PROBES_NAMED_FRAMES_H
#define XPROF_PROBES_NAMED_FRAMES_H

#include "src/engine/names.h"
#include "src/record/absence.h"
#include "src/record/moments.h"
#include "src/scrub/sql.h"

/* Of each kind. Later ones share a placeholder. */
#define XPROF_MAX_DETAILS 1000

typedef enum {
	XPROF_DETAIL_SQL,
	XPROF_DETAIL_HTTP,
	XPROF_DETAIL_REDIS,
	XPROF_DETAIL_MEMCACHED,
	XPROF_DETAIL_WAIT,
	XPROF_DETAIL_KIND_COUNT,
} xprof_detail_kind;

/* A detail is the scrubbed text of one distinct statement or request. It lasts as long as the recording. */
typedef struct {
	xprof_detail_kind kind;
	xprof_text text;
	bool is_placeholder;
	bool hides_words; /* in some statement of this name, a word in double quotes became `?` */
	bool is_named;
	xprof_code code;                     /* of its frames, once it is named */
	struct xprof_sql_reading *reading;   /* io/sql_values.c's */
	struct xprof_duplicates *duplicates; /* io/repeats.c's */
} xprof_detail;

/* What stands in for a text that cannot be had. The profile gets a note that explains each one that was used. */
typedef enum {
	XPROF_PLACEHOLDER_OTHER_STATEMENTS,
	XPROF_PLACEHOLDER_OTHER_REQUESTS,
	XPROF_PLACEHOLDER_PREPARED_EARLIER,
	XPROF_PLACEHOLDER_NOT_A_STRING,
	XPROF_PLACEHOLDER_CONCURRENT,
	XPROF_PLACEHOLDER_OTHER_COMMANDS,
	XPROF_PLACEHOLDER_PIPELINE,
	XPROF_PLACEHOLDER_OTHER_KEYS,
	XPROF_PLACEHOLDER_OTHER_WAITS,
	XPROF_PLACEHOLDER_COUNT,
} xprof_placeholder;

/* Whether there is a recording, traced or sampled, that has not halted and is not away. */
static zend_always_inline bool xprof_details_are_wanted(void)
{
	return xprof_recorder_is_tracing()
		|| (xprof_recorder_has(XPROF_FLAG_SAMPLE) && !xprof_recorder_has_halted() && !xprof_recorder_is_away());
}

/* Each of these returns NULL if the recording has halted, which it does when memory runs out. */

xprof_detail *xprof_detail_of_statement(xprof_text statement, xprof_sql_dialect dialect);

/* Of a statement that SQLite has prepared. */
xprof_detail *xprof_detail_with_columns(xprof_text statement, const xprof_sql_origins *origins);

/* Also NULL if the URL is not for HTTP. */
xprof_detail *xprof_detail_of_request(xprof_text method, xprof_text url);

/* Of Redis or Memcached. */
xprof_detail *xprof_detail_of_command(xprof_detail_kind kind, xprof_text name, xprof_text first_argument);

/* `what` is kept as it is, and `whose`, which may be empty, without its ids. */
xprof_detail *xprof_detail_of_wait(const char *what, xprof_text whose);

xprof_detail *xprof_detail_of_placeholder(xprof_placeholder placeholder);

/* False if memory ran out. */
bool xprof_detail_name(xprof_namer *namer, const xprof_detail *detail, xprof_function *named);

void xprof_details_add_notes(xprof_profile *profile);

/* At the end of a recording. */
void xprof_details_free(void);

#endif
