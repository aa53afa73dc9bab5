#include "src/format/native/table.h"

#include "src/format/format.h"

/* A difference is written five bits at a time, the lowest first. No digit needs an escape in JSON. */
#define DIGIT_BITS 5
#define DIGIT_COUNT (1 << DIGIT_BITS)
#define MAX_DIGITS 13
#define FIRST_FINAL_DIGIT '#'
#define FIRST_INNER_DIGIT ']'

/* These stand for 1 to 25 differences of 0. */
#define FIRST_RUN 'C'
#define LAST_RUN '['

static zend_always_inline uint64_t guess_of(char guess, int64_t above, int64_t left)
{
	return (uint64_t) (guess == XPROF_GUESS_ABOVE ? above
			: guess == XPROF_GUESS_LEFT           ? left
												  : guess == XPROF_GUESS_ONE);
}

bool xprof_table_writer_begin(xprof_table_writer *table, xprof_output *out, const char *guesses)
{
	*table = (xprof_table_writer){.out = out, .guesses = guesses, .width = strlen(guesses)};
	table->batch = calloc((XPROF_TABLE_BATCH_ROWS + 1) * table->width, sizeof(int64_t));
	out->failed |= !table->batch;
	xprof_put_char(out, '[');
	return table->batch != NULL;
}

/* Each row has a line of its own, as with xprof_native_open_row(). */
static void put_rows(const xprof_table_writer *table)
{
	const size_t width = table->width, most_bytes = sizeof(",\n[") + width * (XPROF_DIGITS_ROOM + 1);
	const int64_t *cell = table->batch + width;
	char *at;

	for (size_t row = 0; row < table->batch_count && (at = xprof_output_room(table->out, most_bytes)); row++) {
		*at = ',';
		at += row || table->has_rows;
		*at++ = '\n';
		*at++ = '[';
		for (const int64_t *end = cell + width; cell < end; cell++) {
			at = xprof_digits_write(at, *cell);
			*at++ = ',';
		}
		at[-1] = ']';
		xprof_output_advance(table->out, at);
	}
}

/* 1, -1, 2, -2 and so on count from 0. */
static zend_always_inline char *pack_difference(char *at, uint64_t difference)
{
	uint64_t rest = ((0 - difference) << 1 ^ (0 - ((0 - difference) >> 63))) - 1;

	/* One and two digits are about as common, so a branch between them would be mispredicted. */
	for (; rest / DIGIT_COUNT >= DIGIT_COUNT; rest >>= DIGIT_BITS) {
		*at++ = (char) (FIRST_INNER_DIGIT + rest % DIGIT_COUNT);
	}
	const size_t has_two = rest >= DIGIT_COUNT;

	at[0] = (char) (FIRST_FINAL_DIGIT + has_two * (FIRST_INNER_DIGIT - FIRST_FINAL_DIGIT) + rest % DIGIT_COUNT);
	at[1] = (char) (FIRST_FINAL_DIGIT + rest / DIGIT_COUNT);
	return at + 1 + has_two;
}

static void pack_column(xprof_table_writer *table, size_t index)
{
	xprof_buffer *column = &table->columns[index];
	const char guess = table->guesses[index];
	const size_t width = table->width;
	const int64_t *cell = table->batch + index;

	if (!xprof_buffer_reserve(column, table->batch_count * MAX_DIGITS + 1)) {
		table->out->failed = true;
		return;
	}
	char *at = column->bytes + column->length;
	char run = LAST_RUN; /* the byte before `at`, if that is a run that may grow */

	for (size_t rows = table->batch_count; rows; rows--, cell += width) {
		const uint64_t difference = (uint64_t) cell[width] - guess_of(guess, cell[0], cell[width - 1]);

		if (difference) {
			at = pack_difference(at, difference);
			run = LAST_RUN;
		} else if (run == LAST_RUN) {
			*at++ = run = FIRST_RUN;
		} else {
			at[-1] = ++run;
		}
	}
	column->length = (size_t) (at - column->bytes);
}

void xprof_table_writer_flush(xprof_table_writer *table)
{
	if (table->out->is_compressed) {
		for (size_t i = 0; i < table->width; i++) {
			pack_column(table, i);
		}
	} else {
		put_rows(table);
	}
	memmove(table->batch, &table->batch[table->batch_count * table->width], table->width * sizeof(int64_t));
	table->has_rows |= table->batch_count > 0;
	table->batch_count = 0;
}

void xprof_table_writer_end(xprof_table_writer *table)
{
	xprof_output *out = table->out;

	xprof_table_writer_flush(table);
	if (out->is_compressed && table->has_rows) {
		xprof_output_set_dense(out, true);
		for (size_t i = 0; i < table->width; i++) {
			xprof_put_string(out, i ? ",\n\"" : "\n\"");
			xprof_put_char(out, table->guesses[i]);
			xprof_put(out, xprof_buffer_text(&table->columns[i]));
			xprof_put_char(out, '"');
		}
		xprof_output_set_dense(out, false);
	}
	xprof_put_char(out, ']');
	for (size_t i = 0; i < table->width; i++) {
		xprof_buffer_free(&table->columns[i]);
	}
	free(table->batch);
}

bool xprof_native_count_unpacked(xprof_native_reader *in, size_t bytes)
{
	in->unpacked_bytes += bytes;
	return in->unpacked_bytes <= XPROF_LOAD_MAX_BYTES
		|| xprof_fail(in->error, "unpacked, it is larger than the limit of %zu MiB", XPROF_LOAD_MAX_BYTES >> 20);
}

static void read_columns(xprof_table_reader *table)
{
	static const char guesses[] = {XPROF_GUESS_ZERO, XPROF_GUESS_ONE, XPROF_GUESS_ABOVE, XPROF_GUESS_LEFT, '\0'};
	xprof_native_reader *in = table->in;
	int count = 0;

	in->packed.length = 0;
	while (xprof_json_next_item(in->json)) {
		const xprof_text text = xprof_json_string(in->json);

		if (count == table->width || !text.length || !xprof_text_has(xprof_text_of(guesses), text.bytes[0])) {
			xprof_fail(in->error, "a packed table has a column too many, or one of an unknown kind");
			return;
		}
		table->columns[count++] = (xprof_packed_column){
			.at = in->packed.length + 1, .end = in->packed.length + text.length, .guess = text.bytes[0]};
		xprof_buffer_append(&in->packed, text);
	}
	in->profile->failed |= in->packed.failed;
	if (count < table->width) {
		xprof_fail(in->error, "a packed table lacks a column");
	}
}

void xprof_table_reader_begin(
	xprof_table_reader *table, xprof_native_reader *in, const xprof_native_range *ranges, int count, int figures)
{
	*table = (xprof_table_reader){.in = in, .ranges = ranges, .range_count = count, .width = count + figures};
	xprof_json_open(in->json, '[');
	table->is_packed = xprof_json_peek(in->json) == '"';
	if (table->is_packed) {
		read_columns(table);
	}
}

/* False if the column is at its end, or damaged. */
static zend_always_inline bool unpack_difference(xprof_packed_column *column, const char *bytes, uint64_t *difference)
{
	uint64_t rest = 0;

	*difference = 0;
	if (column->right_guesses) {
		column->right_guesses--;
		return true;
	}
	for (unsigned shift = 0; column->at < column->end && shift < MAX_DIGITS * DIGIT_BITS; shift += DIGIT_BITS) {
		const unsigned byte = (unsigned char) bytes[column->at++];

		if (byte - FIRST_FINAL_DIGIT < DIGIT_COUNT) {
			rest += ((uint64_t) (byte - FIRST_FINAL_DIGIT) << shift) + 1;
			*difference = 0 - (rest >> 1 ^ (0 - (rest & 1)));
			return true;
		}
		if (byte - FIRST_INNER_DIGIT >= DIGIT_COUNT) {
			column->right_guesses = (int) byte - FIRST_RUN;
			return !shift && byte >= FIRST_RUN && byte <= LAST_RUN;
		}
		rest += (uint64_t) (byte - FIRST_INNER_DIGIT) << shift;
	}
	return false;
}

static bool is_in_range(const xprof_table_reader *table)
{
	bool is_in = true;

	for (int i = 0; i < table->range_count; i++) {
		is_in &= (table->cells[i] >= table->ranges[i].min) & (table->cells[i] <= table->ranges[i].max);
	}
	return is_in;
}

static bool unpack_row(xprof_table_reader *table)
{
	xprof_native_reader *in = table->in;
	int64_t left = 0;
	int ended = 0;

	while (ended < table->width && table->columns[ended].at == table->columns[ended].end
		&& !table->columns[ended].right_guesses) {
		ended++;
	}
	if (ended == table->width) {
		return false;
	}
	for (int i = 0; i < table->width; i++) {
		xprof_packed_column *column = &table->columns[i];
		uint64_t difference;

		if (!unpack_difference(column, in->packed.bytes, &difference)) {
			return xprof_fail(in->error, "column %d of a packed table is damaged, or shorter than another", i + 1);
		}
		table->cells[i] = left = (int64_t) (guess_of(column->guess, table->cells[i], left) + difference);
		if (left == INT64_MIN) {
			return xprof_fail(in->error, "a packed table has a number that is out of range");
		}
	}
	return (is_in_range(table) || xprof_fail(in->error, "a packed table has a number that is out of range"))
		&& xprof_native_count_unpacked(in, sizeof("[]") + 2 * (size_t) table->width - 1);
}

static bool read_row(xprof_table_reader *table)
{
	xprof_native_reader *in = table->in;
	const char *start = in->json->at;

	if (xprof_json_plain_integers(in->json, table->cells, table->width) && is_in_range(table)) {
		return true;
	}
	in->json->at = start;
	in->json->is_first = true;
	for (int i = 0; i < table->width; i++) {
		table->cells[i] = i < table->range_count
			? xprof_native_number_cell(in, table->ranges[i].min, table->ranges[i].max)
			: xprof_native_number_cell(in, -INT64_MAX, INT64_MAX);
	}
	return xprof_native_end_row(in);
}

bool xprof_table_reader_next(xprof_table_reader *table)
{
	if (table->is_packed) {
		return !xprof_failed(table->in->error) && !table->in->profile->failed && unpack_row(table);
	}
	return xprof_native_next_row(table->in) && read_row(table);
}
