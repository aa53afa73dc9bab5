#include "src/session/trim.h"

static void trim_main(xprof_profile *profile, xprof_metric metric, int64_t ns)
{
	int64_t own_ns = profile->edges[XPROF_MAIN].costs.of[metric];

	for (uint32_t i = 0; i < profile->edge_count; i++) {
		if (profile->edges[i].caller.function == XPROF_MAIN) {
			own_ns -= profile->edges[i].costs.of[metric];
		}
	}
	ns = MAX(0, MIN(ns, own_ns));
	profile->edges[XPROF_MAIN].costs.of[metric] -= ns;
	if (profile->node_count) {
		profile->nodes[0].costs.of[metric] -= ns;
	}
}

static void trim_timeline(xprof_timeline *timeline, int64_t end_ns)
{
	for (uint32_t i = 0; i < timeline->span_count; i++) {
		xprof_span *span = &timeline->spans[i];

		span->at_ns = MIN(span->at_ns, end_ns);
		span->wall_ns = MIN(span->wall_ns, end_ns - span->at_ns);
	}
	for (uint32_t i = 0; i < timeline->memory_count; i++) {
		timeline->memory[i].at_ns = MIN(timeline->memory[i].at_ns, end_ns);
	}
}

void xprof_trim_end(xprof_profile *profile, int64_t wall_ns, int64_t cpu_ns)
{
	trim_main(profile, XPROF_WT, wall_ns);
	trim_main(profile, XPROF_CPU, cpu_ns);
	trim_timeline(&profile->timeline, profile->edges[XPROF_MAIN].costs.of[XPROF_WT]);
}
