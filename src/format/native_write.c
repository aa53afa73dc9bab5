/* Writes the native file: a table's rows one to a line, so that line tools and error messages can point at them. */

#include "src/format/format.h"
#include "src/format/native.h"
#include "src/format/unicode.h"

const xprof_native_field xprof_native_texts[] = {
	{"subject", offsetof(xprof_meta, subject)},
	{"host", offsetof(xprof_meta, host)},
	{"php_version", offsetof(xprof_meta, php_version)},
	{"xprof_version", offsetof(xprof_meta, xprof_version)},
	{"hook", offsetof(xprof_meta, hook)},
	{"clock", offsetof(xprof_meta, clock)},
	{NULL, 0},
};

const xprof_native_field xprof_native_counts[] = {
	{"started_at_us", offsetof(xprof_meta, started_at_us)},
	{"pid", offsetof(xprof_meta, pid)},
	{"runs", offsetof(xprof_meta, runs)},
	{NULL, 0},
};

const xprof_native_field xprof_native_gc_counts[] = {
	{"runs", offsetof(xprof_meta, gc.runs)},
	{"wt", offsetof(xprof_meta, gc.total_pause_ns)},
	{"max_wt", offsetof(xprof_meta, gc.longest_pause_ns)},
	{"roots", offsetof(xprof_meta, gc.roots)},
	{"collected", offsetof(xprof_meta, gc.collected)},
	{"weak_references", offsetof(xprof_meta, gc.weak_references)},
	{"weak_map_entries", offsetof(xprof_meta, gc.weak_map_entries)},
	{NULL, 0},
};

/* A JSON string can hold only Unicode. */
static void put_text(xprof_output *out, xprof_text text)
{
	if (xprof_utf8_is_valid(text)) {
		xprof_put_json(out, text);
		return;
	}
	xprof_put_string(out, "{\"hex\":\"");
	for (size_t i = 0; i < text.length; i++) {
		xprof_put_char(out, XPROF_HEX_DIGITS[(unsigned char) text.bytes[i] >> 4]);
		xprof_put_char(out, XPROF_HEX_DIGITS[text.bytes[i] & 0xF]);
	}
	xprof_put_string(out, "\"}");
}

static void put_counts(xprof_output *out, const xprof_meta *meta, const xprof_native_field *fields)
{
	for (const xprof_native_field *field = fields; field->key; field++) {
		xprof_put_format(out, "%s\"%s\":", field == fields ? "" : ",", field->key);
		xprof_put_int(out, *(const int64_t *) ((const char *) meta + field->offset));
	}
}

static void open_row(xprof_output *out, uint32_t index)
{
	xprof_put(out, index ? XPROF_TEXT(",\n[") : XPROF_TEXT("\n["));
}

static void put_cell(xprof_output *out, int64_t number)
{
	xprof_put_char(out, ',');
	xprof_put_int(out, number);
}

static void put_pairs(xprof_output *out, const char *name, const xprof_map *map, bool of_numbers)
{
	xprof_put_format(out, ",\n\"%s\":[", name);
	for (uint32_t i = 0; i < map->count; i++) {
		open_row(out, i);
		put_text(out, map->entries[i].key);
		if (of_numbers) {
			put_cell(out, map->entries[i].number);
		} else {
			xprof_put_char(out, ',');
			put_text(out, map->entries[i].text);
		}
		xprof_put_char(out, ']');
	}
	xprof_put_char(out, ']');
}

static void put_meta(xprof_output *out, const xprof_meta *meta)
{
	xprof_put_format(out, "\"meta\":{\"flags\":%u,", meta->flags);
	put_counts(out, meta, xprof_native_counts);
	for (const xprof_native_field *field = xprof_native_texts; field->key; field++) {
		xprof_put_format(out, ",\"%s\":", field->key);
		put_text(out, *(const xprof_text *) ((const char *) meta + field->offset));
	}
	xprof_put_string(out, ",\n\"notes\":[");
	for (uint32_t i = 0; i < meta->notes.count; i++) {
		xprof_put_string(out, i ? "," : "");
		put_text(out, meta->notes.entries[i].key);
	}
	xprof_put_char(out, ']');
	put_pairs(out, "labels", &meta->labels, false);
	if (meta->flags & XPROF_FLAG_GC) {
		xprof_put_string(out, ",\n\"gc\":{");
		put_counts(out, meta, xprof_native_gc_counts);
		xprof_put_char(out, '}');
		put_pairs(out, "objects", &meta->objects, true);
	}
	xprof_put_char(out, '}');
}

static void put_functions(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_string(out, ",\n\"functions\":[");
	for (uint32_t i = 0; i < profile->function_count; i++) {
		open_row(out, i);
		put_text(out, profile->functions[i].name);
		xprof_put_char(out, ',');
		put_text(out, profile->functions[i].file);
		put_cell(out, profile->functions[i].line);
		xprof_put_char(out, ']');
	}
	xprof_put_char(out, ']');
}

static void open_row_with_index(xprof_output *out, uint32_t row, uint32_t index)
{
	open_row(out, row);
	xprof_put_int(out, index == XPROF_NONE ? -1 : (int64_t) index);
}

static void close_row_with_costs(xprof_output *out, const xprof_profile *profile, const xprof_costs *costs)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			put_cell(out, costs->of[metric]);
		}
	}
	xprof_put_char(out, ']');
}

static void put_calls(xprof_output *out, const xprof_profile *profile)
{
	xprof_put_string(out, ",\n\"edges\":[");
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i];

		open_row_with_index(out, i, edge->caller.function);
		put_cell(out, edge->caller.recursion);
		put_cell(out, edge->callee.function);
		put_cell(out, edge->callee.recursion);
		close_row_with_costs(out, profile, &edge->costs);
	}
	xprof_put_format(out, "],\n\"shortened\":%s,\n\"nodes\":[", profile->shortened ? "true" : "false");
	for (uint32_t i = 0; i < profile->node_count; i++) {
		open_row_with_index(out, i, profile->nodes[i].parent);
		put_cell(out, profile->nodes[i].function);
		close_row_with_costs(out, profile, &profile->nodes[i].costs);
	}
	xprof_put_string(out, "],\n\"samples\":[");
	for (uint32_t i = 0; i < profile->sample_count; i++) {
		open_row_with_index(out, i, profile->samples[i].node);
		put_cell(out, profile->samples[i].at_ns);
		put_cell(out, profile->samples[i].wall_ns);
		xprof_put_char(out, ']');
	}
	xprof_put_char(out, ']');
}

void xprof_write_native(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	xprof_put_format(out, "{\"format\":\"xprof\",\"version\":%d,\n", XPROF_NATIVE_VERSION);
	put_meta(out, &profile->meta);
	xprof_put_string(out, ",\n\"metrics\":[");
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			xprof_put_format(out, "%s\"%s\"", metric ? "," : "", xprof_metrics[metric].key);
		}
	}
	xprof_put_char(out, ']');
	put_functions(out, profile);
	put_calls(out, profile);
	xprof_put_string(out, "}\n");
}
