/* A member of the native file, and what it is read and written with. native.c lists the members. */

#ifndef XPROF_FORMAT_NATIVE_MEMBER_H
#define XPROF_FORMAT_NATIVE_MEMBER_H

#include "src/format/digits.h"
#include "src/format/json.h"
#include "src/format/output.h"
#include "src/profile/profile.h"

#define XPROF_NATIVE_MAX_COLUMNS 64
#define XPROF_NATIVE_MAX_INDEX (XPROF_NONE - 1)

typedef struct {
	xprof_json *json;
	xprof_error *error;
	xprof_profile *profile;
	xprof_buffer first; /* a row's texts */
	xprof_buffer second;
	xprof_metric columns[XPROF_NATIVE_MAX_COLUMNS]; /* XPROF_METRIC_COUNT for one that is unknown */
	int column_count;
	const char *stacks; /* as the facts give it, or NULL */
	bool has_duration;
	bool skips_objects;
} xprof_native_reader;

typedef struct {
	const char *key;
	void (*read)(xprof_native_reader *in); /* and checks it, against the members before it too */
	void (*write)(xprof_output *out, const xprof_profile *profile);
	bool is_required;
	bool continues_line;                         /* it is written without a line break before it */
	bool (*is_in)(const xprof_profile *profile); /* NULL if it is always written */
	void (*infer)(xprof_profile *profile);       /* for a file that lacks it, or NULL */
} xprof_native_member;

static inline bool xprof_native_is(xprof_text key, const char *name)
{
	return xprof_text_equals(key, xprof_text_of(name));
}

/* A string, bytes in hexadecimal, or null. It is valid until `bytes` is used again. */
xprof_text xprof_native_text(xprof_native_reader *in, xprof_buffer *bytes);

/* Steps into the next row of a table, if it has one. */
bool xprof_native_next_row(xprof_native_reader *in);

int64_t xprof_native_number_cell(xprof_native_reader *in, int64_t min, int64_t max);
xprof_text xprof_native_text_cell(xprof_native_reader *in, xprof_buffer *bytes);

/* Returns whether the row was read without a failure. */
bool xprof_native_end_row(xprof_native_reader *in);

typedef struct {
	int64_t min;
	int64_t max;
} xprof_native_range;

/* Reads a row of numbers to its end: one for each range, and then `figures` of any size. */
bool xprof_native_cells(
	xprof_native_reader *in, const xprof_native_range *ranges, int count, int figures, int64_t *cells);

void xprof_native_put_text(xprof_output *out, xprof_text text);

/* Each row has a line of its own, so that line tools and error messages can point at it. */
static inline void xprof_native_open_row(xprof_output *out, uint32_t row)
{
	if (row) {
		xprof_put_char(out, ',');
	}
	xprof_put_char(out, '\n');
	xprof_put_char(out, '[');
}

/* The quick way to write a row of up to `count` numbers: begin, add each cell, and finish. NULL after a failure. */
static zend_always_inline char *xprof_native_begin_numbers(xprof_output *out, uint32_t row, size_t count)
{
	char *at = xprof_output_room(out, sizeof(",\n[") + count * (XPROF_DIGITS_ROOM + 1));

	if (at) {
		*at = ',';
		at += row > 0;
		*at++ = '\n';
		*at++ = '[';
	}
	return at;
}

static zend_always_inline char *xprof_native_add_number(char *at, int64_t number)
{
	at = xprof_digits_write(at, number);
	*at = ',';
	return at + 1;
}

/* XPROF_NONE is written as -1. */
static zend_always_inline char *xprof_native_add_index(char *at, uint32_t index)
{
	return xprof_native_add_number(at, index == XPROF_NONE ? -1 : (int64_t) index);
}

static zend_always_inline void xprof_native_finish_numbers(xprof_output *out, char *at)
{
	at[-1] = ']';
	xprof_output_advance(out, at);
}

#endif
