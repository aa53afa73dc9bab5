#include "src/profile/groups.h"

#include "src/profile/stacks.h"

static void raise_to(xprof_costs *costs, const xprof_costs *least)
{
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		if (!xprof_metrics[metric].is_signed) {
			costs->of[metric] = MAX(costs->of[metric], least->of[metric]);
		}
	}
}

xprof_totals *xprof_group_totals(
	const xprof_profile *profile, const uint32_t *group_of, uint32_t group_count, xprof_arena *arena)
{
	const xprof_totals *functions = xprof_function_totals(profile, arena);
	const xprof_stacks stacks = xprof_stacks_of(profile, arena);
	const uint32_t *nesting = xprof_stacks_nesting(stacks, group_of, group_count, arena);
	xprof_totals *groups = XPROF_ARENA_ARRAY(arena, group_count, xprof_totals);

	if (!groups) {
		return NULL;
	}
	for (uint32_t i = 0; i < stacks.count; i++) {
		const uint32_t group = group_of[stacks.nodes[i].function];

		if (group != XPROF_NONE && !nesting[i]) {
			xprof_costs_add(&groups[group].all, &stacks.nodes[i].costs);
		}
	}
	for (uint32_t i = 0; i < profile->function_count; i++) {
		if (group_of[i] != XPROF_NONE) {
			xprof_costs_add(&groups[group_of[i]].self, &functions[i].self);
			raise_to(&groups[group_of[i]].all, &functions[i].all);
		}
	}
	for (uint32_t i = 0; i < group_count; i++) {
		raise_to(&groups[i].all, &groups[i].self);
		if (!xprof_profile_is_sampled(profile)) {
			groups[i].all.of[XPROF_CT] = groups[i].self.of[XPROF_CT];
		}
	}
	return groups;
}
