/*
 * Reads JSON a value at a time.
 *
 * PHP's decoder would build the whole document on the Zend heap, at up to a hundred times its size, and ends the
 * process if that fails. It also refuses strings that are not UTF-8, and does not say where a file went wrong.
 * After a failure every step does nothing and every loop ends, so check once, at the end.
 */

#ifndef XPROF_FORMAT_JSON_H
#define XPROF_FORMAT_JSON_H

#include "src/base/error.h"

#define XPROF_JSON_END (-1)

typedef struct {
	const char *start;
	const char *at;
	const char *end;
	xprof_error *error;
	bool is_first;       /* nothing of the innermost array or object has been read */
	xprof_buffer key;    /* for those that hold an escape */
	xprof_buffer string; /* likewise */
} xprof_json;

void xprof_json_begin(xprof_json *json, xprof_text text, xprof_error *error);
void xprof_json_free(xprof_json *json);

/* The first byte of the next value, or XPROF_JSON_END. Afterwards `at` is a place that one can come back to. */
int xprof_json_peek(xprof_json *json);
void xprof_json_seek(xprof_json *json, const char *place);

/* Fails, naming the line and what should have been there. */
void xprof_json_expected(xprof_json *json, const char *what);

/* Steps into an array or an object. */
void xprof_json_open(xprof_json *json, char bracket);

/* Whether another item follows, which must then be read or skipped. If not, it steps out. */
bool xprof_json_next_item(xprof_json *json);

/* Likewise for an object. The key is valid until the next one is read. */
bool xprof_json_next_member(xprof_json *json, xprof_text *key);

/* Valid until the next string is read. */
xprof_text xprof_json_string(xprof_json *json);

/* The text of a number, whether bare, in a string, or as MongoDB exports it. Empty for any other value. */
xprof_text xprof_json_number(xprof_json *json);

/* Fails unless it is a number from `min` to `max`. */
int64_t xprof_json_integer(xprof_json *json, int64_t min, int64_t max);

/*
 * The quick way through an array that was just opened: if it is `count` integers of ordinary size, with no space
 * between them, reads them and steps out. If not, it has not moved.
 */
bool xprof_json_plain_integers(xprof_json *json, int64_t *numbers, int count);

/* Steps over `null`, `true` or `false` if it is next. */
bool xprof_json_accept(xprof_json *json, xprof_text word);

void xprof_json_skip(xprof_json *json);

/* Many times as quick on a table of numbers: it only counts the brackets that are outside strings. */
void xprof_json_skip_unchecked(xprof_json *json);

#endif
