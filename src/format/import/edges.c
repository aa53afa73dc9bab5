#include "src/format/import/edges.h"

#include "src/format/import/recursion.h"
#include "src/format/native/legacy.h"
#include "src/format/number.h"
#include "src/profile/check.h"

#define ALL_METRICS (XPROF_METRIC_BIT(XPROF_METRIC_COUNT) - 1)
#define MAX_NOTES 20
#define ANONYMOUS "@anonymous::"

/* Some of Buggregator's clients give main()'s figures under this key. */
#define VALUE_KEY XPROF_TEXT("value")

void xprof_import_begin(xprof_import *import, xprof_error *error)
{
	*import = (xprof_import){.profile = xprof_profile_new(ALL_METRICS), .error = error};
	xprof_check_memory(import->profile != NULL, error);
}

void xprof_import_edge_begin(xprof_import *import, xprof_text key)
{
	import->key.length = 0;
	import->costs = (xprof_costs){0};
	import->metrics = 0;
	/* PHP puts a NUL into the name of an anonymous class. */
	for (const char *nul; key.length && (nul = memchr(key.bytes, '\0', key.length));) {
		xprof_buffer_append(&import->key, (xprof_text){key.bytes, (size_t) (nul - key.bytes)});
		xprof_buffer_append(&import->key, XPROF_TEXT("%00"));
		key = xprof_text_skip(key, (size_t) (nul - key.bytes) + 1);
	}
	xprof_buffer_append(&import->key, key);
	xprof_check_memory(!import->key.failed, import->error);
}

void xprof_import_refuse_edge(xprof_import *import)
{
	xprof_fail(import->error, "\"%s\" is not an edge with figures such as ct and wt",
		XPROF_QUOTE(xprof_buffer_text(&import->key)));
}

static xprof_metric metric_of(xprof_text key)
{
	/* Tideways' names. */
	if (xprof_text_is(key, "mem.aa")) {
		return XPROF_ALLOC;
	}
	return xprof_text_is(key, "mem.na") ? XPROF_ALLOC_CT : xprof_metric_named(key);
}

void xprof_import_figure(xprof_import *import, xprof_text key, xprof_text number)
{
	xprof_metric metric = metric_of(key);
	int64_t value;

	if (xprof_failed(import->error)) {
		return;
	}
	if (metric == XPROF_METRIC_COUNT) {
		if (import->profile->meta.notes.count < MAX_NOTES) {
			xprof_profile_note(
				import->profile, "unknown_metric", "The unknown metric \"%s\" was left out.", XPROF_QUOTE(key));
		}
		return;
	}
	const xprof_metric_info *info = &xprof_metrics[metric];
	if (!xprof_number_parse(number, info->unit == XPROF_UNIT_NANOSECONDS ? 1000 : 1, &value)) {
		xprof_fail(import->error, "the %s of \"%s\" is not a number, or is too large", info->key,
			XPROF_QUOTE(xprof_buffer_text(&import->key)));
		return;
	}
	if (value < 0 && !info->flag) {
		xprof_fail(
			import->error, "the %s of \"%s\" is negative", info->key, XPROF_QUOTE(xprof_buffer_text(&import->key)));
	} else if (value < 0 && !info->is_signed) {
		/* xhprof's pmu is negative after memory_reset_peak_usage(). */
		xprof_profile_note(import->profile, "negative_figures", "Negative figures for %s were taken as 0.", info->key);
		value = 0;
	}
	import->costs.of[metric] = value;
	import->metrics |= XPROF_METRIC_BIT(metric);
}

static xprof_end end_named(xprof_import *import, xprof_text name)
{
	uint32_t recursion = xprof_name_take_recursion(&name);

	if (!xprof_check_name(name, import->error)) {
		return (xprof_end){XPROF_NONE, 0};
	}
	return (xprof_end){xprof_profile_function(import->profile, &(xprof_function){.name = name}), recursion};
}

static void add_edge(xprof_import *import, xprof_text key)
{
	const char *arrow = xprof_text_find(key, "==>");
	xprof_end caller = {XPROF_MAIN, 0};

	if (arrow) {
		caller = end_named(import, (xprof_text){key.bytes, (size_t) (arrow - key.bytes)});
	}
	xprof_end callee = end_named(import, xprof_text_skip(key, arrow ? (size_t) (arrow - key.bytes) + 3 : 0));

	/* Tideways gives all anonymous classes one name, and sees no recursion when one calls another. */
	if (arrow && xprof_end_key(callee) == xprof_end_key(caller) && callee.recursion < XPROF_MAX_RECURSION
		&& zend_memnstr(key.bytes, ANONYMOUS, sizeof(ANONYMOUS) - 1, arrow)) {
		callee.recursion++;
	}
	if (!arrow && xprof_end_key(callee) == XPROF_MAIN) {
		caller.function = XPROF_NONE;
		import->has_main = true;
	} else if (!arrow) {
		import->has_bare_edges = true;
	} else if (xprof_end_key(callee) == XPROF_MAIN || xprof_end_key(callee) == xprof_end_key(caller)) {
		xprof_fail(import->error, "the edge \"%s\" leads to main() or to its own caller", XPROF_QUOTE(key));
	}
	if (!xprof_failed(import->error)) {
		xprof_profile_add_edge(import->profile, caller, callee, &import->costs);
	}
}

void xprof_import_edge_end(xprof_import *import)
{
	uint32_t required = xprof_metrics_of_flags(0);

	if ((import->metrics & required) != required) {
		xprof_import_refuse_edge(import);
	}
	if (!xprof_failed(import->error) && xprof_tally_add(&import->tally, &import->costs, import->error)) {
		import->profile->metrics &= import->metrics;
		import->any_metrics |= import->metrics;
		if (xprof_text_equals(xprof_buffer_text(&import->key), VALUE_KEY)) {
			import->has_value = true;
			xprof_costs_add(&import->value_costs, &import->costs);
		} else {
			add_edge(import, xprof_buffer_text(&import->key));
		}
	}
}

/* `value` can also be a function that Tideways gave no caller: Laravel has one of that name. */
static void add_value_edge(xprof_import *import)
{
	const xprof_profile *profile = import->profile;
	uint32_t function = xprof_profile_find_function(profile, VALUE_KEY);
	bool is_called = false;

	if (import->has_main && memcmp(&profile->edges[XPROF_MAIN].costs, &import->value_costs, sizeof(xprof_costs)) == 0) {
		return;
	}
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		is_called |= profile->edges[i].callee.function == function && !profile->edges[i].callee.recursion;
	}
	/* If it has callees and no caller, they need it as a function. */
	bool is_root = !import->has_main && (function == XPROF_NONE || is_called);
	import->costs = import->value_costs;
	add_edge(import, is_root ? XPROF_TEXT(XPROF_MAIN_NAME) : VALUE_KEY);
}

/* Tideways ends main() when the function that enabled it returns, and gives what runs after that no caller. */
static void complete_main(xprof_import *import)
{
	xprof_profile *profile = import->profile;
	xprof_costs *main = &profile->edges[XPROF_MAIN].costs, callees = {0};

	for (uint32_t i = 1; i < profile->edge_count; i++) {
		if (xprof_end_key(profile->edges[i].caller) == XPROF_MAIN) {
			xprof_costs_add(&callees, &profile->edges[i].costs);
		}
	}
	if (import->has_main && main->of[XPROF_WT] >= callees.of[XPROF_WT]) {
		return;
	}
	*main = callees;
	main->of[XPROF_CT] = 1;
	xprof_tally_add(&import->tally, main, import->error);
	xprof_profile_note(
		profile, "main_rebuilt", "main() did not span the run, so its figures are the sum of what it called.");
}

static void check_callers(xprof_import *import)
{
	const xprof_profile *profile = import->profile;
	xprof_arena arena = {0};
	bool *is_called = XPROF_ARENA_ARRAY(&arena, profile->function_count, bool);

	for (uint32_t i = 0; is_called && i < profile->edge_count; i++) {
		is_called[profile->edges[i].callee.function] |= !profile->edges[i].callee.recursion;
	}
	for (uint32_t i = 0; is_called && i < profile->function_count; i++) {
		if (!is_called[i]) {
			xprof_fail(
				import->error, "edges are missing: none leads to \"%s\"", XPROF_QUOTE(profile->functions[i].name));
		}
	}
	xprof_check_memory(xprof_arena_free(&arena), import->error);
}

/* Other profilers round each call's time, so callees may exceed their caller by a microsecond a call. */
static void note_excess(xprof_profile *profile)
{
	double *spare_ns = calloc(profile->function_count, sizeof(double));

	profile->failed |= !spare_ns;
	for (uint32_t i = 0; spare_ns && i < profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i];
		double wall_ns = (double) edge->costs.of[XPROF_WT], slack_ns = ((double) edge->costs.of[XPROF_CT] + 1) * 1000;

		spare_ns[edge->callee.function] += wall_ns + slack_ns;
		if (i != XPROF_MAIN) {
			spare_ns[edge->caller.function] -= wall_ns - slack_ns;
		}
	}
	for (uint32_t i = 0; spare_ns && i < profile->function_count; i++) {
		if (spare_ns[i] < 0) {
			xprof_profile_note(profile, "callees_exceed_caller",
				"The callees of \"%s\" take longer than it does, so some times are wrong.",
				XPROF_QUOTE(profile->functions[i].name));
			break;
		}
	}
	free(spare_ns);
}

static void settle_metrics(xprof_import *import)
{
	xprof_profile *profile = import->profile;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		profile->meta.flags |= xprof_metrics[metric].flag;
		if (import->any_metrics & ~profile->metrics & XPROF_METRIC_BIT(metric)) {
			xprof_profile_note(profile, "metric_dropped", "The metric %s was dropped, because only some edges have it.",
				xprof_metrics[metric].key);
		}
	}
	xprof_profile_drop_metrics(profile, ALL_METRICS & ~profile->metrics);
}

xprof_profile *xprof_import_finish(xprof_import *import)
{
	xprof_profile *profile = import->profile;

	if (!import->any_metrics) {
		xprof_fail(import->error, "there are no edges");
	}
	if (!xprof_failed(import->error) && import->has_value) {
		add_value_edge(import);
	}
	if (!xprof_failed(import->error) && !profile->failed) {
		profile = import->profile = xprof_recursion_mend(profile);
	}
	if (!xprof_failed(import->error) && !profile->failed) {
		settle_metrics(import);
		check_callers(import);
		if (!import->has_main || import->has_bare_edges) {
			complete_main(import);
		}
		note_excess(profile);
		xprof_legacy_kinds(profile);
		xprof_legacy_duration(profile);
	}
	if (!xprof_failed(import->error)) {
		xprof_check_profile(profile, import->error);
	}
	xprof_buffer_free(&import->key);
	return xprof_profile_unless_failed(profile, import->error);
}
