#include "src/profile/check.h"

bool xprof_tally_add(xprof_costs *tally, const xprof_costs *costs, xprof_error *error)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		int64_t value = costs->of[metric], room = XPROF_MAX_TALLY - tally->of[metric];

		if (value > room || value < -room) {
			return xprof_fail(error, "the figures for %s are too large to add up", xprof_metrics[metric].key);
		}
		tally->of[metric] += value < 0 ? -value : value;
	}
	return true;
}

bool xprof_check_name(xprof_text name, xprof_error *error)
{
	xprof_text bare = name;

	if (!name.length) {
		return xprof_fail(error, "a function has no name");
	}
	if (memchr(name.bytes, '\0', name.length) || zend_memnstr(name.bytes, "==>", 3, name.bytes + name.length)
		|| xprof_name_take_recursion(&bare)) {
		return xprof_fail(error, "the name \"%.*s\" holds a NUL or ==>, or ends in @ and a number", XPROF_QUOTE(name));
	}
	return true;
}

static bool check_signs(const xprof_costs *costs, const char *row, uint32_t index, xprof_error *error)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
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

static bool check_node(const xprof_profile *profile, uint32_t index, xprof_table *siblings, xprof_error *error)
{
	const xprof_tree_node *node = &profile->nodes[index];
	uint64_t place = (uint64_t) node->parent << 32 | node->function;

	if (index == XPROF_MAIN && (node->parent != XPROF_NONE || node->function != XPROF_MAIN)) {
		return xprof_fail(error, "the first node is not main()");
	}
	if (index != XPROF_MAIN && node->parent >= index) {
		return xprof_fail(error, "node %u does not come after its parent", index);
	}
	if (node->function >= profile->function_count) {
		return xprof_fail(error, "node %u names a function that is not there", index);
	}
	if (xprof_table_find(siblings, place)) {
		return xprof_fail(error, "node %u repeats the stack of an earlier one", index);
	}
	return xprof_table_add(siblings, place, 1) ? check_signs(&node->costs, "node", index, error)
											   : xprof_fail(error, XPROF_NO_MEMORY);
}

static bool check_nodes(const xprof_profile *profile, xprof_error *error)
{
	xprof_table siblings = {0};
	xprof_costs tally = {0};
	bool good = true;

	for (uint32_t i = 0; good && i < profile->node_count; i++) {
		good = check_node(profile, i, &siblings, error) && xprof_tally_add(&tally, &profile->nodes[i].costs, error);
	}
	xprof_table_free(&siblings);
	return good;
}

/* The tree and the edges count the same calls, so a changed digit in either shows here. */
static bool check_agreement(const xprof_profile *profile, xprof_error *error)
{
	int64_t *unplaced = calloc(profile->function_count, sizeof(int64_t));

	if (!unplaced) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	for (int metric = 0; metric < XPROF_METRIC_COUNT && !xprof_failed(error); metric++) {
		if (!xprof_profile_has(profile, metric) || (profile->shortened && xprof_metrics[metric].is_signed)) {
			continue;
		}
		for (uint32_t i = 0; i < profile->edge_count; i++) {
			unplaced[profile->edges[i].callee.function] += profile->edges[i].costs.of[metric];
		}
		for (uint32_t i = 0; i < profile->node_count; i++) {
			unplaced[profile->nodes[i].function] -= profile->nodes[i].costs.of[metric];
		}
		for (uint32_t i = 0; i < profile->function_count; i++) {
			if (unplaced[i] < 0 || (unplaced[i] > 0 && !profile->shortened)) {
				xprof_fail(error, "the nodes and the edges disagree on the %s of \"%.*s\"", xprof_metrics[metric].key,
					XPROF_QUOTE(profile->functions[i].name));
			}
			unplaced[i] = 0;
		}
	}
	free(unplaced);
	return !xprof_failed(error);
}

static bool check_samples(const xprof_profile *profile, xprof_error *error)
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
	return true;
}

bool xprof_check_profile(const xprof_profile *profile, xprof_error *error)
{
	if (profile->failed) {
		return xprof_fail(error, XPROF_NO_MEMORY);
	}
	return check_edges(profile, error) && check_nodes(profile, error)
		&& (!profile->node_count || check_agreement(profile, error)) && check_samples(profile, error);
}
