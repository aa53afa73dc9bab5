/*
 * pprof's gzipped protocol buffer. A function's id, and that of the location at its start, is its index plus one. The
 * locations of a sampled profile's lines follow.
 */

#include "src/format/export/pprof.h"

#include "src/format/escape.h"
#include "src/format/export/flame.h"
#include "src/format/export/line_stacks.h"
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

/* The most that a part needs for its facts, and that a sample, a frame or a function needs beside its texts. */
#define PART_BYTES 256
#define SAMPLE_BYTES (20 + 10 * XPROF_METRIC_COUNT * 2)
#define FRAME_BYTES 5
#define FUNCTION_BYTES 80

/* A store may take profiles with the same labels and the same millisecond for copies of each other. */
#define PART_INTERVAL_US 1000

typedef struct {
	xprof_output *out;
	xprof_flame flame;
	xprof_line_stacks lines; /* only for a whole profile; the parts have none */
	xprof_map strings;
	uint64_t bytes;       /* of the file so far, uncompressed, with the strings that are still to be written */
	xprof_buffer field;   /* a field of the profile, with its number and length */
	xprof_buffer message; /* its content */
	xprof_buffer inner;   /* the content of a field of that */
	xprof_buffer text;
} writer;

static void append_number(xprof_buffer *buffer, int field, int64_t value)
{
	xprof_buffer_append_varint(buffer, (uint64_t) field << 3 | WIRE_VARINT);
	xprof_buffer_append_varint(buffer, (uint64_t) value);
}

static void append_bytes(xprof_buffer *buffer, int field, xprof_text bytes)
{
	xprof_buffer_append_varint(buffer, (uint64_t) field << 3 | WIRE_BYTES);
	xprof_buffer_append_varint(buffer, bytes.length);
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
	work->bytes += work->field.length;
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
	uint32_t known_count = work->strings.count;
	const xprof_entry *entry = xprof_map_entry(&work->strings, text);

	/* Its field number and length take no more than six bytes. */
	work->bytes += work->strings.count > known_count ? text.length + 6 : 0;
	work->out->failed |= !entry;
	return entry ? entry - work->strings.entries : 0;
}

static int64_t escaped_index(writer *work, xprof_text text)
{
	return string_index(work, xprof_escaped(work->out, text));
}

static const char *unit_of(const xprof_column *column)
{
	static const char *const units[] = {
		[XPROF_UNIT_COUNT] = "count", [XPROF_UNIT_NANOSECONDS] = "nanoseconds", [XPROF_UNIT_BYTES] = "bytes"};

	return units[xprof_metrics[column->metric].unit];
}

static void put_value_type(writer *work, int field, const char *name, const char *unit)
{
	append_number(&work->message, VALUE_TYPE_NAME, string_index(work, xprof_text_of(name)));
	append_number(&work->message, VALUE_TYPE_UNIT, string_index(work, xprof_text_of(unit)));
	put_message(work, field);
}

static bool has_cost(const xprof_flame *flame, uint32_t node)
{
	for (int i = 0; i < flame->columns.count; i++) {
		if (xprof_column_value(flame->columns.of[i], &flame->self[node]) > 0) {
			return true;
		}
	}
	return false;
}

static uint64_t line_location(const writer *work, uint32_t line)
{
	return (uint64_t) work->flame.profile->function_count + 1 + line;
}

/* `lines` is NULL, or has one for each frame. */
static void put_sample(writer *work, uint32_t node, const xprof_costs *costs, const uint32_t *lines)
{
	const xprof_flame *flame = &work->flame;

	for (uint32_t at = node, depth = 0; at != XPROF_NONE; at = flame->stacks.nodes[at].parent, depth++) {
		const bool has_line = lines && lines[depth] != XPROF_NONE;

		xprof_buffer_append_varint(
			&work->inner, has_line ? line_location(work, lines[depth]) : flame->stacks.nodes[at].function + 1);
	}
	nest(&work->message, SAMPLE_LOCATIONS, &work->inner);
	for (int i = 0; i < flame->columns.count; i++) {
		xprof_buffer_append_varint(&work->inner, (uint64_t) xprof_column_value(flame->columns.of[i], costs));
	}
	nest(&work->message, SAMPLE_VALUES, &work->inner);
	put_message(work, PROFILE_SAMPLE);
}

static void put_samples_by_line(writer *work, uint32_t node)
{
	const xprof_costs *self = &work->flame.self[node];
	const int64_t wall_ns = self->of[XPROF_WT];
	int64_t done_ns = 0;

	do {
		const int64_t from_ns = done_ns;

		done_ns += xprof_line_stacks_deal(&work->lines, &work->flame, node, wall_ns - done_ns);

		const xprof_costs part = xprof_costs_part(self, from_ns, done_ns, wall_ns);
		put_sample(work, node, &part, work->lines.lines);
	} while (done_ns < wall_ns);
}

static void put_location(writer *work, uint64_t id, uint32_t function, uint32_t line)
{
	append_number(&work->inner, LINE_FUNCTION, function + 1);
	append_number(&work->inner, LINE_NUMBER, line);
	append_number(&work->message, LOCATION_ID, (int64_t) id);
	append_number(&work->message, LOCATION_MAPPING, THE_MAPPING);
	nest(&work->message, LOCATION_LINE, &work->inner);
	put_message(work, PROFILE_LOCATION);
}

/* It has no system name: with one, pprof takes `A::b` for C++, and cuts what is in parentheses from the name. */
static void put_function(writer *work, uint32_t index)
{
	const xprof_function *function = &work->flame.profile->functions[index];
	const xprof_text file = work->lines.index.files ? work->lines.index.files[index] : function->file;

	put_location(work, index + 1, index, function->line);
	append_number(&work->message, FUNCTION_ID, index + 1);
	append_number(&work->message, FUNCTION_NAME, string_index(work, work->flame.names[index]));
	append_number(&work->message, FUNCTION_FILE, escaped_index(work, file));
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

static void put_times(writer *work, int64_t started_at_us, int64_t duration_ns)
{
	put_number(work, PROFILE_TIME_NANOS, started_at_us <= INT64_MAX / 1000 ? started_at_us * 1000 : 0);
	put_number(work, PROFILE_DURATION_NANOS, duration_ns);
}

static void put_facts(writer *work)
{
	const xprof_profile *profile = work->flame.profile;
	const xprof_costs *whole = &profile->edges[XPROF_MAIN].costs;
	const xprof_column *wall = work->flame.columns.of[XPROF_WT];
	const xprof_meta *meta = &profile->meta;
	char digits[XPROF_INT_BYTES];

	put_times(work, meta->started_at_us, whole->of[XPROF_WT]);
	if (xprof_profile_is_sampled(profile) && xprof_profile_has(profile, XPROF_WT)) {
		put_value_type(work, PROFILE_PERIOD_TYPE, wall->name, unit_of(wall));
		put_number(work, PROFILE_PERIOD, whole->of[XPROF_WT] / MAX(1, whole->of[XPROF_CT]));
	}
	put_comment(work, XPROF_TEXT("Subject"), meta->subject);
	put_comment(work, XPROF_TEXT("Runs"), xprof_text_of_int(meta->runs, digits));
	put_comment(work, XPROF_TEXT("Stacks"), xprof_text_of(xprof_stacks_kind(profile)));
	if (work->lines.index.count) {
		put_comment(work, XPROF_TEXT("Lines"), XPROF_TEXT("recorded by function and callee, and not by stack"));
	}
	for (uint32_t i = 0; i < meta->labels.count; i++) {
		put_comment(work, meta->labels.entries[i].key, meta->labels.entries[i].text);
	}
	for (uint32_t i = 0; i < meta->notes.count; i++) {
		put_comment(work, XPROF_TEXT("Note"), meta->notes.entries[i].key);
	}
}

static void begin_file(writer *work, xprof_gzip *gzip, xprof_output *out)
{
	const xprof_columns *columns = &work->flame.columns;

	xprof_gzip_begin(gzip, out, Z_DEFAULT_COMPRESSION);
	work->out = &gzip->in;
	work->bytes = 0;
	/* String 0 must be the empty one. */
	string_index(work, (xprof_text){0});
	for (int i = 0; i < columns->count; i++) {
		put_value_type(work, PROFILE_SAMPLE_TYPE, columns->of[i]->name, unit_of(columns->of[i]));
	}
	/* This keeps pprof from looking for a binary to take names from. */
	append_number(&work->message, MAPPING_ID, THE_MAPPING);
	append_number(&work->message, MAPPING_HAS_FUNCTIONS, true);
	put_message(work, PROFILE_MAPPING);
}

static void finish_file(writer *work, xprof_gzip *gzip)
{
	xprof_buffer *buffers[] = {&work->field, &work->message, &work->inner, &work->text};

	for (uint32_t i = 0; i < work->strings.count; i++) {
		append_bytes(&work->field, PROFILE_STRING, work->strings.entries[i].key);
		put_field(work);
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(buffers); i++) {
		work->out->failed |= buffers[i]->failed;
		xprof_buffer_free(buffers[i]);
	}
	xprof_map_free(&work->strings);
	xprof_gzip_finish(gzip);
	work->out = NULL;
}

static void put_whole(writer *work, xprof_output *out, xprof_metric first_metric)
{
	const xprof_columns *columns = &work->flame.columns;
	const char *first_name = columns->of[xprof_columns_find(columns, first_metric)]->name;
	xprof_gzip gzip;

	begin_file(work, &gzip, out);
	for (uint32_t i = 0; i < work->flame.stacks.count && !work->out->failed; i++) {
		if (has_cost(&work->flame, i) && work->lines.index.count) {
			put_samples_by_line(work, i);
		} else if (has_cost(&work->flame, i)) {
			put_sample(work, i, &work->flame.self[i], NULL);
		}
	}
	for (uint32_t i = 0; i < work->lines.index.count; i++) {
		put_location(
			work, line_location(work, i), work->lines.index.lines[i].function, work->lines.index.lines[i].number);
	}
	for (uint32_t i = 0; i < work->flame.profile->function_count; i++) {
		put_function(work, i);
	}
	put_facts(work);
	put_number(work, PROFILE_DEFAULT_SAMPLE_TYPE, string_index(work, xprof_text_of(first_name)));
	finish_file(work, &gzip);
}

void xprof_write_pprof(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	writer work = {0};

	if (xprof_flame_prepare(&work.flame, profile, "", &out->arena)
		&& (!profile->lines || xprof_line_stacks_begin(&work.lines, &work.flame, &out->arena))) {
		put_whole(&work, out, options->metric);
	}
}

/* A part holds only the functions of its own samples. */
typedef struct {
	writer work;
	const xprof_pprof_split *split;
	uint32_t node;        /* the next one to write; it has a cost, or is past the last */
	uint32_t number;      /* of the part, from 1 */
	uint32_t *last_parts; /* by function: the number of the last part that holds it */
} splitter;

static void keep_columns(xprof_columns *columns, uint32_t metrics)
{
	xprof_columns all = *columns;

	columns->count = 0;
	for (int i = 0; i < all.count; i++) {
		if (metrics & XPROF_METRIC_BIT(all.of[i]->metric)) {
			columns->of[columns->count++] = all.of[i];
		}
	}
}

static void limit_depth(xprof_flame *flame, int64_t max_depth)
{
	for (uint32_t i = flame->stacks.count; i-- > 0;) {
		if (flame->depths[i] >= max_depth) {
			xprof_costs_add(&flame->self[flame->stacks.nodes[i].parent], &flame->self[i]);
			flame->self[i] = (xprof_costs){0};
		}
	}
}

static void scale_costs(xprof_flame *flame, double scale)
{
	const double most = 0x1p62;

	for (uint32_t i = 0; scale != 1 && i < flame->stacks.count; i++) {
		for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
			double cost = (double) flame->self[i].of[metric] * scale;

			flame->self[i].of[metric] = (int64_t) MAX(-most, MIN(cost + (cost < 0 ? -0.5 : 0.5), most));
		}
	}
}

static void go_to_cost(splitter *parts, uint32_t from)
{
	const xprof_flame *flame = &parts->work.flame;

	parts->node = from;
	while (parts->node < flame->stacks.count && !has_cost(flame, parts->node)) {
		parts->node++;
	}
}

static bool next_sample_fits(const splitter *parts)
{
	const xprof_flame *flame = &parts->work.flame;
	uint64_t bytes = parts->work.bytes + PART_BYTES + SAMPLE_BYTES;

	for (uint32_t at = parts->node; at != XPROF_NONE; at = flame->stacks.nodes[at].parent) {
		uint32_t function = flame->stacks.nodes[at].function;

		bytes += FRAME_BYTES;
		if (parts->last_parts[function] != parts->number) {
			/* Escaping makes three bytes of one at most. */
			bytes +=
				FUNCTION_BYTES + flame->names[function].length + 3 * flame->profile->functions[function].file.length;
		}
	}
	return bytes <= (uint64_t) parts->split->max_bytes;
}

static void put_next_sample(splitter *parts)
{
	const xprof_tree_node *nodes = parts->work.flame.stacks.nodes;

	put_sample(&parts->work, parts->node, &parts->work.flame.self[parts->node], NULL);
	for (uint32_t at = parts->node; at != XPROF_NONE; at = nodes[at].parent) {
		if (parts->last_parts[nodes[at].function] != parts->number) {
			parts->last_parts[nodes[at].function] = parts->number;
			put_function(&parts->work, nodes[at].function);
		}
	}
	go_to_cost(parts, parts->node + 1);
}

static void put_part(splitter *parts, xprof_output *out)
{
	writer *work = &parts->work;
	const xprof_column *first = work->flame.columns.of[0];
	bool is_memory = first->metric != XPROF_CT && xprof_metrics[first->metric].unit != XPROF_UNIT_NANOSECONDS;
	int64_t samples = 0;
	xprof_gzip gzip;

	begin_file(work, &gzip, out);
	do {
		put_next_sample(parts);
	} while (
		++samples < parts->split->max_samples && parts->node < work->flame.stacks.count && next_sample_fits(parts));
	/* Readers add up the durations too, so the first part has it all. */
	put_times(work, parts->split->started_at_us + (int64_t) (parts->number - 1) * PART_INTERVAL_US,
		parts->number == 1 ? work->flame.profile->edges[XPROF_MAIN].costs.of[XPROF_WT] : 0);
	/* Stores name a profile's type after this, and know a heap profile by the one that Go gives it. */
	put_value_type(work, PROFILE_PERIOD_TYPE, is_memory ? "space" : first->name, is_memory ? "bytes" : unit_of(first));
	finish_file(work, &gzip);
}

bool xprof_pprof_write_parts(
	const xprof_profile *profile, const xprof_pprof_split *split, xprof_drain take, void *target)
{
	xprof_arena arena = {0};
	splitter parts = {.split = split, .last_parts = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint32_t)};
	xprof_flame *flame = &parts.work.flame;
	bool done = xprof_flame_prepare(flame, profile, "", &arena);

	if (done) {
		keep_columns(&flame->columns, split->metrics);
		limit_depth(flame, split->max_depth);
		scale_costs(flame, split->scale);
		go_to_cost(&parts, 0);
	}
	while (done && parts.node < flame->stacks.count) {
		xprof_buffer part = {0};
		xprof_output out;

		parts.number++;
		xprof_output_begin(&out, xprof_buffer_collect, &part);
		put_part(&parts, &out);
		done = xprof_output_finish(&out) && take(target, xprof_buffer_text(&part));
		xprof_buffer_free(&part);
	}
	xprof_arena_free(&arena);
	return done;
}
