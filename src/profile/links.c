#include "src/profile/links.h"

/*
 * The edges of a link are sorted twice: by the caller's recursion going up, and by the callee's going down. Two of
 * them cannot be nested exactly if they come in the same order both times. So the costliest set without nesting is
 * the heaviest increasing subsequence of the ranks.
 */
typedef struct {
	const xprof_edge *edge;
	uint32_t rank; /* in the second order, from 1 */
} member;

static int compare_callers(const xprof_edge *a, const xprof_edge *b)
{
	return XPROF_COMPARE(a->caller.recursion, b->caller.recursion);
}

static int compare_callees(const xprof_edge *a, const xprof_edge *b)
{
	return XPROF_COMPARE(b->callee.recursion, a->callee.recursion);
}

static uint64_t pair_of(const xprof_edge *edge)
{
	return (uint64_t) edge->caller.function << 32 | edge->callee.function;
}

static int compare_by_caller(const void *left, const void *right)
{
	const xprof_edge *a = ((const member *) left)->edge, *b = ((const member *) right)->edge;

	return compare_callers(a, b) ? compare_callers(a, b) : compare_callees(a, b);
}

static int compare_by_pair_and_callee(const void *left, const void *right)
{
	const xprof_edge *a = ((const member *) left)->edge, *b = ((const member *) right)->edge;

	if (pair_of(a) != pair_of(b)) {
		return XPROF_COMPARE(pair_of(a), pair_of(b));
	}
	return compare_callees(a, b) ? compare_callees(a, b) : compare_callers(a, b);
}

/* `best` is a Fenwick tree of the costliest set so far that ends at each rank. It has room for count + 1 sums. */
static xprof_costs costliest_set(const member *members, uint32_t count, xprof_metric metric, xprof_costs *best)
{
	xprof_costs costliest = {0};

	memset(best, 0, ((size_t) count + 1) * sizeof(xprof_costs));
	for (uint32_t i = 0; i < count; i++) {
		xprof_costs sum = {0};

		for (size_t rank = members[i].rank - 1; rank; rank &= rank - 1) {
			sum = best[rank].of[metric] > sum.of[metric] ? best[rank] : sum;
		}
		xprof_costs_add(&sum, &members[i].edge->costs);
		for (size_t rank = members[i].rank; rank <= count; rank += rank & (0 - rank)) {
			best[rank] = sum.of[metric] > best[rank].of[metric] ? sum : best[rank];
		}
		costliest = !i || sum.of[metric] > costliest.of[metric] ? sum : costliest;
	}
	return costliest;
}

static void leave_out_nested(
	xprof_link *link, const xprof_profile *profile, const member *members, uint32_t count, xprof_arena *arena)
{
	xprof_costs *best = XPROF_ARENA_ARRAY(arena, (size_t) count + 1, xprof_costs);

	if (!best) {
		return;
	}
	xprof_costs longest = costliest_set(members, count, XPROF_WT, best);
	link->recursive_count = link->costs.of[XPROF_CT] - longest.of[XPROF_CT];
	for (int metric = 0; metric < XPROF_METRIC_COUNT; metric++) {
		/* Gains and losses cancel, so a signed metric has no costliest set of its own. */
		if (metric == XPROF_WT || xprof_metrics[metric].is_signed) {
			link->costs.of[metric] = longest.of[metric];
		} else if (xprof_profile_has(profile, metric) && xprof_profile_is_inclusive(profile, metric)) {
			link->costs.of[metric] = costliest_set(members, count, metric, best).of[metric];
		}
	}
}

static void fold(xprof_link *link, const xprof_profile *profile, member *members, uint32_t count, xprof_arena *arena)
{
	*link = (xprof_link){.caller = members->edge->caller.function, .callee = members->edge->callee.function};
	for (uint32_t i = 0; i < count; i++) {
		members[i].rank = i + 1;
		xprof_costs_add(&link->costs, &members[i].edge->costs);
	}
	qsort(members, count, sizeof(member), compare_by_caller);
	for (uint32_t i = 0; i < count; i++) {
		link->is_lower_bound |= members[i].rank != i + 1;
	}
	if (link->is_lower_bound) {
		leave_out_nested(link, profile, members, count, arena);
	}
}

xprof_link *xprof_links_fold(const xprof_profile *profile, uint32_t *count, xprof_arena *arena)
{
	const uint32_t member_count = profile->edge_count - 1;
	member *members = XPROF_ARENA_ARRAY(arena, member_count, member);
	xprof_link *links = XPROF_ARENA_ARRAY(arena, member_count, xprof_link);

	*count = 0;
	if (!links) {
		return NULL;
	}
	for (uint32_t i = 0; i < member_count; i++) {
		members[i].edge = &profile->edges[i + 1];
	}
	qsort(members, member_count, sizeof(member), compare_by_pair_and_callee);
	for (uint32_t first = 0, end = 0; first < member_count; first = end) {
		while (end < member_count && pair_of(members[end].edge) == pair_of(members[first].edge)) {
			end++;
		}
		fold(&links[(*count)++], profile, members + first, end - first, arena);
	}
	return arena->failed ? NULL : links;
}
