/* pprof's gzipped protocol buffer. A function's id, and its location's, is its index plus one. */

#include "src/format/escape.h"
#include "src/format/flame.h"
#include "src/format/format.h"
#include "src/format/gzip.h"

/* The field numbers of profile.proto. */
enum {
	PROFILE_SAMPLE_TYPE = 1,
	PROFILE_SAMPLE = 2,
	PROFILE_MAPPING = 3,
	PROFILE_LOCATION = 4,
	PROFILE_FUNCTION = 5,
	PROFILE_STRING = 6,
	PROFILE_TIME_NANOS = 9,
	PROFILE_DURATION_NANOS = 10,
	PROFILE_PERIOD_TYPE = 11,
	PROFILE_PERIOD = 12,
	PROFILE_COMMENT = 13,
	PROFILE_DEFAULT_SAMPLE_TYPE = 14,
	VALUE_TYPE_NAME = 1,
	VALUE_TYPE_UNIT = 2,
	SAMPLE_LOCATIONS = 1,
	SAMPLE_VALUES = 2,
	MAPPING_ID = 1,
	MAPPING_HAS_FUNCTIONS = 7,
	LOCATION_ID = 1,
	LOCATION_MAPPING = 2,
	LOCATION_LINE = 4,
	LINE_FUNCTION = 1,
	LINE_NUMBER = 2,
	FUNCTION_ID = 1,
	FUNCTION_NAME = 2,
	FUNCTION_FILE = 4,
	FUNCTION_START_LINE = 5,
};

#define WIRE_VARINT 0
#define WIRE_BYTES 2

#define THE_MAPPING 1

typedef struct {
	xprof_output *out;
	xprof_flame flame;
	xprof_map strings;
	xprof_buffer field;   /* a field of the profile, with its number and length */
	xprof_buffer message; /* its content */
	xprof_buffer inner;   /* the content of a field of that */
	xprof_buffer text;
	xprof_buffer escaped;
} writer;

static void append_varint(xprof_buffer *buffer, uint64_t value)
{
	char bytes[10];
	size_t length = 0;

	for (; value >= 0x80; value >>= 7) {
		bytes[length++] = (char) (value | 0x80);
	}
	bytes[length++] = (char) value;
	xprof_buffer_append(buffer, (xprof_text){bytes, length});
}

static void append_number(xprof_buffer *buffer, int field, int64_t value)
{
	append_varint(buffer, (uint64_t) field << 3 | WIRE_VARINT);
	append_varint(buffer, (uint64_t) value);
}

static void append_bytes(xprof_buffer *buffer, int field, xprof_text bytes)
{
	append_varint(buffer, (uint64_t) field << 3 | WIRE_BYTES);
	append_varint(buffer, bytes.length);
	xprof_buffer_append(buffer, bytes);
}

/* Empties `content`. */
static void nest(xprof_buffer *buffer, int field, xprof_buffer *content)
{
	append_bytes(buffer, field, xprof_buffer_text(content));
	buffer->failed |= content->failed;
	content->length = 0;
}

static void put_field(writer *work)
{
	work->out->failed |= work->field.failed;
	xprof_put(work->out, xprof_buffer_text(&work->field));
	work->field.length = 0;
}

static void put_message(writer *work, int field)
{
	nest(&work->field, field, &work->message);
	put_field(work);
}

static void put_number(writer *work, int field, int64_t value)
{
	append_number(&work->field, field, value);
	put_field(work);
}

static int64_t string_index(writer *work, xprof_text text)
{
	const xprof_entry *entry = xprof_map_entry(&work->strings, text);

	work->out->failed |= !entry;
	return entry ? entry - work->strings.entries : 0;
}

static int64_t escaped_index(writer *work, xprof_text text)
{
	return string_index(work, xprof_escape(&work->escaped, text, ""));
}

static void put_value_type(writer *work, int field, const xprof_column *column)
{
	static const char *const units[] = {
		[XPROF_UNIT_COUNT] = "count", [XPROF_UNIT_NANOSECONDS] = "nanoseconds", [XPROF_UNIT_BYTES] = "bytes"};
	const char *unit = units[xprof_metrics[column->metric].unit];

	append_number(&work->message, VALUE_TYPE_NAME, string_index(work, xprof_text_of(column->name)));
	append_number(&work->message, VALUE_TYPE_UNIT, string_index(work, xprof_text_of(unit)));
	put_message(work, field);
}

static void put_sample(writer *work, uint32_t node)
{
	const xprof_flame *flame = &work->flame;
	bool has_cost = false;

	for (int i = 0; i < flame->columns.count; i++) {
		has_cost |= xprof_column_value(flame->columns.of[i], &flame->self[node]) > 0;
	}
	if (!has_cost) {
		return;
	}
	for (uint32_t at = node; at != XPROF_NONE; at = flame->stacks.nodes[at].parent) {
		append_varint(&work->inner, flame->stacks.nodes[at].function + 1);
	}
	nest(&work->message, SAMPLE_LOCATIONS, &work->inner);
	for (int i = 0; i < flame->columns.count; i++) {
		append_varint(&work->inner, (uint64_t) xprof_column_value(flame->columns.of[i], &flame->self[node]));
	}
	nest(&work->message, SAMPLE_VALUES, &work->inner);
	put_message(work, PROFILE_SAMPLE);
}

/* It has no system name: with one, pprof takes `A::b` for C++, and cuts what is in parentheses from the name. */
static void put_function(writer *work, uint32_t index)
{
	const xprof_function *function = &work->flame.profile->functions[index];

	append_number(&work->inner, LINE_FUNCTION, index + 1);
	append_number(&work->inner, LINE_NUMBER, function->line);
	append_number(&work->message, LOCATION_ID, index + 1);
	append_number(&work->message, LOCATION_MAPPING, THE_MAPPING);
	nest(&work->message, LOCATION_LINE, &work->inner);
	put_message(work, PROFILE_LOCATION);

	append_number(&work->message, FUNCTION_ID, index + 1);
	append_number(&work->message, FUNCTION_NAME, string_index(work, work->flame.names[index]));
	append_number(&work->message, FUNCTION_FILE, escaped_index(work, function->file));
	append_number(&work->message, FUNCTION_START_LINE, function->line);
	put_message(work, PROFILE_FUNCTION);
}

static void put_comment(writer *work, xprof_text topic, xprof_text text)
{
	work->text.length = 0;
	xprof_buffer_append(&work->text, topic);
	xprof_buffer_append(&work->text, XPROF_TEXT(": "));
	xprof_buffer_append(&work->text, text);
	if (text.length) {
		put_number(work, PROFILE_COMMENT, escaped_index(work, xprof_buffer_text(&work->text)));
	}
}

static void put_facts(writer *work)
{
	const xprof_profile *profile = work->flame.profile;
	const xprof_costs *whole = &profile->edges[XPROF_MAIN].costs;
	const xprof_meta *meta = &profile->meta;
	char digits[XPROF_INT_BYTES];

	put_number(work, PROFILE_TIME_NANOS, meta->started_at_us <= INT64_MAX / 1000 ? meta->started_at_us * 1000 : 0);
	put_number(work, PROFILE_DURATION_NANOS, whole->of[XPROF_WT]);
	if (xprof_profile_is_sampled(profile)) {
		put_value_type(work, PROFILE_PERIOD_TYPE, work->flame.columns.of[XPROF_WT]);
		put_number(work, PROFILE_PERIOD, whole->of[XPROF_WT] / MAX(1, whole->of[XPROF_CT]));
	}
	put_comment(work, XPROF_TEXT("Subject"), meta->subject);
	put_comment(work, XPROF_TEXT("Runs"), xprof_text_of_int(meta->runs, digits));
	put_comment(work, XPROF_TEXT("Stacks"), xprof_text_of(xprof_stacks_kind(profile)));
	for (uint32_t i = 0; i < meta->labels.count; i++) {
		put_comment(work, meta->labels.entries[i].key, meta->labels.entries[i].text);
	}
	for (uint32_t i = 0; i < meta->notes.count; i++) {
		put_comment(work, XPROF_TEXT("Note"), meta->notes.entries[i].key);
	}
}

static void put_profile(writer *work, xprof_metric first_metric)
{
	const xprof_columns *columns = &work->flame.columns;
	const char *first_name = columns->of[xprof_columns_find(columns, first_metric)]->name;

	/* String 0 must be the empty one. */
	string_index(work, (xprof_text){0});
	for (int i = 0; i < columns->count; i++) {
		put_value_type(work, PROFILE_SAMPLE_TYPE, columns->of[i]);
	}
	for (uint32_t i = 0; i < work->flame.stacks.count && !work->out->failed; i++) {
		put_sample(work, i);
	}
	/* This keeps pprof from looking for a binary to take names from. */
	append_number(&work->message, MAPPING_ID, THE_MAPPING);
	append_number(&work->message, MAPPING_HAS_FUNCTIONS, true);
	put_message(work, PROFILE_MAPPING);
	for (uint32_t i = 0; i < work->flame.profile->function_count; i++) {
		put_function(work, i);
	}
	put_facts(work);
	put_number(work, PROFILE_DEFAULT_SAMPLE_TYPE, string_index(work, xprof_text_of(first_name)));
	for (uint32_t i = 0; i < work->strings.count; i++) {
		append_bytes(&work->field, PROFILE_STRING, work->strings.entries[i].key);
		put_field(work);
	}
}

void xprof_write_pprof(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	xprof_gzip gzip;
	writer work = {.out = &gzip.in};
	xprof_buffer *buffers[] = {&work.field, &work.message, &work.inner, &work.text, &work.escaped};

	xprof_gzip_begin(&gzip, out, Z_DEFAULT_COMPRESSION);
	if (xprof_flame_prepare(&work.flame, profile, "")) {
		put_profile(&work, options->metric);
	} else {
		out->failed = true;
	}
	xprof_gzip_finish(&gzip);
	for (size_t i = 0; i < XPROF_COUNT_OF(buffers); i++) {
		out->failed |= buffers[i]->failed;
		xprof_buffer_free(buffers[i]);
	}
	xprof_map_free(&work.strings);
	xprof_flame_free(&work.flame);
}
