#include "src/profile/groups.h"

#include "src/profile/stacks.h"

static bool add_outermost_frames(
	xprof_totals *groups, const xprof_profile *profile, const uint32_t *group_of, uint32_t group_count)
{
	xprof_stacks stacks;
	uint32_t *nesting =
		xprof_stacks_get(&stacks, profile) ? xprof_stacks_nesting(&stacks, group_of, group_count) : NULL;
	const bool done = nesting != NULL;

	for (uint32_t i = 0; done && i < stacks.count; i++) {
		const uint32_t group = group_of[stacks.nodes[i].function];

		if (group != XPROF_NONE && !nesting[i]) {
			xprof_costs_add(&groups[group].all, &stacks.nodes[i].costs);
		}
	}
	free(nesting);
	xprof_stacks_free(&stacks);
	return done;
}

static void raise_to(xprof_costs *costs, const xprof_costs *least)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!xprof_metrics[metric].is_signed) {
			costs->of[metric] = MAX(costs->of[metric], least->of[metric]);
		}
	}
}

xprof_totals *xprof_group_totals(const xprof_profile *profile, const uint32_t *group_of, uint32_t group_count)
{
	xprof_totals *functions = xprof_function_totals(profile);
	xprof_totals *groups = calloc(MAX(group_count, 1), sizeof(xprof_totals));

	if (!functions || !groups || !add_outermost_frames(groups, profile, group_of, group_count)) {
		free(functions);
		free(groups);
		return NULL;
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		if (group_of[i] != XPROF_NONE) {
			xprof_costs_add(&groups[group_of[i]].self, &functions[i].self);
			raise_to(&groups[group_of[i]].all, &functions[i].all);
		}
	}
	for (uint32_t i = 0; i < group_count; i++) {
		raise_to(&groups[i].all, &groups[i].self);
		if (xprof_profile_counts_calls(profile)) {
			groups[i].all.of[XPROF_CT] = groups[i].self.of[XPROF_CT];
		}
	}
	free(functions);
	return groups;
}
