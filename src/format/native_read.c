/* Reads the native file. Members may come in any order, and unknown ones are passed over. */

#include "src/format/legacy.h"
#include "src/format/native.h"
#include "src/format/unicode.h"
#include "src/profile/check.h"

#define MAX_COLUMNS 64
#define MAX_INDEX (XPROF_NONE - 1)

typedef struct {
	xprof_json *json;
	xprof_error *error;
	xprof_profile *profile;
	xprof_buffer first; /* a row's texts */
	xprof_buffer second;
	xprof_metric columns[MAX_COLUMNS]; /* XPROF_METRIC_COUNT for one that is unknown */
	int column_count;
	xprof_costs tally;
} reader;

static bool is(xprof_text key, const char *name)
{
	return xprof_text_equals(key, xprof_text_of(name));
}

static void read_hex(xprof_json *json, xprof_buffer *bytes)
{
	xprof_text key, digits = {0};

	xprof_json_open(json, '{');
	bool good = xprof_json_next_member(json, &key) && is(key, "hex");
	if (good) {
		digits = xprof_json_string(json);
		good = digits.length % 2 == 0;
	}
	for (size_t i = 0; good && i < digits.length; i += 2) {
		int high = xprof_hex_digit(digits.bytes[i]), low = xprof_hex_digit(digits.bytes[i + 1]);

		good = high >= 0 && low >= 0;
		xprof_buffer_append_char(bytes, (char) (high * 16 + low));
	}
	if (!good || xprof_json_next_member(json, &key)) {
		xprof_json_expected(json, "bytes as {\"hex\": \"...\"}");
	}
}

static xprof_text read_text(reader *in, xprof_buffer *bytes)
{
	bytes->length = 0;
	if (xprof_json_peek(in->json) == '{') {
		read_hex(in->json, bytes);
	} else if (!xprof_json_accept(in->json, XPROF_TEXT("null"))) {
		xprof_buffer_append(bytes, xprof_json_string(in->json));
	}
	in->profile->failed |= bytes->failed;
	return xprof_buffer_text(bytes);
}

/* Steps into the next row of a table, if it has one. */
static bool next_row(reader *in)
{
	if (in->profile->failed) {
		return xprof_fail(in->error, XPROF_NO_MEMORY);
	}
	if (!xprof_json_next_item(in->json)) {
		return false;
	}
	xprof_json_open(in->json, '[');
	return true;
}

static void next_cell(reader *in)
{
	if (xprof_json_peek(in->json) == ']') {
		xprof_json_expected(in->json, "a longer row");
	}
	xprof_json_next_item(in->json);
}

static int64_t number_cell(reader *in, int64_t min, int64_t max)
{
	next_cell(in);
	return xprof_json_integer(in->json, min, max);
}

static xprof_text text_cell(reader *in, xprof_buffer *bytes)
{
	next_cell(in);
	return read_text(in, bytes);
}

/* Returns whether the row was read without a failure. */
static bool end_row(reader *in)
{
	if (xprof_json_next_item(in->json)) {
		xprof_json_expected(in->json, "a shorter row");
	}
	return !xprof_failed(in->error);
}

typedef struct {
	int64_t min;
	int64_t max;
} range;

/* Reads the rest of a row of numbers: one for each range, and then `figures` of any size. */
static bool read_cells(reader *in, const range *ranges, int count, int figures, int64_t *cells)
{
	const char *start = in->json->at;
	bool is_plain = xprof_json_plain_integers(in->json, cells, count + figures);

	for (int i = 0; is_plain && i < count; i++) {
		is_plain = cells[i] >= ranges[i].min && cells[i] <= ranges[i].max;
	}
	if (is_plain) {
		return true;
	}
	in->json->at = start;
	in->json->is_first = true;
	for (int i = 0; i < count + figures; i++) {
		cells[i] = i < count ? number_cell(in, ranges[i].min, ranges[i].max) : number_cell(in, -INT64_MAX, INT64_MAX);
	}
	return end_row(in);
}

static void set_costs(const reader *in, const int64_t *figures, xprof_costs *costs)
{
	for (int i = 0; i < in->column_count; i++) {
		if (in->columns[i] != XPROF_METRIC_COUNT) {
			costs->of[in->columns[i]] = figures[i];
		}
	}
}

static void read_version(reader *in)
{
	int64_t version = xprof_json_integer(in->json, 1, INT32_MAX);

	if (version > XPROF_NATIVE_VERSION) {
		xprof_fail(in->error, "it has version %d of the format, and this xprof reads up to version %d; upgrade xprof",
			(int) version, XPROF_NATIVE_VERSION);
	}
}

static void read_pairs(reader *in, xprof_map *map, bool of_numbers)
{
	for (xprof_json_open(in->json, '['); next_row(in); end_row(in)) {
		xprof_entry *entry = xprof_map_entry(map, text_cell(in, &in->first));

		if (!entry) {
			xprof_fail(in->error, XPROF_NO_MEMORY);
		} else if (of_numbers) {
			entry->number = number_cell(in, 0, INT64_MAX);
		} else {
			xprof_profile_set_text(in->profile, &entry->text, text_cell(in, &in->second));
		}
	}
}

static void *find_field(reader *in, const xprof_native_field *fields, xprof_text key)
{
	for (; fields->key; fields++) {
		if (is(key, fields->key)) {
			return (char *) &in->profile->meta + fields->offset;
		}
	}
	return NULL;
}

static void read_count(reader *in, const xprof_native_field *fields, xprof_text key)
{
	int64_t *count = find_field(in, fields, key);

	if (count) {
		*count = xprof_json_integer(in->json, count == &in->profile->meta.runs, INT64_MAX);
	} else {
		xprof_json_skip(in->json);
	}
}

static void read_meta(reader *in)
{
	xprof_meta *meta = &in->profile->meta;
	xprof_json *json = in->json;
	xprof_text key;

	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		xprof_text *text = find_field(in, xprof_native_texts, key);

		/* What the figures mean depends on these two, so they cannot be unknown. */
		if (!is(key, "flags") && !is(key, "runs") && xprof_json_accept(json, XPROF_TEXT("null"))) {
			continue;
		}
		if (text) {
			xprof_profile_set_text(in->profile, text, read_text(in, &in->first));
		} else if (is(key, "flags")) {
			meta->flags = (uint32_t) xprof_json_integer(json, 0, INT32_MAX);
		} else if (is(key, "labels")) {
			read_pairs(in, &meta->labels, false);
		} else if (is(key, "objects")) {
			read_pairs(in, &meta->objects, true);
		} else if (is(key, "notes")) {
			for (xprof_json_open(json, '['); xprof_json_next_item(json);) {
				in->profile->failed |= !xprof_map_entry(&meta->notes, read_text(in, &in->first));
			}
		} else if (is(key, "gc")) {
			for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
				read_count(in, xprof_native_gc_counts, key);
			}
		} else {
			read_count(in, xprof_native_counts, key);
		}
	}
}

static void read_metrics(reader *in)
{
	uint32_t required = xprof_metrics_of_flags(0);

	for (xprof_json_open(in->json, '['); xprof_json_next_item(in->json);) {
		xprof_text key = xprof_json_string(in->json);
		xprof_metric metric = xprof_metric_named(key);

		if (in->column_count == MAX_COLUMNS || xprof_profile_has(in->profile, metric)) {
			xprof_fail(in->error, "it lists a metric twice, or more than %d", MAX_COLUMNS);
			return;
		}
		in->columns[in->column_count++] = metric;
		if (metric == XPROF_METRIC_COUNT) {
			xprof_profile_note(
				in->profile, "unknown_metric", "The unknown metric \"%s\" was left out.", XPROF_QUOTE(key));
		} else {
			in->profile->metrics |= XPROF_METRIC_BIT(metric);
		}
	}
	if ((in->profile->metrics & required) != required) {
		xprof_fail(in->error, "its metrics lack ct or wt");
	}
}

static void read_functions(reader *in)
{
	xprof_json_open(in->json, '[');
	for (uint32_t row = 0; next_row(in); row++) {
		xprof_text name = text_cell(in, &in->first), file = text_cell(in, &in->second);
		uint32_t line = (uint32_t) number_cell(in, 0, UINT32_MAX);

		if (end_row(in) && xprof_check_name(name, in->error)
			&& xprof_profile_function(in->profile, &(xprof_function){.name = name, .file = file, .line = line}) != row
			&& !in->profile->failed) {
			xprof_fail(in->error,
				row ? "the function \"%s\" is listed twice" : "the first function is \"%s\", not main()",
				XPROF_QUOTE(name));
		}
	}
}

static void read_edges(reader *in)
{
	static const range ranges[] = {{-1, MAX_INDEX}, {0, XPROF_MAX_RECURSION}, {0, MAX_INDEX}, {0, XPROF_MAX_RECURSION}};
	int64_t cells[4 + MAX_COLUMNS] = {0};
	uint32_t row = 0;

	for (xprof_json_open(in->json, '['); next_row(in) && read_cells(in, ranges, 4, in->column_count, cells); row++) {
		xprof_end caller = {(uint32_t) cells[0], (uint32_t) cells[1]},
				  callee = {(uint32_t) cells[2], (uint32_t) cells[3]};
		xprof_costs costs = {0};

		set_costs(in, cells + 4, &costs);
		if (xprof_tally_add(&in->tally, &costs, in->error)
			&& xprof_profile_add_edge(in->profile, caller, callee, &costs) != row && !in->profile->failed) {
			xprof_fail(in->error, row ? "edge %u repeats an earlier one" : "edge %u is not main()'s own", row);
		}
	}
	if (!row) {
		xprof_fail(in->error, "there are no edges");
	}
}

static void read_shortened(reader *in)
{
	in->profile->shortened = xprof_json_accept(in->json, XPROF_TEXT("true"));
	if (!in->profile->shortened && !xprof_json_accept(in->json, XPROF_TEXT("false"))) {
		xprof_json_expected(in->json, "true or false");
	}
}

static void read_nodes(reader *in)
{
	static const range ranges[] = {{-1, MAX_INDEX}, {0, MAX_INDEX}};
	static const xprof_costs nothing;
	int64_t cells[2 + MAX_COLUMNS] = {0};

	for (xprof_json_open(in->json, '['); next_row(in) && read_cells(in, ranges, 2, in->column_count, cells);) {
		uint32_t index = xprof_profile_append_node(in->profile, (uint32_t) cells[0], (uint32_t) cells[1], &nothing);

		if (index != XPROF_NONE) {
			set_costs(in, cells + 2, &in->profile->nodes[index].costs);
		}
	}
}

static void read_samples(reader *in)
{
	static const range ranges[] = {{0, MAX_INDEX}, {0, INT64_MAX}, {0, INT64_MAX}};
	int64_t cells[3] = {0};

	for (xprof_json_open(in->json, '['); next_row(in) && read_cells(in, ranges, 3, 0, cells);) {
		xprof_profile_append_sample(in->profile, (xprof_sample){cells[1], cells[2], (uint32_t) cells[0]});
	}
}

/* In the order in which they are read. */
static const struct {
	const char *key;
	void (*read)(reader *in);
	bool is_required;
} members[] = {
	{"version", read_version, true},
	{"meta", read_meta, false},
	{"metrics", read_metrics, true},
	{"functions", read_functions, true},
	{"edges", read_edges, true},
	{"shortened", read_shortened, false},
	{"nodes", read_nodes, false},
	{"samples", read_samples, false},
};

/* Reads each member at once if its turn has come, as in the files that xprof writes, and comes back for the others. */
static void read_members(reader *in)
{
	const char *places[XPROF_COUNT_OF(members)] = {0};
	xprof_json *json = in->json;
	size_t turn = 0;
	xprof_text key;

	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		size_t i = 0;

		while (i < XPROF_COUNT_OF(members) && !is(key, members[i].key)) {
			i++;
		}
		if (i == XPROF_COUNT_OF(members)) {
			xprof_json_skip(json);
			continue;
		}
		if (places[i]) {
			xprof_fail(in->error, "it has \"%s\" twice", members[i].key);
		}
		places[i] = json->at;
		if (i == turn) {
			members[turn++].read(in);
		} else {
			xprof_json_skip(json);
		}
	}
	const char *end = json->at;
	for (; turn < XPROF_COUNT_OF(members); turn++) {
		if (places[turn]) {
			xprof_json_seek(json, places[turn]);
			members[turn].read(in);
		} else if (members[turn].is_required) {
			xprof_fail(in->error, "it lacks \"%s\"", members[turn].key);
		}
	}
	xprof_json_seek(json, end);
}

xprof_profile *xprof_native_read(xprof_json *json)
{
	reader in = {.json = json, .error = json->error, .profile = xprof_profile_new(0)};

	if (!in.profile) {
		xprof_fail(json->error, XPROF_NO_MEMORY);
		return NULL;
	}
	read_members(&in);
	xprof_buffer_free(&in.first);
	xprof_buffer_free(&in.second);
	if (xprof_failed(json->error) || !xprof_check_profile(in.profile, json->error)) {
		xprof_profile_free(in.profile);
		return NULL;
	}
	xprof_legacy_kinds(in.profile);
	xprof_legacy_notes(in.profile);
	xprof_legacy_duration(in.profile);
	in.profile->meta.weight = in.profile->meta.runs;
	return in.profile;
}
