/* The native file's facts, which come first: `meta` and `metrics`. */

#include "src/format/native/legacy.h"
#include "src/format/native/member.h"
#include "src/profile/stacks.h"

/* The facts of a group are written together, or not at all. */
typedef enum {
	ALWAYS,
	KEEPING,
	WEIGHTING,
	MARKS,
	ROOT,
	OPCACHE,
	XDEBUG,
	FRAGMENTATION,
	WORKER,
	STATUS,
	REQUEST,
	GROUP_COUNT
} fact_group;

/* A member of `meta` that has a single value. */
typedef struct {
	fact_group group;
	const char *key; /* NULL ends a list */
	size_t offset;   /* in xprof_meta */
	size_t bytes;    /* of a number or an enum; 0 for a text */
	int64_t min;
	int64_t max;
	const char *const *words; /* of an enum, whose first value stands for any word from a later version */
} fact;

#define FIELD(field) offsetof(xprof_meta, field), sizeof(((xprof_meta *) NULL)->field)
#define NUMBER(field, min, max) FIELD(field), min, max, NULL
#define COUNT(field) NUMBER(field, 0, INT64_MAX)
#define WORD(field, words) FIELD(field), 0, XPROF_COUNT_OF(words) - 1, words
#define STRING(field) offsetof(xprof_meta, field), 0, 0, 0, NULL

/* In the order in which they are written. `stacks` comes between these two lists. */
static const fact facts[] = {
	{ALWAYS, "flags", NUMBER(flags, 0, INT32_MAX)},
	{ALWAYS, "started_at_us", COUNT(started_at_us)},
	{ALWAYS, "pid", COUNT(pid)},
	{ALWAYS, "runs", NUMBER(runs, 1, INT64_MAX)},
	{ALWAYS, "weight", NUMBER(weight, 1, INT64_MAX)},
	{ALWAYS, "duration", COUNT(duration_ns)},
	{ALWAYS, "overhead", COUNT(overhead_ns)},
	{KEEPING, "min_duration_ms", COUNT(min_duration_ms)},
	{KEEPING, "keep_rate", COUNT(keep_rate)},
	{WEIGHTING, "profiles", COUNT(profiles)},
	{WEIGHTING, "mixed_weights", COUNT(mixed_weights)},
	{MARKS, "with_children", COUNT(with_children)},
	{MARKS, "peak_hidden", COUNT(peak_hidden)},
	{MARKS, "blocked", COUNT(blocked)},
	{MARKS, "cold", COUNT(cold)},
	{ALWAYS, "subject", STRING(subject)},
	{ALWAYS, "host", STRING(host)},
	{ALWAYS, "php_version", STRING(php_version)},
	{ALWAYS, "xprof_version", STRING(xprof_version)},
	{ALWAYS, "hook", STRING(hook)},
	{ALWAYS, "clock", STRING(clock)},
	{ROOT, "root", STRING(root)},
	{OPCACHE, "opcache", WORD(opcache, xprof_opcache_names)},
	{XDEBUG, "xdebug", NUMBER(xdebug, 0, 1)},
	{FRAGMENTATION, "fragmented", COUNT(fragmented_bytes)},
	{FRAGMENTATION, "pinned_by", STRING(pinned_by)},
	{WORKER, "peak", COUNT(peak_bytes)},
	{WORKER, "left", NUMBER(left_bytes, -INT64_MAX, INT64_MAX)},
	{STATUS, "status", NUMBER(status, INT32_MIN, INT32_MAX)},
	{ALWAYS, "ending", WORD(ending, xprof_ending_names)},
	{0},
};

static const fact request_facts[] = {
	{REQUEST, "type", WORD(type, xprof_request_type_names)},
	{REQUEST, "failed", NUMBER(failed, 0, 1)},
	{0},
};

/* The members of `gc`. */
static const fact gc_facts[] = {
	{ALWAYS, "runs", COUNT(gc.runs)},
	{ALWAYS, "wt", COUNT(gc.total_pause_ns)},
	{ALWAYS, "max_wt", COUNT(gc.longest_pause_ns)},
	{ALWAYS, "roots", COUNT(gc.roots)},
	{ALWAYS, "collected", COUNT(gc.collected)},
	{ALWAYS, "weak_references", COUNT(gc.weak_references)},
	{ALWAYS, "weak_map_entries", COUNT(gc.weak_map_entries)},
	{0},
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

/* Reads the value of the fact with this key. Returns whether the list has one. */
static bool read_listed(xprof_native_reader *in, const fact *row, xprof_text key)
{
	while (row->key && !xprof_text_is(key, row->key)) {
		row++;
	}
	void *field = (char *) &in->profile->meta + row->offset;

	if (!row->key) {
		return false;
	}
	if (!row->bytes) {
		xprof_profile_set_text(in->profile, field, xprof_native_text(in, &in->first));
	} else if (row->words) {
		const int word = xprof_text_position(xprof_json_string(in->json), row->words, (int) row->max + 1);

		*(int32_t *) field = word <= row->max ? word : 0;
	} else if (row->bytes == sizeof(bool)) {
		*(bool *) field = xprof_json_integer(in->json, row->min, row->max);
	} else if (row->bytes == sizeof(int32_t)) {
		*(int32_t *) field = (int32_t) xprof_json_integer(in->json, row->min, row->max);
	} else {
		*(int64_t *) field = xprof_json_integer(in->json, row->min, row->max);
	}
	return true;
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
	xprof_meta *meta = &in->profile->meta;
	xprof_json *json = in->json;

	in->has_duration |= xprof_text_is(key, "duration");
	meta->has_status |= xprof_text_is(key, "status");
	meta->is_type_inferred &= !xprof_text_is(key, "type");
	if (xprof_text_is(key, "stacks")) {
		const int count = XPROF_COUNT_OF(xprof_stacks_kinds);
		const int kind = xprof_text_position(xprof_json_string(json), xprof_stacks_kinds, count);

		in->stacks = kind < count ? xprof_stacks_kinds[kind] : NULL;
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
			if (!read_listed(in, gc_facts, key)) {
				xprof_json_skip(json);
			}
		}
	} else if (!read_listed(in, facts, key) && !read_listed(in, request_facts, key)) {
		xprof_json_skip(json);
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

/* `before` precedes the first of them. */
static void put_facts(xprof_output *out, const xprof_meta *meta, const fact *row, const char *before)
{
	const bool is_written[GROUP_COUNT] = {
		[ALWAYS] = true,
		[KEEPING] = meta->min_duration_ms || meta->keep_rate,
		[WEIGHTING] = meta->profiles || meta->mixed_weights,
		[MARKS] = meta->with_children || meta->peak_hidden || meta->blocked || meta->cold,
		[ROOT] = meta->root.length,
		[OPCACHE] = meta->opcache,
		[XDEBUG] = meta->xdebug,
		[FRAGMENTATION] = meta->fragmented_bytes,
		[WORKER] = meta->peak_bytes,
		[STATUS] = meta->has_status,
		[REQUEST] = !meta->is_type_inferred,
	};

	for (; row->key; row++, before = ",") {
		const void *field = (const char *) meta + row->offset;

		if (!is_written[row->group]) {
			continue;
		}
		xprof_put_format(out, "%s\"%s\":", before, row->key);
		if (!row->bytes || row->words) {
			xprof_native_put_text(
				out, row->words ? xprof_text_of(row->words[*(const int32_t *) field]) : *(const xprof_text *) field);
		} else if (row->bytes == sizeof(bool)) {
			xprof_put_int(out, *(const bool *) field);
		} else {
			xprof_put_int(out, row->bytes == sizeof(int32_t) ? *(const int32_t *) field : *(const int64_t *) field);
		}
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

	put_facts(out, meta, facts, "{");
	xprof_put_format(out, ",\"stacks\":\"%s\"", xprof_stacks_kind(profile));
	put_facts(out, meta, request_facts, ",");
	put_notes(out, &meta->notes, false);
	put_notes(out, &meta->notes, true);
	put_pairs(out, "labels", &meta->labels, false);
	if (meta->open_stack.count) {
		xprof_put_string(out, ",\n\"open_stack\":");
		xprof_native_write_open_stack(out, &meta->open_stack);
	}
	if (meta->flags & XPROF_FLAG_GC) {
		put_facts(out, meta, gc_facts, ",\n\"gc\":{");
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
