#include "src/profile/check.h"

#include "src/profile/lines.h"
#include "src/profile/spans.h"

bool xprof_tally_add(xprof_costs *tally, const xprof_costs *costs, xprof_error *error)
{
	uint64_t all_bits = 0;

	/* Without a branch, since it runs for every node. XPROF_MAX_TALLY is all ones, and no sum here wraps. */
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		uint64_t value = (uint64_t) costs->of[metric], sign = 0 - (value >> 63);
		uint64_t sum = (uint64_t) tally->of[metric] + ((value ^ sign) - sign);

		tally->of[metric] = (int64_t) sum;
		all_bits |= sum;
	}
	for (int metric = 0; all_bits > XPROF_MAX_TALLY && metric < XPROF_METRIC_COUNT; metric++) {
		if ((uint64_t) tally->of[metric] > XPROF_MAX_TALLY) {
			return xprof_fail(error, "the figures for %s are too large to add up", xprof_metrics[metric].key);
		}
	}
	return true;
}

bool xprof_check_name(xprof_text name, xprof_error *error)
{
	xprof_text bare = name;

	if (!name.length) {
		return xprof_fail(error, "a function has no name");
	}
	if (xprof_text_has(name, '\0') || xprof_text_find(name, "==>") || xprof_name_take_recursion(&bare)) {
		return xprof_fail(error, "the name \"%s\" holds a NUL or ==>, or ends in @ and a number", XPROF_QUOTE(name));
	}
	return true;
}

static bool check_signs(const xprof_costs *costs, const char *row, uint32_t index, xprof_error *error)
{
	int64_t all_bits = 0;

	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		all_bits |= costs->of[metric];
	}
	for (int metric = 0; all_bits < 0 && metric < XPROF_METRIC_COUNT; metric++) {
		if (costs->of[metric] < 0 && !xprof_metrics[metric].is_signed) {
			return xprof_fail(error, "%s %u has a negative %s", row, index, xprof_metrics[metric].key);
		}
	}
	return true;
}

static bool check_edges(const xprof_profile *profile, xprof_error *error)
{
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		const xprof_edge *edge = &profile->edges[i];

		if (!check_signs(&edge->costs, "edge", i, error)) {
			return false;
		}
		if (i == XPROF_MAIN) {
			continue;
		}
		if (edge->caller.function >= profile->function_count || edge->callee.function >= profile->function_count) {
			return xprof_fail(error, "edge %u names a function that is not there", i);
		}
		if (xprof_end_key(edge->callee) == XPROF_MAIN || xprof_end_key(edge->callee) == xprof_end_key(edge->caller)) {
			return xprof_fail(error, "edge %u leads to main() or to its own caller", i);
		}
	}
	return true;
}

static bool check_node(const xprof_profile *profile, uint32_t index, xprof_error *error)
{
	const xprof_tree_node *node = &profile->nodes[index];

	if (index == XPROF_MAIN && (node->parent != XPROF_NONE || node->function != XPROF_MAIN)) {
		return xprof_fail(error, "the first node is not main()");
	}
	if (index != XPROF_MAIN && node->parent >= index) {
		return xprof_fail(error, "node %u does not come after its parent", index);
	}
	if (node->function >= profile->function_count) {
		return xprof_fail(error, "node %u names a function that is not there", index);
	}
	return check_signs(&node->costs, "node", index, error);
}

/* Lists of nodes end in 0, which is no node's child. */
typedef struct {
	uint32_t first_child;
	uint32_t next_sibling;
} family;

static bool check_siblings(const xprof_profile *profile, xprof_error *error)
{
	xprof_arena arena = {0};
	family *families = XPROF_ARENA_ARRAY(&arena, profile->node_count, family);
	uint32_t *last_caller = XPROF_ARENA_ARRAY(&arena, profile->function_count, uint32_t); /* a node plus one */

	for (uint32_t i = profile->node_count - 1; last_caller && i > 0; i--) {
		families[i].next_sibling = families[profile->nodes[i].parent].first_child;
		families[profile->nodes[i].parent].first_child = i;
	}
	for (uint32_t parent = 0; last_caller && parent < profile->node_count; parent++) {
		for (uint32_t i = families[parent].first_child; i; i = families[i].next_sibling) {
			if (last_caller[profile->nodes[i].function] == parent + 1) {
				xprof_fail(error, "node %u repeats the stack of an earlier one", i);
			}
			last_caller[profile->nodes[i].function] = parent + 1;
		}
	}
	return xprof_check_memory(xprof_arena_free(&arena), error);
}

/* The tree and the edges count the same calls, so a changed digit in either shows here. */
static void compare_sums(const xprof_profile *profile, uint32_t function, const xprof_costs *of_nodes,
	const xprof_costs *of_edges, xprof_error *error)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		int64_t unplaced = of_edges->of[metric] - of_nodes->of[metric];

		if (profile->shortened ? unplaced < 0 && !xprof_metrics[metric].is_signed : unplaced != 0) {
			xprof_fail(error, "the nodes and the edges disagree on the %s of \"%s\"", xprof_metrics[metric].key,
				XPROF_QUOTE(profile->functions[function].name));
		}
	}
}

bool xprof_check_nodes(const xprof_profile *profile, xprof_error *error)
{
	xprof_costs tally = {0};

	for (uint32_t i = 0; i < profile->node_count; i++) {
		if (!check_node(profile, i, error) || !xprof_tally_add(&tally, &profile->nodes[i].costs, error)) {
			return false;
		}
	}
	return check_siblings(profile, error);
}

static bool check_sums(const xprof_profile *profile, xprof_error *error)
{
	struct {
		xprof_costs of_nodes, of_edges;
	} *sums = calloc(profile->function_count, sizeof(*sums));

	if (!sums) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	for (uint32_t i = 0; i < profile->node_count; i++) {
		xprof_costs_add(&sums[profile->nodes[i].function].of_nodes, &profile->nodes[i].costs);
	}
	for (uint32_t i = 0; i < profile->edge_count; i++) {
		xprof_costs_add(&sums[profile->edges[i].callee.function].of_edges, &profile->edges[i].costs);
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		compare_sums(profile, i, &sums[i].of_nodes, &sums[i].of_edges, error);
	}
	free(sums);
	return !xprof_failed(error);
}

bool xprof_check_samples(const xprof_profile *profile, xprof_error *error)
{
	xprof_costs tally = {0};

	if (profile->sample_count && !xprof_profile_is_sampled(profile)) {
		return xprof_fail(error, "it has samples, but its flags say that it was traced");
	}
	for (uint32_t i = 0; i < profile->sample_count; i++) {
		const xprof_sample *sample = &profile->samples[i];

		if (sample->node >= profile->node_count) {
			return xprof_fail(error, "sample %u names a node that is not there", i);
		}
		if (sample->wall_ns < 0 || sample->at_ns < (i ? sample[-1].at_ns : 0)) {
			return xprof_fail(error, "time runs backwards at sample %u", i);
		}
		if (!xprof_tally_add(&tally, &(xprof_costs){.of[XPROF_WT] = sample->wall_ns}, error)) {
			return false;
		}
	}
	return xprof_lines_check(profile, error);
}

bool xprof_check_profile(const xprof_profile *profile, xprof_error *error)
{
	return xprof_check_memory(!profile->failed, error) && check_edges(profile, error)
		&& (!profile->node_count || (xprof_check_nodes(profile, error) && check_sums(profile, error)))
		&& xprof_check_samples(profile, error);
}

/* `ends_ns` has room for as many depths as there are spans. A span of no length overlaps nothing, wherever it is. */
static void check_nesting(const xprof_span *const *spans, uint32_t count, int64_t *ends_ns, xprof_error *error)
{
	uint32_t depth = 0; /* how many spans enclose the last one, with itself */

	for (uint32_t i = 0; i < count && !xprof_failed(error); i++) {
		const xprof_span *span = spans[i];

		depth = i && span->lane == spans[i - 1]->lane ? depth : 0;
		if (!span->wall_ns && span->depth < count) {
			continue;
		}
		if (span->depth > depth || (span->depth && ends_ns[span->depth - 1] < xprof_span_end_ns(span))) {
			xprof_fail(error, "the span at %lld in lane %u is not inside one of each smaller depth",
				(long long) span->at_ns, span->lane);
		} else if (span->depth < depth && ends_ns[span->depth] > span->at_ns) {
			xprof_fail(
				error, "the span at %lld in lane %u overlaps the one before it", (long long) span->at_ns, span->lane);
		} else {
			ends_ns[span->depth] = xprof_span_end_ns(span);
			depth = span->depth + 1;
		}
	}
}

bool xprof_check_timeline(const xprof_profile *profile, xprof_error *error)
{
	const xprof_timeline *timeline = &profile->timeline;

	if (!timeline->span_count) {
		return !timeline->memory_count || xprof_fail(error, "it has a memory curve, but no spans");
	}
	if (!(profile->meta.flags & XPROF_FLAG_TIMELINE)) {
		return xprof_fail(error, "it has spans, but its flags say that it has no timeline");
	}
	for (uint32_t i = 1; i < timeline->span_count; i++) {
		if (timeline->spans[i].at_ns < timeline->spans[i - 1].at_ns) {
			return xprof_fail(error, "time runs backwards at span %u", i);
		}
	}
	for (uint32_t i = 1; i < timeline->memory_count; i++) {
		if (timeline->memory[i].at_ns < timeline->memory[i - 1].at_ns) {
			return xprof_fail(error, "time runs backwards at point %u of the memory curve", i);
		}
	}
	xprof_arena arena = {0};
	const xprof_span **spans = xprof_spans_by_lane(timeline, &arena);
	int64_t *ends_ns = XPROF_ARENA_ARRAY(&arena, timeline->span_count, int64_t);

	if (ends_ns) {
		check_nesting(spans, timeline->span_count, ends_ns, error);
	}
	return xprof_check_memory(xprof_arena_free(&arena), error);
}

xprof_profile *xprof_profile_unless_failed(xprof_profile *profile, xprof_error *error)
{
	if (!xprof_check_memory(!profile || !profile->failed, error)) {
		xprof_profile_free(profile);
		return NULL;
	}
	return profile;
}
