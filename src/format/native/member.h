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
	xprof_buffer packed; /* the columns of a table */
	size_t unpacked_bytes;
	xprof_metric columns[XPROF_NATIVE_MAX_COLUMNS]; /* XPROF_METRIC_COUNT for one that is unknown */
	int column_count;
	const char *stacks; /* as the facts give it, or NULL */
	bool has_duration;
	bool edges_follow_from_nodes;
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

/* A string, bytes in hexadecimal, or null. It is valid until `bytes` is used again. */
xprof_text xprof_native_text(xprof_native_reader *in, xprof_buffer *bytes);

/* Steps into the next row of a table, if it has one. */
bool xprof_native_next_row(xprof_native_reader *in);

int64_t xprof_native_number_cell(xprof_native_reader *in, int64_t min, int64_t max);
xprof_text xprof_native_text_cell(xprof_native_reader *in, xprof_buffer *bytes);

/* Returns whether the row was read without a failure. */
bool xprof_native_end_row(xprof_native_reader *in);

void xprof_native_put_text(xprof_output *out, xprof_text text);

/* A row of a name, a file and a line. The texts that are read last until the next row. */
bool xprof_native_next_place(xprof_native_reader *in, xprof_function *place);
void xprof_native_put_place(xprof_output *out, uint32_t row, const xprof_function *place);

/* `open_stack`, which is in `meta`. */
void xprof_native_read_open_stack(xprof_native_reader *in);
void xprof_native_write_open_stack(xprof_output *out, const xprof_open_stack *stack);

/* Each row has a line of its own, so that line tools and error messages can point at it. */
static inline void xprof_native_open_row(xprof_output *out, uint32_t row)
{
	if (row) {
		xprof_put_char(out, ',');
	}
	xprof_put_char(out, '\n');
	xprof_put_char(out, '[');
}

#endif
