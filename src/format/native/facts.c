/* The native file's facts, which come first: `meta` and `metrics`. */

#include "src/format/native/legacy.h"
#include "src/format/native/open_stack.h"
#include "src/profile/stacks.h"

/* A member of `meta`, and where xprof_meta keeps its value. */
typedef struct {
	const char *key; /* NULL ends a list */
	size_t offset;
} field;

static const field texts[] = {
	{"subject", offsetof(xprof_meta, subject)},
	{"host", offsetof(xprof_meta, host)},
	{"php_version", offsetof(xprof_meta, php_version)},
	{"xprof_version", offsetof(xprof_meta, xprof_version)},
	{"hook", offsetof(xprof_meta, hook)},
	{"clock", offsetof(xprof_meta, clock)},
	{"root", offsetof(xprof_meta, root)},
	{NULL, 0},
};

static const field counts[] = {
	{"started_at_us", offsetof(xprof_meta, started_at_us)},
	{"pid", offsetof(xprof_meta, pid)},
	{"runs", offsetof(xprof_meta, runs)},
	{"weight", offsetof(xprof_meta, weight)},
	{"duration", offsetof(xprof_meta, duration_ns)},
	{"overhead", offsetof(xprof_meta, overhead_ns)},
	{NULL, 0},
};

/* Written only for a profile that they applied to. */
static const field keeping[] = {
	{"min_duration_ms", offsetof(xprof_meta, min_duration_ms)},
	{"keep_rate", offsetof(xprof_meta, keep_rate)},
	{NULL, 0},
};

/* Written only for a sum in which weights matter. */
static const field weighting[] = {
	{"profiles", offsetof(xprof_meta, profiles)},
	{"mixed_weights", offsetof(xprof_meta, mixed_weights)},
	{NULL, 0},
};

/* Written only if one is set. */
static const field marks[] = {
	{"with_children", offsetof(xprof_meta, with_children)},
	{"peak_hidden", offsetof(xprof_meta, peak_hidden)},
	{"blocked", offsetof(xprof_meta, blocked)},
	{"cold", offsetof(xprof_meta, cold)},
	{NULL, 0},
};

static const field gc_counts[] = {
	{"runs", offsetof(xprof_meta, gc.runs)},
	{"wt", offsetof(xprof_meta, gc.total_pause_ns)},
	{"max_wt", offsetof(xprof_meta, gc.longest_pause_ns)},
	{"roots", offsetof(xprof_meta, gc.roots)},
	{"collected", offsetof(xprof_meta, gc.collected)},
	{"weak_references", offsetof(xprof_meta, gc.weak_references)},
	{"weak_map_entries", offsetof(xprof_meta, gc.weak_map_entries)},
	{NULL, 0},
};

static void read_pairs(xprof_native_reader *in, xprof_map *map, bool of_numbers)
{
	for (xprof_json_open(in->json, '['); xprof_native_next_row(in); xprof_native_end_row(in)) {
		xprof_entry *entry = xprof_map_entry(map, xprof_native_text_cell(in, &in->first));

		if (!entry) {
			xprof_fail(in->error, XPROF_NO_MEMORY);
		} else if (of_numbers) {
			entry->number = xprof_native_number_cell(in, 0, INT64_MAX);
		} else {
			xprof_profile_set_text(in->profile, &entry->text, xprof_native_text_cell(in, &in->second));
		}
	}
}

static void *find_field(xprof_native_reader *in, const field *fields, xprof_text key)
{
	for (; fields->key; fields++) {
		if (xprof_text_is(key, fields->key)) {
			return (char *) &in->profile->meta + fields->offset;
		}
	}
	return NULL;
}

static void read_count(xprof_native_reader *in, const field *fields, xprof_text key)
{
	int64_t *count = find_field(in, fields, key);

	if (count) {
		*count = xprof_json_integer(
			in->json, count == &in->profile->meta.runs || count == &in->profile->meta.weight, INT64_MAX);
		in->has_duration |= count == &in->profile->meta.duration_ns;
	} else {
		xprof_json_skip(in->json);
	}
}

/* The position of the word that comes next among these, or `count`: a later version may know more of them. */
static int read_word(xprof_native_reader *in, const char *const *words, int count)
{
	return xprof_text_position(xprof_json_string(in->json), words, count);
}

/* Codes that are not as many as the notes, as after an edit by hand, cannot be matched with them. */
static void read_note_codes(xprof_native_reader *in)
{
	xprof_map *notes = &in->profile->meta.notes;
	size_t count = 0;

	for (xprof_json_open(in->json, '['); xprof_json_next_item(in->json); count++) {
		xprof_text code = xprof_native_text(in, &in->first);

		if (count < notes->count) {
			xprof_profile_set_text(in->profile, &notes->entries[count].text, code);
		}
	}
	for (uint32_t i = 0; count != notes->count && i < notes->count; i++) {
		xprof_text_free(&notes->entries[i].text);
	}
}

static void read_fact(xprof_native_reader *in, xprof_text key)
{
	xprof_text *text = find_field(in, texts, key);
	xprof_meta *meta = &in->profile->meta;
	xprof_json *json = in->json;

	if (text) {
		xprof_profile_set_text(in->profile, text, xprof_native_text(in, &in->first));
	} else if (xprof_text_is(key, "flags")) {
		meta->flags = (uint32_t) xprof_json_integer(json, 0, INT32_MAX);
	} else if (xprof_text_is(key, "status")) {
		meta->status = (int32_t) xprof_json_integer(json, INT32_MIN, INT32_MAX);
		meta->has_status = true;
	} else if (xprof_text_is(key, "ending")) {
		int ending = read_word(in, xprof_ending_names, XPROF_ENDING_COUNT);

		meta->ending = ending < XPROF_ENDING_COUNT ? (xprof_ending) ending : XPROF_ENDING_UNKNOWN;
	} else if (xprof_text_is(key, "fragmented")) {
		meta->fragmented_bytes = xprof_json_integer(json, 0, INT64_MAX);
	} else if (xprof_text_is(key, "peak")) {
		meta->peak_bytes = xprof_json_integer(json, 0, INT64_MAX);
	} else if (xprof_text_is(key, "left")) {
		meta->left_bytes = xprof_json_integer(json, -INT64_MAX, INT64_MAX);
	} else if (xprof_text_is(key, "pinned_by")) {
		xprof_profile_set_text(in->profile, &meta->pinned_by, xprof_native_text(in, &in->first));
	} else if (xprof_text_is(key, "type")) {
		int type = read_word(in, xprof_request_type_names, XPROF_TYPE_COUNT);

		meta->is_type_inferred = false;
		meta->type = type < XPROF_TYPE_COUNT ? (xprof_request_type) type : XPROF_TYPE_UNKNOWN;
	} else if (xprof_text_is(key, "opcache")) {
		int state = read_word(in, xprof_opcache_names, XPROF_OPCACHE_COUNT);

		meta->opcache = state < XPROF_OPCACHE_COUNT ? (xprof_opcache) state : XPROF_OPCACHE_UNKNOWN;
	} else if (xprof_text_is(key, "xdebug")) {
		meta->xdebug = xprof_json_integer(json, 0, 1);
	} else if (xprof_text_is(key, "failed")) {
		meta->failed = xprof_json_integer(json, 0, 1);
	} else if (xprof_text_is(key, "stacks")) {
		int kind = read_word(in, xprof_stacks_kinds, XPROF_COUNT_OF(xprof_stacks_kinds));

		in->stacks = kind < (int) XPROF_COUNT_OF(xprof_stacks_kinds) ? xprof_stacks_kinds[kind] : NULL;
	} else if (xprof_text_is(key, "open_stack")) {
		xprof_native_read_open_stack(in);
	} else if (xprof_text_is(key, "labels")) {
		read_pairs(in, &meta->labels, false);
	} else if (xprof_text_is(key, "objects") && in->skips_objects) {
		xprof_json_skip_unchecked(json);
	} else if (xprof_text_is(key, "objects")) {
		read_pairs(in, &meta->objects, true);
	} else if (xprof_text_is(key, "notes")) {
		for (xprof_json_open(json, '['); xprof_json_next_item(json);) {
			in->profile->failed |= !xprof_map_entry(&meta->notes, xprof_native_text(in, &in->first));
		}
	} else if (xprof_text_is(key, "gc")) {
		for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
			read_count(in, gc_counts, key);
		}
	} else if (find_field(in, weighting, key)) {
		read_count(in, weighting, key);
	} else if (find_field(in, marks, key)) {
		read_count(in, marks, key);
	} else {
		read_count(in, find_field(in, keeping, key) ? keeping : counts, key);
	}
}

static void read_meta(xprof_native_reader *in)
{
	xprof_meta *meta = &in->profile->meta;
	const char *note_codes = NULL;
	xprof_json *json = in->json;
	xprof_text key;

	meta->weight = 0;
	meta->is_type_inferred = true;
	for (xprof_json_open(json, '{'); xprof_json_next_member(json, &key);) {
		/* What the figures mean depends on these two, so they cannot be unknown. */
		if (!xprof_text_is(key, "flags") && !xprof_text_is(key, "runs")
			&& xprof_json_accept(json, XPROF_TEXT("null"))) {
			continue;
		}
		if (xprof_text_is(key, "note_codes")) {
			note_codes = json->at;
			xprof_json_skip(json);
		} else {
			read_fact(in, key);
		}
	}
	const char *end = json->at;
	if (note_codes) {
		xprof_json_seek(json, note_codes);
		read_note_codes(in);
		xprof_json_seek(json, end);
	}
	meta->weight = meta->weight ? meta->weight : meta->runs;
	xprof_legacy_notes(in->profile);
	xprof_legacy_marks(meta);
	if (meta->is_type_inferred) {
		xprof_legacy_request(meta);
	}
}

static void put_counts(xprof_output *out, const xprof_meta *meta, const field *fields)
{
	for (const field *count = fields; count->key; count++) {
		xprof_put_format(out, "%s\"%s\":", count == fields ? "" : ",", count->key);
		xprof_put_int(out, *(const int64_t *) ((const char *) meta + count->offset));
	}
}

static void put_pairs(xprof_output *out, const char *name, const xprof_map *map, bool of_numbers)
{
	xprof_put_format(out, ",\n\"%s\":[", name);
	for (uint32_t i = 0; i < map->count; i++) {
		xprof_native_open_row(out, i);
		xprof_native_put_text(out, map->entries[i].key);
		xprof_put_char(out, ',');
		if (of_numbers) {
			xprof_put_int(out, map->entries[i].number);
		} else {
			xprof_native_put_text(out, map->entries[i].text);
		}
		xprof_put_char(out, ']');
	}
	xprof_put_char(out, ']');
}

static void put_notes(xprof_output *out, const xprof_map *notes, bool as_codes)
{
	xprof_put_string(out, as_codes ? ",\"note_codes\":[" : ",\n\"notes\":[");
	for (uint32_t i = 0; i < notes->count; i++) {
		xprof_put_string(out, i ? "," : "");
		xprof_native_put_text(out, as_codes ? notes->entries[i].text : notes->entries[i].key);
	}
	xprof_put_char(out, ']');
}

static void write_meta(xprof_output *out, const xprof_profile *profile)
{
	const xprof_meta *meta = &profile->meta;

	xprof_put_format(out, "{\"flags\":%u,", meta->flags);
	put_counts(out, meta, counts);
	if (meta->min_duration_ms || meta->keep_rate) {
		xprof_put_char(out, ',');
		put_counts(out, meta, keeping);
	}
	if (meta->profiles || meta->mixed_weights) {
		xprof_put_char(out, ',');
		put_counts(out, meta, weighting);
	}
	if (meta->with_children || meta->peak_hidden || meta->blocked || meta->cold) {
		xprof_put_char(out, ',');
		put_counts(out, meta, marks);
	}
	for (const field *text = texts; text->key; text++) {
		const xprof_text *value = (const xprof_text *) ((const char *) meta + text->offset);

		/* A file without a root is written back as it was. */
		if (value != &meta->root || value->length) {
			xprof_put_format(out, ",\"%s\":", text->key);
			xprof_native_put_text(out, *value);
		}
	}
	if (meta->opcache) {
		xprof_put_format(out, ",\"opcache\":\"%s\"", xprof_opcache_names[meta->opcache]);
	}
	xprof_put_string(out, meta->xdebug ? ",\"xdebug\":1" : "");
	if (meta->fragmented_bytes) {
		xprof_put_format(out, ",\"fragmented\":%" PRId64 ",\"pinned_by\":", meta->fragmented_bytes);
		xprof_native_put_text(out, meta->pinned_by);
	}
	if (meta->peak_bytes) {
		xprof_put_format(out, ",\"peak\":%" PRId64 ",\"left\":%" PRId64, meta->peak_bytes, meta->left_bytes);
	}
	if (meta->has_status) {
		xprof_put_format(out, ",\"status\":%d", meta->status);
	}
	xprof_put_format(
		out, ",\"ending\":\"%s\",\"stacks\":\"%s\"", xprof_ending_names[meta->ending], xprof_stacks_kind(profile));
	if (!meta->is_type_inferred) {
		xprof_put_format(out, ",\"type\":\"%s\",\"failed\":%d", xprof_request_type_names[meta->type], meta->failed);
	}
	put_notes(out, &meta->notes, false);
	put_notes(out, &meta->notes, true);
	put_pairs(out, "labels", &meta->labels, false);
	if (meta->open_stack.count) {
		xprof_put_string(out, ",\n\"open_stack\":");
		xprof_native_write_open_stack(out, &meta->open_stack);
	}
	if (meta->flags & XPROF_FLAG_GC) {
		xprof_put_string(out, ",\n\"gc\":{");
		put_counts(out, meta, gc_counts);
		xprof_put_char(out, '}');
		put_pairs(out, "objects", &meta->objects, true);
	}
	xprof_put_char(out, '}');
}

const xprof_native_member xprof_native_meta = {.key = "meta", .read = read_meta, .write = write_meta};

static void read_metrics(xprof_native_reader *in)
{
	/* Collapsed stacks have samples and no times. */
	uint32_t required = xprof_profile_is_sampled(in->profile) ? XPROF_METRIC_BIT(XPROF_CT) : xprof_metrics_of_flags(0);

	for (xprof_json_open(in->json, '['); xprof_json_next_item(in->json);) {
		xprof_text key = xprof_json_string(in->json);
		xprof_metric metric = xprof_metric_named(key);

		if (in->column_count == XPROF_NATIVE_MAX_COLUMNS || xprof_profile_has(in->profile, metric)) {
			xprof_fail(in->error, "it lists a metric twice, or more than %d", XPROF_NATIVE_MAX_COLUMNS);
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

static void write_metrics(xprof_output *out, const xprof_profile *profile)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			xprof_put_format(out, "%c\"%s\"", metric ? ',' : '[', xprof_metrics[metric].key);
		}
	}
	xprof_put_char(out, ']');
}

const xprof_native_member xprof_native_metrics = {
	.key = "metrics", .read = read_metrics, .write = write_metrics, .is_required = true};
