#include "src/profile/profile.h"

#define NOTE_MAX_BYTES 512
#define RECURSION_MAX_DIGITS 9

xprof_profile *xprof_profile_new(uint32_t metrics)
{
	xprof_profile *profile = calloc(1, sizeof(xprof_profile));

	if (!profile) {
		return NULL;
	}
	profile->metrics = metrics;
	profile->meta.runs = 1;
	profile->meta.weight = 1;
	xprof_profile_function(profile, &(xprof_function){.name = XPROF_TEXT(XPROF_MAIN_NAME), .kind = XPROF_KIND_MAIN});
	xprof_profile_add_edge(profile, (xprof_end){XPROF_NONE, 0}, (xprof_end){XPROF_MAIN, 0}, &(xprof_costs){0});
	if (profile->failed) {
		xprof_profile_free(profile);
		return NULL;
	}
	return profile;
}

void xprof_profile_free(xprof_profile *profile)
{
	if (!profile) {
		return;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		xprof_text_free(&profile->functions[i].name);
		xprof_text_free(&profile->functions[i].file);
	}
	free(profile->functions);
	free(profile->edges);
	free(profile->nodes);
	free(profile->samples);
	free(profile->timeline.spans);
	free(profile->timeline.memory);
	xprof_table_free(&profile->function_index);
	xprof_table_free(&profile->edge_index);
	xprof_meta_free(&profile->meta);
	free(profile);
}

/* The array with room for one more item, or NULL with the profile marked as failed. */
static void *grow(xprof_profile *profile, void *items, uint32_t count, size_t item_bytes)
{
	void *grown = profile->failed || count >= XPROF_NONE - 1 ? NULL : xprof_array_grow(items, count, item_bytes);

	profile->failed = !grown;
	return grown;
}

void xprof_profile_set_text(xprof_profile *profile, xprof_text *field, xprof_text text)
{
	profile->failed |= !xprof_text_set(field, text);
}

void xprof_profile_drop_metrics(xprof_profile *profile, uint32_t metrics)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!(metrics & XPROF_METRIC_BIT(metric))) {
			continue;
		}
		profile->meta.flags &= ~xprof_metrics[metric].flag;
		for (uint32_t i = 0; i < profile->edge_count; i++) {
			profile->edges[i].costs.of[metric] = 0;
		}
		for (uint32_t i = 0; i < profile->node_count; i++) {
			profile->nodes[i].costs.of[metric] = 0;
		}
	}
	profile->metrics &= ~metrics;
}

uint32_t xprof_profile_find_function(const xprof_profile *profile, xprof_text name)
{
	XPROF_TABLE_FOREACH(&profile->function_index, xprof_text_hash(name), slot) {
		if (xprof_text_equals(profile->functions[slot->value - 1].name, name)) {
			return (uint32_t) slot->value - 1;
		}
	}
	return XPROF_NONE;
}

static uint32_t find_or_add_function(xprof_profile *profile, xprof_text name, xprof_kind kind)
{
	uint32_t known = xprof_profile_find_function(profile, name);

	if (known != XPROF_NONE) {
		return known;
	}
	xprof_function *functions = grow(profile, profile->functions, profile->function_count, sizeof(xprof_function));
	if (!functions) {
		return XPROF_NONE;
	}
	uint32_t index = profile->function_count++;
	profile->functions = functions;
	functions[index] = (xprof_function){.kind = kind};
	xprof_profile_set_text(profile, &functions[index].name, name);
	profile->failed |= !xprof_table_add(&profile->function_index, xprof_text_hash(name), index + 1);
	return index;
}

uint32_t xprof_profile_function(xprof_profile *profile, const xprof_function *function)
{
	uint32_t index = find_or_add_function(profile, function->name, function->kind);

	if (index != XPROF_NONE && function->file.length && !profile->functions[index].file.length) {
		xprof_profile_set_text(profile, &profile->functions[index].file, function->file);
		profile->functions[index].line = function->line;
	}
	return index;
}

uint32_t xprof_profile_add_edge(xprof_profile *profile, xprof_end caller, xprof_end callee, const xprof_costs *costs)
{
	uint64_t hash = xprof_table_mix(xprof_end_key(caller), xprof_end_key(callee));

	XPROF_TABLE_FOREACH(&profile->edge_index, hash, slot) {
		xprof_edge *edge = &profile->edges[slot->value - 1];

		if (xprof_end_key(edge->caller) == xprof_end_key(caller)
			&& xprof_end_key(edge->callee) == xprof_end_key(callee)) {
			xprof_costs_add(&edge->costs, costs);
			return (uint32_t) slot->value - 1;
		}
	}
	xprof_edge *edges = grow(profile, profile->edges, profile->edge_count, sizeof(xprof_edge));
	if (!edges) {
		return XPROF_NONE;
	}
	uint32_t index = profile->edge_count++;
	profile->edges = edges;
	edges[index] = (xprof_edge){caller, callee, *costs};
	profile->failed |= !xprof_table_add(&profile->edge_index, hash, index + 1);
	return index;
}

uint32_t xprof_profile_append_node(xprof_profile *profile, uint32_t parent, uint32_t function, const xprof_costs *costs)
{
	xprof_tree_node *nodes = grow(profile, profile->nodes, profile->node_count, sizeof(xprof_tree_node));

	if (!nodes) {
		return XPROF_NONE;
	}
	profile->nodes = nodes;
	nodes[profile->node_count] = (xprof_tree_node){parent, function, *costs};
	return profile->node_count++;
}

void xprof_profile_append_sample(xprof_profile *profile, xprof_sample sample)
{
	xprof_sample *samples = grow(profile, profile->samples, profile->sample_count, sizeof(xprof_sample));

	if (samples) {
		profile->samples = samples;
		samples[profile->sample_count++] = sample;
	}
}

void xprof_profile_note(xprof_profile *profile, const char *code, const char *format, ...)
{
	char note[NOTE_MAX_BYTES];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(note, sizeof(note), format, arguments);
	va_end(arguments);

	xprof_entry *entry = xprof_map_entry(&profile->meta.notes, xprof_text_of(note));
	profile->failed |= !entry || !xprof_text_set(&entry->text, xprof_text_of(code));
}

uint32_t xprof_name_take_recursion(xprof_text *name)
{
	size_t start = name->length;
	uint32_t recursion = 0;

	while (start > 0 && name->bytes[start - 1] >= '0' && name->bytes[start - 1] <= '9') {
		start--;
	}
	if (start < 2 || start == name->length || name->length - start > RECURSION_MAX_DIGITS
		|| name->bytes[start - 1] != '@' || name->bytes[start] == '0') {
		return 0;
	}
	for (size_t i = start; i < name->length; i++) {
		recursion = recursion * 10 + (uint32_t) (name->bytes[i] - '0');
	}
	name->length = start - 1;
	return recursion;
}

static void append_end(const xprof_profile *profile, xprof_end end, xprof_buffer *key)
{
	xprof_buffer_append(key, profile->functions[end.function].name);
	if (end.recursion) {
		xprof_buffer_append_char(key, '@');
		xprof_buffer_append_int(key, end.recursion);
	}
}

void xprof_profile_edge_key(const xprof_profile *profile, const xprof_edge *edge, xprof_buffer *key)
{
	if (edge->caller.function != XPROF_NONE) {
		append_end(profile, edge->caller, key);
		xprof_buffer_append(key, XPROF_TEXT("==>"));
	}
	append_end(profile, edge->callee, key);
}
