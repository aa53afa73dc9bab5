#include "src/spool/counter.h"

#include <zlib.h>

#define MAGIC 0xFE
#define VERSION 1

/* The magic byte, the CRC-32 of all that follows it, the version, and the body's length. */
#define CHECKSUM_AT 1
#define VERSION_AT 5
#define LENGTH_AT 6
#define HEAD_BYTES 8

/* Up to 100 µs a bucket is 1 µs wide. Each later decade has steps of 2 up to 200, of 5 up to 500, and then of 10. */
#define EXACT_BUCKETS 100
#define DECADE_BUCKETS 160
#define DECADES 12
#define BUCKET_COUNT (EXACT_BUCKETS + DECADES * DECADE_BUCKETS + 1)

uint64_t xprof_counter_bucket_edge(uint32_t bucket)
{
	if (bucket <= EXACT_BUCKETS) {
		return bucket;
	}
	const uint64_t step = (bucket - EXACT_BUCKETS) % DECADE_BUCKETS;
	uint64_t edge = step <= 50 ? 100 + 2 * step : step <= 110 ? 200 + 5 * (step - 50) : 500 + 10 * (step - 110);

	for (uint32_t decade = (bucket - EXACT_BUCKETS) / DECADE_BUCKETS; decade; decade--) {
		edge *= 10;
	}
	return edge;
}

uint32_t xprof_counter_bucket_of(uint64_t duration)
{
	uint32_t low = 0, high = BUCKET_COUNT - 1;

	while (low < high) {
		const uint32_t middle = (low + high) / 2;

		if (xprof_counter_bucket_edge(middle) < duration) {
			low = middle + 1;
		} else {
			high = middle;
		}
	}
	return low;
}

static bool widen(xprof_counter *sum, uint32_t first, uint32_t end)
{
	uint64_t *buckets = calloc(end - first, sizeof(uint64_t));

	if (!buckets) {
		return false;
	}
	if (sum->buckets) {
		memcpy(buckets + (sum->first_bucket - first), sum->buckets, sum->bucket_count * sizeof(uint64_t));
	}
	free(sum->buckets);
	sum->buckets = buckets;
	sum->first_bucket = first;
	sum->bucket_count = end - first;
	return true;
}

bool xprof_counter_add(xprof_counter *sum, const xprof_counter *counter)
{
	const xprof_counter *old = sum->buckets ? sum : counter;
	const uint32_t first = MIN(old->first_bucket, counter->first_bucket);
	const uint32_t end = MAX(old->first_bucket + old->bucket_count, counter->first_bucket + counter->bucket_count);

	sum->first = MIN(old->first, counter->first);
	sum->last = MAX(sum->last, counter->last);
	sum->max = MAX(sum->max, counter->max);
#define ADD(name) sum->name += counter->name;
	XPROF_COUNTER_SUMS(ADD)
	if ((!sum->buckets || end - first > sum->bucket_count) && !widen(sum, first, end)) {
		return false;
	}
	for (uint32_t i = 0, offset = counter->first_bucket - first, count = counter->bucket_count; i < count; i++) {
		sum->buckets[offset + i] += counter->buckets[i];
	}
	return true;
}

void xprof_counter_append_key(xprof_buffer *out, const xprof_counter *counter)
{
	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		xprof_buffer_append_varint(out, counter->names[i].length);
		xprof_buffer_append(out, counter->names[i]);
	}
	xprof_buffer_append_varint(out, counter->type);
	xprof_buffer_append_varint(out, counter->failed);
}

static void put_little_endian(unsigned char *bytes, size_t count, uint64_t number)
{
	for (size_t i = 0; i < count; i++) {
		bytes[i] = (unsigned char) (number >> 8 * i);
	}
}

static uint64_t get_little_endian(const unsigned char *bytes, size_t count)
{
	uint64_t number = 0;

	while (count--) {
		number = number << 8 | bytes[count];
	}
	return number;
}

static uint64_t checksum(const unsigned char *record, size_t length)
{
	return crc32(0, record + VERSION_AT, (uInt) (length - VERSION_AT));
}

void xprof_counter_append_record(xprof_buffer *out, const xprof_counter *counter)
{
	static const unsigned char head[HEAD_BYTES] = {MAGIC, [VERSION_AT] = VERSION};
	const size_t start = out->length;

	xprof_buffer_append(out, (xprof_text){(const char *) head, sizeof(head)});
	xprof_counter_append_key(out, counter);
	xprof_buffer_append_varint(out, counter->origin);
	xprof_buffer_append_varint(out, counter->first);
	xprof_buffer_append_varint(out, counter->last - counter->first);
	xprof_buffer_append_varint(out, counter->max);
#define APPEND(name) xprof_buffer_append_varint(out, counter->name);
	XPROF_COUNTER_SUMS(APPEND)
	xprof_buffer_append_varint(out, counter->first_bucket);
	for (uint32_t i = 0; i < counter->bucket_count; i++) {
		xprof_buffer_append_varint(out, counter->buckets[i]);
	}
	if (!out->failed) {
		unsigned char *record = (unsigned char *) out->bytes + start;

		put_little_endian(record + LENGTH_AT, HEAD_BYTES - LENGTH_AT, out->length - start - HEAD_BYTES);
		put_little_endian(record + CHECKSUM_AT, VERSION_AT - CHECKSUM_AT, checksum(record, out->length - start));
	}
}

typedef struct {
	const unsigned char *at;
	const unsigned char *end;
	bool is_bad;
} body;

static zend_always_inline uint64_t read_number(body *in, uint64_t most)
{
	uint64_t number = 0;

	for (unsigned shift = 0; in->at < in->end && shift < 63; shift += 7) {
		number |= (uint64_t) (*in->at & 0x7F) << shift;
		if (*in->at++ < 0x80) {
			in->is_bad |= number > most;
			return MIN(number, most);
		}
	}
	in->is_bad = true;
	return 0;
}

static bool read_body(body in, xprof_counter *counter)
{
	uint64_t any = 0;

	for (size_t i = 0; i < XPROF_COUNTER_NAME_COUNT; i++) {
		const uint64_t length = read_number(&in, INT64_MAX);

		if (length > (uint64_t) (in.end - in.at)) {
			return false;
		}
		counter->names[i] = (xprof_text){(const char *) in.at, (size_t) length};
		in.at += length;
	}
	counter->type = (xprof_request_type) read_number(&in, XPROF_TYPE_COUNT - 1);
	counter->failed = read_number(&in, 1);
	counter->origin = (xprof_route_origin) read_number(&in, XPROF_ROUTE_ORIGIN_COUNT - 1);
	counter->first = read_number(&in, INT64_MAX);
	counter->last = counter->first + read_number(&in, INT64_MAX - counter->first);
	counter->max = read_number(&in, INT64_MAX);
#define READ(name) counter->name = read_number(&in, INT64_MAX);
	XPROF_COUNTER_SUMS(READ)
	counter->first_bucket = (uint32_t) read_number(&in, BUCKET_COUNT - 1);

	uint32_t count = 0;
	for (const uint32_t room = BUCKET_COUNT - counter->first_bucket; in.at < in.end && count < room; count++) {
		any |= counter->buckets[count] = read_number(&in, INT64_MAX);
	}
	counter->bucket_count = count;
	return any && !in.is_bad && in.at == in.end;
}

/* 0 unless a whole record starts here. */
static size_t record_length(const unsigned char *at, size_t left)
{
	if (left < HEAD_BYTES || *at != MAGIC) {
		return 0;
	}
	const size_t length = HEAD_BYTES + (size_t) get_little_endian(at + LENGTH_AT, HEAD_BYTES - LENGTH_AT);

	return length <= left && get_little_endian(at + CHECKSUM_AT, VERSION_AT - CHECKSUM_AT) == checksum(at, length)
		? length
		: 0;
}

bool xprof_counter_read_records(
	xprof_text bytes, xprof_counter_visitor visit, void *argument, xprof_counter_losses *losses)
{
	xprof_counter counter = {.buckets = malloc(BUCKET_COUNT * sizeof(uint64_t))};
	bool goes_on = counter.buckets != NULL;

	while (goes_on && bytes.length) {
		const unsigned char *at = (const unsigned char *) bytes.bytes;
		const size_t length = record_length(at, bytes.length);

		if (length && at[VERSION_AT] > VERSION) {
			losses->newer_records++;
		} else if (length && read_body((body){at + HEAD_BYTES, at + length, false}, &counter)) {
			goes_on = visit(&counter, argument);
		} else {
			losses->damaged_bytes += MAX(length, 1);
		}
		bytes = xprof_text_skip(bytes, MAX(length, 1));
	}
	free(counter.buckets);
	return goes_on;
}

xprof_counter *xprof_counter_table_sum(xprof_counter_table *table, xprof_text key)
{
	const xprof_entry *entry = xprof_map_find(&table->keys, key);

	if (entry) {
		return &table->sums[entry - table->keys.entries];
	}
	if (!XPROF_ARRAY_GROW(table->sums, table->keys.count)) {
		return NULL;
	}
	table->sums[table->keys.count] = (xprof_counter){0};
	return xprof_map_entry(&table->keys, key) ? &table->sums[table->keys.count - 1] : NULL;
}

void xprof_counter_table_free(xprof_counter_table *table)
{
	for (uint32_t i = 0; i < table->keys.count; i++) {
		free(table->sums[i].buckets);
	}
	free(table->sums);
	xprof_map_free(&table->keys);
	*table = (xprof_counter_table){0};
}
