/*
 * The native file's tables of numbers. A member gives or takes their rows, and need not know how they are stored.
 *
 * An uncompressed file has a JSON array for each row. A compressed one has them packed: a string for each column, of
 * the differences between each cell and a guess at it. That is a quarter of the bytes, and leaves the compressor only
 * its Huffman coding to do. docs/formats.md has the alphabet.
 */

#ifndef XPROF_FORMAT_NATIVE_TABLE_H
#define XPROF_FORMAT_NATIVE_TABLE_H

#include "src/format/native/member.h"

/* The first byte of a packed column says what its cells were guessed to be. */
#define XPROF_GUESS_ZERO '0'
#define XPROF_GUESS_ONE '1'
#define XPROF_GUESS_ABOVE '^'
#define XPROF_GUESS_LEFT '<'

/* An edge is the widest row. */
#define XPROF_TABLE_MAX_WRITTEN (4 + XPROF_METRIC_COUNT)
#define XPROF_TABLE_MAX_READ (4 + XPROF_NATIVE_MAX_COLUMNS)

/* Packed rows are coded a column at a time, so many at once. */
#define XPROF_TABLE_BATCH_ROWS 256

typedef struct {
	xprof_output *out;
	const char *guesses;
	size_t width;
	size_t batch_count;
	int64_t *batch; /* the row before the batch, and then its own */
	bool has_rows;
	xprof_buffer columns[XPROF_TABLE_MAX_WRITTEN];
} xprof_table_writer;

/* `guesses` has one for each column, and must last until the end. False if memory ran out, which the output shows. */
bool xprof_table_writer_begin(xprof_table_writer *table, xprof_output *out, const char *guesses);
void xprof_table_writer_flush(xprof_table_writer *table);
void xprof_table_writer_end(xprof_table_writer *table);

/* The cells of a new row, to be filled in. */
static zend_always_inline int64_t *xprof_table_writer_row(xprof_table_writer *table)
{
	if (UNEXPECTED(table->batch_count == XPROF_TABLE_BATCH_ROWS)) {
		xprof_table_writer_flush(table);
	}
	return &table->batch[++table->batch_count * table->width];
}

/* Adds a row of these cells. */
#define XPROF_TABLE_PUT(table, ...) \
	memcpy(xprof_table_writer_row(table), (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}))

/* XPROF_NONE is written as -1. */
static zend_always_inline int64_t xprof_native_index(uint32_t index)
{
	return index == XPROF_NONE ? -1 : (int64_t) index;
}

typedef struct {
	int64_t min;
	int64_t max;
} xprof_native_range;

typedef struct {
	size_t at, end;    /* in the reader's `packed` */
	int right_guesses; /* that are still to come */
	char guess;
} xprof_packed_column;

typedef struct {
	xprof_native_reader *in;
	const xprof_native_range *ranges;
	int range_count;
	int width;
	bool is_packed;
	int64_t cells[XPROF_TABLE_MAX_READ]; /* of the row that was read last */
	xprof_packed_column columns[XPROF_TABLE_MAX_READ];
} xprof_table_reader;

/* For rows of a number for each range, and then `figures` of any size. Only one table is open at a time. */
void xprof_table_reader_begin(
	xprof_table_reader *table, xprof_native_reader *in, const xprof_native_range *ranges, int count, int figures);

/* Whether there was another row, and it was read without a failure. */
bool xprof_table_reader_next(xprof_table_reader *table);

/* Counts what something packed would at least take as rows. Fails if the file would then be too large to load. */
bool xprof_native_count_unpacked(xprof_native_reader *in, size_t bytes);

#endif
