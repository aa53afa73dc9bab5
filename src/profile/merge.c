#include "src/profile/merge.h"

#include "src/profile/check.h"
#include "src/profile/holders.h"
#include "src/profile/lines.h"

#define MAX_NOTES 100

/* For counts, which are never negative. */
static void add_count(int64_t *sum, int64_t count, int64_t factor)
{
	*sum = count > (INT64_MAX - *sum) / factor ? INT64_MAX : *sum + count * factor;
}

/* A fact holds for the sum only if it holds for every input. */
static void merge_text(xprof_profile *sum, xprof_text *field, xprof_text text, bool is_first)
{
	if (is_first) {
		xprof_profile_set_text(sum, field, text);
	} else if (!xprof_text_equals(*field, text)) {
		xprof_text_free(field);
	}
}

static void merge_labels(xprof_profile *sum, const xprof_map *labels, bool is_first)
{
	xprof_map earlier = sum->meta.labels;

	sum->meta.labels = (xprof_map){0};
	for (uint32_t i = 0; i < labels->count; i++) {
		const xprof_entry *label = &labels->entries[i],
						  *known = is_first ? label : xprof_map_find(&earlier, label->key);

		if (known && xprof_text_equals(known->text, label->text)) {
			xprof_profile_label(sum, label->key, label->text);
		}
	}
	xprof_map_free(&earlier);
}

static void merge_notes(xprof_profile *sum, const xprof_map *notes)
{
	for (uint32_t i = 0; i < notes->count; i++) {
		if (sum->meta.notes.count < MAX_NOTES) {
			xprof_entry *note = xprof_map_entry(&sum->meta.notes, notes->entries[i].key);

			sum->failed |= !note || !xprof_text_set(&note->text, notes->entries[i].text);
		} else if (!xprof_map_find(&sum->meta.notes, notes->entries[i].key)) {
			xprof_profile_note(sum, "more_notes", "The merged profiles had more notes than these.");
		}
	}
}

static void merge_collector(xprof_profile *sum, const xprof_meta *meta, int64_t factor)
{
	xprof_gc_figures *gc = &sum->meta.gc;

	add_count(&gc->runs, meta->gc.runs, factor);
	add_count(&gc->total_pause_ns, meta->gc.total_pause_ns, factor);
	add_count(&gc->roots, meta->gc.roots, factor);
	add_count(&gc->collected, meta->gc.collected, factor);
	add_count(&gc->weak_references, meta->gc.weak_references, factor);
	add_count(&gc->weak_map_entries, meta->gc.weak_map_entries, factor);
	gc->longest_pause_ns = MAX(gc->longest_pause_ns, meta->gc.longest_pause_ns);
	for (uint32_t i = 0; i < meta->objects.count; i++) {
		xprof_entry *class = xprof_map_entry(&sum->meta.objects, meta->objects.entries[i].key);

		sum->failed |= !class;
		if (class) {
			add_count(&class->number, meta->objects.entries[i].number, factor);
		}
	}
}

static bool drops_short_runs(const xprof_meta *meta)
{
	return meta->min_duration_ms && !meta->keep_rate;
}

/* The sum gets the settings that leave out most. */
static void merge_keeping(xprof_meta *all, const xprof_meta *meta)
{
	all->keep_rate = drops_short_runs(all) || drops_short_runs(meta) ? 0 : MAX(all->keep_rate, meta->keep_rate);
	all->min_duration_ms = MAX(all->min_duration_ms, meta->min_duration_ms);
}

static void merge_counts(xprof_profile *sum, const xprof_meta *meta, int64_t factor, bool is_first)
{
	xprof_meta *all = &sum->meta;
	int64_t profiles = is_first ? 0 : all->profiles ? all->profiles : all->runs;

	if (is_first) {
		all->runs = all->weight = 0;
	} else if ((double) all->weight / (double) all->runs
		!= (double) meta->weight / (double) meta->runs / (double) factor) {
		all->mixed_weights = true;
		xprof_profile_note(sum, "mixed_weights",
			"The merged profiles stand for different numbers of requests, but each counts once in the figures.");
	}
	all->mixed_weights |= meta->mixed_weights;
	add_count(&profiles, meta->profiles ? meta->profiles : meta->runs, 1);
	add_count(&all->runs, meta->runs, factor);
	add_count(&all->weight, meta->weight, 1);
	add_count(&all->duration_ns, meta->duration_ns, factor);
	add_count(&all->overhead_ns, meta->overhead_ns, factor);
	all->profiles = profiles < all->runs ? profiles : 0;
}

static void merge_meta(xprof_profile *sum, const xprof_meta *meta, int64_t factor, bool is_first)
{
	xprof_meta *all = &sum->meta;

	merge_text(sum, &all->subject, meta->subject, is_first);
	merge_text(sum, &all->host, meta->host, is_first);
	merge_text(sum, &all->php_version, meta->php_version, is_first);
	merge_text(sum, &all->xprof_version, meta->xprof_version, is_first);
	merge_text(sum, &all->hook, meta->hook, is_first);
	merge_text(sum, &all->clock, meta->clock, is_first);
	merge_text(sum, &all->pinned_by, meta->pinned_by, is_first);
	all->fragmented_bytes = is_first ? meta->fragmented_bytes : 0;
	all->peak_bytes = is_first ? meta->peak_bytes : 0;
	all->left_bytes = is_first ? meta->left_bytes : 0;
	merge_text(sum, &all->root, meta->root, is_first);
	merge_labels(sum, &meta->labels, is_first);
	merge_notes(sum, &meta->notes);
	merge_collector(sum, meta, factor);
	xprof_open_stack_free(&all->open_stack);
	sum->failed |= is_first && !xprof_open_stack_append(&all->open_stack, &meta->open_stack);
	merge_keeping(all, meta);
	all->with_children |= meta->with_children;
	all->peak_hidden |= meta->peak_hidden;
	all->cold = meta->cold && (is_first || all->cold);
	all->blocked = meta->blocked && (is_first || all->blocked);
	if (meta->started_at_us && (!all->started_at_us || meta->started_at_us < all->started_at_us)) {
		all->started_at_us = meta->started_at_us;
	}
	all->pid = is_first || all->pid == meta->pid ? meta->pid : 0;
	all->flags = is_first ? meta->flags : all->flags & meta->flags;
	all->has_status = meta->has_status && (is_first || (all->has_status && all->status == meta->status));
	all->status = all->has_status ? meta->status : 0;
	all->ending = is_first || all->ending == meta->ending ? meta->ending : XPROF_ENDING_UNKNOWN;
	all->type = is_first || all->type == meta->type ? meta->type : XPROF_TYPE_UNKNOWN;
	all->opcache = is_first || all->opcache == meta->opcache ? meta->opcache : XPROF_OPCACHE_UNKNOWN;
	all->xdebug |= meta->xdebug;
	all->failed = meta->failed && (is_first || all->failed);
	merge_counts(sum, meta, factor, is_first);
}

/* Runs of one program reach long stretches of their stacks in the same order, so the `next` node is tried first. */
static uint32_t merge_node(
	xprof_merge *merge, uint32_t next, uint32_t parent, uint32_t function, const xprof_costs *costs)
{
	xprof_profile *sum = merge->sum;

	if (next < sum->node_count && sum->nodes[next].parent == parent && sum->nodes[next].function == function) {
		xprof_costs_add(&sum->nodes[next].costs, costs);
		return next;
	}
	if (sum->node_count == XPROF_MERGE_MAX_NODES
		&& xprof_profile_find_child(&merge->node_index, parent, function) == XPROF_NONE) {
		sum->shortened = true;
		xprof_profile_note(sum, "max_nodes",
			"The merged call tree reached %d nodes, so new stacks were shortened. The edges are exact.",
			XPROF_MERGE_MAX_NODES);
		return XPROF_NONE;
	}
	return xprof_profile_add_child(sum, &merge->node_index, parent, function, costs);
}

static void merge_tree(xprof_merge *merge, const xprof_profile *profile, const uint32_t *functions)
{
	uint32_t *nodes = calloc(profile->node_count, sizeof(uint32_t));

	merge->sum->failed |= !nodes;
	merge->sum->shortened |= profile->shortened;
	for (uint32_t i = 0; nodes && i < profile->node_count && !merge->sum->failed; i++) {
		const xprof_tree_node *node = &profile->nodes[i];
		uint32_t parent = i == XPROF_MAIN ? XPROF_NONE : nodes[node->parent];
		bool has_place = i == XPROF_MAIN || parent != XPROF_NONE;
		const xprof_costs costs = xprof_costs_times(&node->costs, merge->factor);
		uint32_t next = i == XPROF_MAIN ? XPROF_MAIN : nodes[i - 1] + 1;

		nodes[i] = has_place ? merge_node(merge, next, parent, functions[node->function], &costs) : XPROF_NONE;
	}
	merge->sum->failed |= !xprof_holders_merge(&merge->sum->holders, profile->holders, nodes, merge->factor);
	free(nodes);
}

static void drop_tree(xprof_merge *merge)
{
	xprof_profile_drop_tree(merge->sum);
	merge->lacks_tree = true;
	xprof_table_free(&merge->node_index);
}

/* Where no files are named, as by other profilers, the kind was guessed. A later input may know better. */
static uint32_t merge_function(xprof_profile *sum, const xprof_function *function)
{
	uint32_t index = xprof_profile_function(sum, function);

	if (index == XPROF_NONE || index == XPROF_MAIN) {
		return index;
	}
	xprof_function *known = &sum->functions[index];
	if (function->file.length ? xprof_text_equals(known->file, function->file)
							  : !known->file.length && known->kind == XPROF_KIND_FUNCTION) {
		known->kind = function->kind;
	}
	return index;
}

static void merge_calls(xprof_merge *merge, const xprof_profile *profile)
{
	xprof_profile *sum = merge->sum;
	uint32_t *functions = calloc(profile->function_count, sizeof(uint32_t));

	if (!functions) {
		sum->failed = true;
		return;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		functions[i] = merge_function(sum, &profile->functions[i]);
	}
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		xprof_end caller = profile->edges[i].caller, callee = profile->edges[i].callee;
		const xprof_costs costs = xprof_costs_times(&profile->edges[i].costs, merge->factor);

		caller.function = i == XPROF_MAIN ? XPROF_NONE : functions[caller.function];
		callee.function = functions[callee.function];
		xprof_profile_add_edge(sum, caller, callee, &costs);
	}
	xprof_lines_merge(sum, profile, functions, merge->factor);
	merge->lacks_lines |= !profile->lines && profile->edge_count > 1;
	if (!profile->node_count) {
		drop_tree(merge);
	} else if (!merge->lacks_tree) {
		merge_tree(merge, profile, functions);
	}
	if (merge->lacks_tree) {
		sum->failed |= !xprof_holders_merge(&sum->holders, profile->holders, NULL, merge->factor);
	}
	free(functions);
}

static bool merge_backtraces(xprof_profile *sum, const xprof_profile *profile, int64_t factor, xprof_error *error)
{
	for (uint32_t i = 0; i < profile->backtraces.count && !sum->failed; i++) {
		xprof_backtrace row = profile->backtraces.rows[i];

		row.costs = (xprof_backtrace_costs){xprof_tally_times(row.costs.calls, factor),
			xprof_tally_times(row.costs.batched_calls, factor), xprof_tally_times(row.costs.wall_ns, factor),
			xprof_tally_times(row.costs.elapsed_ns, factor), xprof_tally_times(row.costs.compared_calls, factor),
			xprof_tally_times(row.costs.per_row_calls, factor), xprof_tally_times(row.costs.duplicate_calls, factor)};
		row.statement = xprof_profile_function(sum, &profile->functions[row.statement]);
		if (!sum->failed && !xprof_backtraces_add(&sum->backtraces, &profile->backtraces, &row, error)) {
			return false;
		}
	}
	if (sum->backtraces.is_cut) {
		xprof_profile_note(sum, "backtraces_cut", XPROF_BACKTRACES_NOTE);
	}
	return true;
}

/* An order in time belongs to one run. The first input's nodes keep their indexes, so its samples can be copied. */
static void merge_samples(xprof_profile *sum, const xprof_profile *profile, bool is_copy)
{
	sum->sample_count = 0;
	for (uint32_t i = 0; is_copy && sum->node_count == profile->node_count && i < profile->sample_count; i++) {
		xprof_profile_append_sample(sum, profile->samples[i]);
	}
}

static void *copy_of(xprof_profile *sum, const void *items, size_t count, size_t item_bytes)
{
	void *copy = count ? malloc(count * item_bytes) : NULL;

	sum->failed |= count && !copy;
	return copy ? memcpy(copy, items, count * item_bytes) : NULL;
}

/* Likewise: the first input's functions keep their indexes. */
static void merge_timeline(xprof_profile *sum, const xprof_timeline *timeline, bool is_copy)
{
	free(sum->timeline.spans);
	free(sum->timeline.memory);
	sum->timeline = is_copy ? *timeline : (xprof_timeline){0};
	sum->timeline.spans = copy_of(sum, timeline->spans, sum->timeline.span_count, sizeof(xprof_span));
	sum->timeline.memory = copy_of(sum, timeline->memory, sum->timeline.memory_count, sizeof(xprof_memory_point));
}

/* The sizes are the sums of one profile's figures, without their signs. */
static bool tally(const xprof_merge *merge, xprof_costs *total, xprof_costs sizes, xprof_error *error)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		sizes.of[metric] = xprof_tally_times(sizes.of[metric], merge->factor);
	}
	return xprof_tally_add(total, &sizes, error);
}

/*
 * Guards the sums against overflow. The edges' tally covers the nodes too, except for a signed metric, whose gains and
 * losses can cancel in an edge. No sum within one profile can overflow.
 */
static bool tally_profile(xprof_merge *merge, const xprof_profile *profile, xprof_error *error)
{
	xprof_costs edges = {0}, nodes = {0}, holders = {0};

	for (uint32_t i = 0; i < profile->edge_count; i++) {
		if (!xprof_tally_add(&edges, &profile->edges[i].costs, error)) {
			return false;
		}
	}
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		for (uint32_t i = 0; xprof_metrics[metric].is_signed && i < profile->node_count; i++) {
			nodes.of[metric] += llabs(profile->nodes[i].costs.of[metric]);
		}
	}
	for (uint32_t i = 0; i < xprof_holders_count(profile); i++) {
		const xprof_holder *holder = &profile->holders->items[i];

		holders.of[XPROF_LIVE] += holder->parent == XPROF_NONE ? holder->bytes : 0;
		holders.of[XPROF_LIVE_CT] += holder->parent == XPROF_NONE ? holder->objects : 0;
	}
	return tally(merge, &merge->edge_tally, edges, error) && tally(merge, &merge->node_tally, nodes, error)
		&& tally(merge, &merge->holder_tally, holders, error);
}

/* A whole number, so that parts still add up to their whole. Only a plain sum of mixed weights needs rounding. */
static int64_t factor_of(const xprof_meta *meta)
{
	const int64_t rest = meta->weight % meta->runs;

	return MAX(1, meta->weight / meta->runs + (rest >= meta->runs - rest));
}

bool xprof_merge_add(xprof_merge *merge, const xprof_profile *profile, xprof_error *error)
{
	bool is_first = !merge->sum;

	if (is_first) {
		merge->sum = xprof_profile_new(profile->metrics);
	} else if (xprof_profile_is_sampled(profile) != xprof_profile_is_sampled(merge->sum)) {
		return xprof_fail(error, "some are sampled and some traced, and samples cannot be added to calls");
	} else if (xprof_profile_has(profile, XPROF_WT) != xprof_profile_has(merge->sum, XPROF_WT)) {
		return xprof_fail(error, "some have times, and some only samples of an unknown length");
	}
	if (!merge->sum) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	merge->factor = merge->is_weighted ? factor_of(&profile->meta) : 1;
	if (!tally_profile(merge, profile, error)) {
		return false;
	}
	merge->sum->metrics &= profile->metrics;
	merge->any_metrics |= profile->metrics;
	merge->any_flags |= profile->meta.flags;
	merge->any_tree |= profile->node_count > 0;
	merge_meta(merge->sum, &profile->meta, merge->factor, is_first);
	merge_calls(merge, profile);
	if (!merge_backtraces(merge->sum, profile, merge->factor, error)) {
		return false;
	}
	const bool is_copy = is_first && merge->factor == 1;

	merge_samples(merge->sum, profile, is_copy);
	merge_timeline(merge->sum, &profile->timeline, is_copy);
	if (!is_copy) {
		merge->sum->meta.flags &= ~(uint32_t) XPROF_FLAG_TIMELINE;
	}
	return !merge->sum->failed || xprof_fail(error, XPROF_NO_MEMORY);
}

static void note_differences(const xprof_merge *merge, xprof_profile *sum)
{
	static const struct {
		uint32_t flag;
		const char *code;
		const char *note;
	} differences[] = {
		{XPROF_FLAG_NO_BUILTINS, "mixed_flags",
			"Only some of the merged profiles count builtins apart from their callers."},
		{XPROF_FLAG_GC, "mixed_flags",
			"The collector's figures were dropped, because only some of the merged profiles have them."},
		{XPROF_FLAG_HOLDERS, "mixed_flags",
			"What keeps the memory was dropped, because only some of the merged profiles have it."},
		{XPROF_FLAG_IO, "mixed_flags", "Only some of the merged profiles have frames for queries and requests."},
		{XPROF_FLAG_FRAMEWORK, "mixed_flags",
			"Only some of the merged profiles have frames for templates, hooks and events."},
		{XPROF_FLAG_NO_OVERHEAD, "mixed_overhead",
			"Only some of the merged profiles have xprof's own work taken out of their times."},
		{XPROF_FLAG_TIMELINE, "timeline_dropped", "The timeline was dropped, because it belongs to a single run."},
	};

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (merge->any_metrics & ~sum->metrics & XPROF_METRIC_BIT(metric)) {
			xprof_profile_note(sum, "metric_dropped",
				"The metric %s was dropped, because only some of the merged profiles have it.",
				xprof_metrics[metric].key);
		}
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(differences); i++) {
		if (merge->any_flags & ~sum->meta.flags & differences[i].flag) {
			xprof_profile_note(sum, differences[i].code, "%s", differences[i].note);
		}
	}
	if (sum->lines && merge->lacks_lines) {
		xprof_profile_note(sum, "lines_missing", "Only some of the merged profiles have lines.");
	}
	if (merge->any_tree && merge->lacks_tree) {
		xprof_profile_note(
			sum, "tree_dropped", "The call tree was dropped, because only some of the merged profiles have one.");
	}
}

xprof_profile *xprof_merge_finish(xprof_merge *merge, xprof_error *error)
{
	xprof_profile *sum = merge->sum;

	if (!sum) {
		xprof_fail(error, "there are none");
		return NULL;
	}
	note_differences(merge, sum);
	xprof_profile_drop_metrics(sum, merge->any_metrics & ~sum->metrics);
	if (!(sum->meta.flags & XPROF_FLAG_GC)) {
		sum->meta.gc = (xprof_gc_figures){0};
		xprof_map_free(&sum->meta.objects);
	}
	if (!(sum->meta.flags & XPROF_FLAG_HOLDERS)) {
		xprof_holders_free(sum->holders);
		sum->holders = NULL;
	}
	merge->sum = NULL;
	return xprof_profile_unless_failed(sum, error);
}

void xprof_merge_free(xprof_merge *merge)
{
	xprof_profile_free(merge->sum);
	xprof_table_free(&merge->node_index);
	*merge = (xprof_merge){0};
}

xprof_profile *xprof_profile_copy(const xprof_profile *profile, xprof_error *error)
{
	xprof_merge merge = {0};
	xprof_profile *copy = xprof_merge_add(&merge, profile, error) ? xprof_merge_finish(&merge, error) : NULL;

	xprof_merge_free(&merge);
	return copy;
}

void xprof_profile_make_one_run(xprof_profile *sum, const xprof_meta *script)
{
	static const char *const on_endings[] = {"memory_limit", "timeout", "fatal_error", "signal"};
	const int count = XPROF_COUNT_OF(on_endings);
	xprof_meta *all = &sum->meta;
	xprof_map notes = all->notes;

	/* A note on another process's ending would read as the script's. */
	all->notes = (xprof_map){0};
	for (uint32_t i = 0; i < notes.count; i++) {
		const xprof_entry *note = &notes.entries[i];

		if (xprof_text_position(note->text, on_endings, count) == count || xprof_map_find(&script->notes, note->key)) {
			xprof_profile_note(sum, note->text.bytes, "%s", note->key.bytes);
		}
	}
	xprof_map_free(&notes);
	xprof_open_stack_free(&all->open_stack);
	sum->failed |= !xprof_open_stack_append(&all->open_stack, &script->open_stack);
	all->runs = all->weight = 1;
	all->ending = script->ending;
	all->has_status = script->has_status;
	all->status = script->status;
	all->failed = script->failed;
	all->type = script->type ? script->type : all->type;
}
