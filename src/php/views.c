#include "src/php/views.h"

#include "src/php/edges.h"
#include "src/profile/lanes.h"
#include "src/profile/ownership.h"
#include "src/profile/spans.h"
#include "src/profile/stacks.h"
#include "src/profile/totals.h"
#include "src/request/flags.h"

static void add_by_text(zval *array, xprof_text key, zval *value)
{
	zend_symtable_str_update(Z_ARRVAL_P(array), key.length ? key.bytes : "", key.length, value);
}

void xprof_add_known_text(zval *array, const char *key, xprof_text text)
{
	if (text.length) {
		add_assoc_stringl(array, key, text.bytes, text.length);
	} else {
		add_assoc_null(array, key);
	}
}

static void add_known_number(zval *array, const char *key, int64_t number)
{
	if (number) {
		add_assoc_long(array, key, (zend_long) number);
	} else {
		add_assoc_null(array, key);
	}
}

static void add_if_set(zval *array, const char *key, bool is_set)
{
	if (is_set) {
		add_assoc_bool(array, key, true);
	}
}

static void add_owner(zval *row, const xprof_owner *owner, xprof_buffer *name)
{
	name->length = 0;
	xprof_package_append_name(name, &owner->package);
	xprof_add_known_text(row, "package", xprof_buffer_text(name));
	add_assoc_bool(row, "own", owner->is_own);
}

bool xprof_functions_to_array(const xprof_profile *profile, bool is_precise, zval *array)
{
	xprof_arena arena = {0};
	const xprof_totals *totals = xprof_function_totals(profile, &arena);
	const xprof_owner *owners = xprof_function_owners(profile, &arena);
	xprof_buffer package = {0};

	array_init_size(array, profile->function_count);
	for (uint32_t i = 0; owners && i < profile->function_count; i++) {
		zval row;

		array_init(&row);
		xprof_add_known_text(&row, "file", profile->functions[i].file);
		add_known_number(&row, "line", profile->functions[i].line);
		xprof_add_costs(profile, &totals[i].all, &totals[i].self, is_precise, &row);
		add_assoc_string(&row, "kind", xprof_kind_names[profile->functions[i].kind]);
		add_owner(&row, &owners[i], &package);
		add_by_text(array, profile->functions[i].name, &row);
	}
	arena.failed |= package.failed;
	xprof_buffer_free(&package);
	return xprof_arena_free(&arena);
}

static zval *add_array(zval *array, const char *key)
{
	zval inner;

	array_init(&inner);
	return zend_hash_str_add_new(Z_ARRVAL_P(array), key, strlen(key), &inner);
}

static void add_metrics(zval *list, const xprof_profile *profile)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (xprof_profile_has(profile, metric)) {
			add_next_index_str(list, xprof_metric_key(metric));
		}
	}
}

static void add_labels(zval *array, const xprof_map *labels)
{
	for (uint32_t i = 0; i < labels->count; i++) {
		zval value;

		ZVAL_STRINGL_FAST(&value, labels->entries[i].text.bytes, labels->entries[i].text.length);
		add_by_text(array, labels->entries[i].key, &value);
	}
}

static void add_notes(zval *list, const xprof_map *notes, bool as_codes)
{
	for (uint32_t i = 0; i < notes->count; i++) {
		const xprof_text note = as_codes ? notes->entries[i].text : notes->entries[i].key;

		add_next_index_stringl(list, note.bytes ? note.bytes : "", note.length);
	}
}

static void add_collector(zval *array, const xprof_gc_figures *gc)
{
	add_assoc_long(array, "runs", (zend_long) gc->runs);
	add_assoc_long(array, "wt", (zend_long) xprof_metric_public_value(XPROF_WT, gc->total_pause_ns));
	add_assoc_long(array, "max_wt", (zend_long) xprof_metric_public_value(XPROF_WT, gc->longest_pause_ns));
	add_assoc_long(array, "roots", (zend_long) gc->roots);
	add_assoc_long(array, "collected", (zend_long) gc->collected);
	add_assoc_long(array, "weak_references", (zend_long) gc->weak_references);
	add_assoc_long(array, "weak_map_entries", (zend_long) gc->weak_map_entries);
}

static int compare_largest_first(Bucket *a, Bucket *b)
{
	if (Z_LVAL(a->val) != Z_LVAL(b->val)) {
		return Z_LVAL(a->val) > Z_LVAL(b->val) ? -1 : 1;
	}
	/* zend_hash_sort() keeps the original order there. */
	return Z_EXTRA(a->val) < Z_EXTRA(b->val) ? -1 : 1;
}

static void add_objects(zval *array, const xprof_map *objects)
{
	for (uint32_t i = 0; i < objects->count; i++) {
		zval count;

		ZVAL_LONG(&count, (zend_long) objects->entries[i].number);
		add_by_text(array, objects->entries[i].key, &count);
	}
	zend_hash_sort(Z_ARRVAL_P(array), compare_largest_first, false);
}

static void add_outcome(zval *array, const xprof_meta *meta)
{
	add_assoc_long(array, "duration", (zend_long) xprof_metric_public_value(XPROF_WT, meta->duration_ns));
	add_assoc_long(array, "overhead", (zend_long) xprof_metric_public_value(XPROF_WT, meta->overhead_ns));
	if (meta->has_status) {
		add_assoc_long(array, "status", meta->status);
	} else {
		add_assoc_null(array, "status");
	}
	xprof_add_known_text(array, "ending", xprof_text_of(xprof_ending_names[meta->ending]));
	add_assoc_long(array, "weight", (zend_long) meta->weight);
}

static void add_open_stack(zval *array, const xprof_open_stack *stack)
{
	add_known_number(array, "signal", stack->signal);
	add_assoc_bool(array, "waiting", stack->is_waiting);
	add_assoc_long(array, "omitted", (zend_long) stack->omitted);

	zval *frames = add_array(array, "frames");
	for (uint32_t i = 0; i < stack->count; i++) {
		zval row;

		array_init(&row);
		xprof_add_text(&row, "name", stack->frames[i].name);
		xprof_add_known_text(&row, "file", stack->frames[i].file);
		add_known_number(&row, "line", stack->frames[i].line);
		add_next_index_zval(frames, &row);
	}
}

void xprof_header_to_array(const xprof_profile *profile, const char *stacks, zval *array)
{
	const xprof_meta *meta = &profile->meta;

	array_init(array);
	xprof_add_known_text(array, "subject", meta->subject);
	if (meta->started_at_us) {
		add_assoc_double(array, "started_at", (double) meta->started_at_us / 1e6);
	} else {
		add_assoc_null(array, "started_at");
	}
	xprof_add_known_text(array, "host", meta->host);
	add_known_number(array, "pid", meta->pid);
	xprof_add_known_text(array, "php_version", meta->php_version);
	xprof_add_known_text(array, "xprof_version", meta->xprof_version);
	add_assoc_long(array, "flags", meta->flags);
	add_metrics(add_array(array, "metrics"), profile);
	add_assoc_bool(array, "sampled", xprof_profile_is_sampled(profile));
	add_assoc_string(array, "stacks", stacks);
	xprof_add_known_text(array, "hook", meta->hook);
	xprof_add_known_text(array, "clock", meta->clock);
	xprof_add_known_text(array, "root", meta->root);
	add_labels(add_array(array, "labels"), &meta->labels);
	add_assoc_long(array, "runs", (zend_long) meta->runs);
	add_notes(add_array(array, "notes"), &meta->notes, false);
	if (meta->flags & XPROF_FLAG_GC) {
		add_collector(add_array(array, "gc"), &meta->gc);
		add_objects(add_array(array, "objects"), &meta->objects);
	} else {
		add_assoc_null(array, "gc");
		add_array(array, "objects");
	}
	xprof_add_known_text(array, "type", xprof_text_of(xprof_request_type_names[meta->type]));
	add_assoc_bool(array, "failed", meta->failed);
	add_assoc_long(array, "min_duration_ms", (zend_long) meta->min_duration_ms);
	add_assoc_long(array, "keep_rate", (zend_long) meta->keep_rate);
	add_outcome(array, meta);
	add_notes(add_array(array, "note_codes"), &meta->notes, true);
	if (meta->profiles) {
		add_assoc_long(array, "profiles", (zend_long) meta->profiles);
	}
	add_if_set(array, "mixed_weights", meta->mixed_weights);
	add_if_set(array, "with_children", meta->with_children);
	add_if_set(array, "peak_hidden", meta->peak_hidden);
	add_if_set(array, "cold", meta->cold);
	add_if_set(array, "blocked", meta->blocked);
	add_if_set(array, "xdebug", meta->xdebug);
	if (meta->opcache) {
		add_assoc_string(array, "opcache", xprof_opcache_names[meta->opcache]);
	}
	if (meta->fragmented_bytes) {
		add_assoc_long(array, "fragmented", (zend_long) meta->fragmented_bytes);
		xprof_add_known_text(array, "pinned_by", meta->pinned_by);
	}
	if (meta->peak_bytes) {
		add_assoc_long(array, "peak", (zend_long) meta->peak_bytes);
		add_assoc_long(array, "left", (zend_long) meta->left_bytes);
	}
	if (meta->open_stack.count) {
		add_open_stack(add_array(array, "open_stack"), &meta->open_stack);
	}
}

bool xprof_meta_to_array(const xprof_profile *profile, zval *array)
{
	xprof_header_to_array(profile, xprof_stacks_kind(profile), array);
	return true;
}

bool xprof_metrics_to_array(const xprof_profile *profile, zval *array)
{
	static const char *const units[] = {
		[XPROF_UNIT_COUNT] = "count", [XPROF_UNIT_NANOSECONDS] = "microseconds", [XPROF_UNIT_BYTES] = "bytes"};

	array_init(array);
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		const xprof_metric_info *info = xprof_profile_metric(profile, metric);
		char flag[XPROF_FLAG_NAME_BYTES];

		if (!xprof_profile_has(profile, metric)) {
			continue;
		}
		zval *row = add_array(array, info->key);
		add_assoc_string(row, "unit", units[info->unit]);
		add_assoc_string(row, "title", info->words.title);
		add_assoc_bool(row, "inclusive", xprof_profile_is_inclusive(profile, metric));
		add_assoc_bool(row, "exact", !xprof_profile_is_sampled(profile));
		add_assoc_bool(row, "signed", info->is_signed);
		xprof_add_known_text(row, "flag", xprof_flag_name(info->flag, flag));
		add_assoc_string(row, "label", info->words.label);
		add_assoc_string(row, "description", info->words.description);
		add_assoc_string(row, "help", info->words.help);
	}
	return true;
}

static void add_memory_curve(zval *list, const xprof_timeline *timeline)
{
	for (uint32_t i = 0; i < timeline->memory_count; i++) {
		zval point;

		array_init(&point);
		add_assoc_long(&point, "at_us", (zend_long) xprof_metric_public_value(XPROF_WT, timeline->memory[i].at_ns));
		add_assoc_long(&point, "bytes", (zend_long) timeline->memory[i].bytes);
		add_next_index_zval(list, &point);
	}
}

bool xprof_timeline_to_array(const xprof_profile *profile, zval *array)
{
	xprof_arena arena = {0};
	const xprof_timeline timeline =
		profile->meta.flags & XPROF_FLAG_TIMELINE ? xprof_timeline_of(profile, &arena) : (xprof_timeline){0};
	const int64_t complete_from_ns = timeline.complete_from_ns;

	ZVAL_NULL(array);
	if (timeline.span_count) {
		array_init(array);
		add_assoc_long(array, "lanes", xprof_lanes_count(&timeline));
		/* Rounded up, so that the promise holds. */
		add_assoc_long(array, "complete_from", (zend_long) (complete_from_ns / 1000 + (complete_from_ns % 1000 > 0)));
		add_memory_curve(add_array(array, "memory"), &timeline);
	}
	return xprof_arena_free(&arena);
}
