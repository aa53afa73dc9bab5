#include "src/profile/spans.h"

#include "src/profile/stacks.h"

/* The length of a span that has not ended. */
#define OPEN (-1)

/* A frame that is in successive samples is one span, from the sample before the first of them to the last. */
typedef struct {
	const xprof_profile *profile;
	xprof_span *spans;
	uint32_t count;
	uint32_t *depths;   /* by node */
	uint32_t *open;     /* by depth: the span of each frame of the current stack */
	uint32_t *entering; /* room for the nodes of any one stack */
	uint32_t node;      /* the current stack */
	int64_t least_ns;   /* shorter spans are left out */
} derivation;

static void leave(derivation *work, int64_t at_ns)
{
	uint32_t index = work->open[work->depths[work->node]];
	xprof_span *span = &work->spans[index];

	span->wall_ns = at_ns - span->at_ns;
	/* Dropping a short span drops all later ones too: they are inside it, so they are no longer than it. */
	work->count = span->wall_ns < work->least_ns ? index : work->count;
	work->node = work->profile->nodes[work->node].parent;
}

static void enter(derivation *work, uint32_t node, int64_t at_ns)
{
	work->open[work->depths[node]] = work->count;
	work->spans[work->count++] =
		(xprof_span){at_ns, OPEN, work->profile->nodes[node].function, work->depths[node], 0, 1};
	work->node = node;
}

static void drop_shortest(derivation *work)
{
	uint32_t kept = 0;

	work->least_ns += MIN(work->least_ns / 2 + 1, INT64_MAX - work->least_ns);
	for (uint32_t i = 0; i < work->count; i++) {
		if (work->spans[i].wall_ns == OPEN) {
			work->open[work->spans[i].depth] = kept;
		} else if (work->spans[i].wall_ns < work->least_ns) {
			continue;
		}
		work->spans[kept++] = work->spans[i];
	}
	work->count = kept;
}

static void change_stack(derivation *work, uint32_t node, int64_t at_ns)
{
	uint32_t entering = 0;

	while (work->node != node) {
		if (work->depths[work->node] >= work->depths[node]) {
			leave(work, at_ns);
		} else {
			work->entering[entering++] = node;
			node = work->profile->nodes[node].parent;
		}
	}
	while (work->count - work->depths[work->node] > XPROF_MAX_SAMPLED_SPANS && work->least_ns < INT64_MAX) {
		drop_shortest(work);
	}
	while (entering) {
		enter(work, work->entering[--entering], at_ns);
	}
}

static xprof_timeline derive(derivation *work)
{
	const xprof_profile *profile = work->profile;
	int64_t at_ns = 0, longest_gap_ns = 0;

	enter(work, XPROF_MAIN, 0);
	for (uint32_t i = 0; i < profile->sample_count; i++) {
		if (profile->samples[i].at_ns > at_ns) {
			change_stack(work, profile->samples[i].node, at_ns);
			longest_gap_ns = MAX(longest_gap_ns, profile->samples[i].at_ns - at_ns);
			at_ns = profile->samples[i].at_ns;
		}
	}
	change_stack(work, XPROF_MAIN, at_ns);
	work->spans[0].wall_ns = MAX(at_ns, profile->edges[XPROF_MAIN].costs.of[XPROF_WT]);
	return (xprof_timeline){
		.spans = work->spans, .span_count = work->count, .complete_from_ns = MAX(work->least_ns, longest_gap_ns)};
}

xprof_timeline xprof_timeline_of(const xprof_profile *profile, xprof_arena *arena)
{
	derivation work = {.profile = profile};

	if (profile->timeline.span_count || !profile->sample_count) {
		return profile->timeline;
	}
	work.spans = XPROF_ARENA_ARRAY(arena, (size_t) XPROF_MAX_SAMPLED_SPANS + profile->node_count, xprof_span);
	work.depths = xprof_stacks_depths(xprof_stacks_of(profile, arena), arena);
	work.open = XPROF_ARENA_ARRAY(arena, profile->node_count, uint32_t);
	work.entering = XPROF_ARENA_ARRAY(arena, profile->node_count, uint32_t);
	return arena->failed ? (xprof_timeline){0} : derive(&work);
}

static int compare_lanes(const void *left, const void *right)
{
	const xprof_span *a = *(const xprof_span *const *) left, *b = *(const xprof_span *const *) right;

	return a->lane != b->lane ? XPROF_COMPARE(a->lane, b->lane) : XPROF_COMPARE(a, b);
}

const xprof_span **xprof_spans_by_lane(const xprof_timeline *timeline, xprof_arena *arena)
{
	const xprof_span **spans = XPROF_ARENA_ARRAY(arena, timeline->span_count, const xprof_span *);

	if (!spans) {
		return NULL;
	}
	for (uint32_t i = 0; i < timeline->span_count; i++) {
		spans[i] = &timeline->spans[i];
	}
	qsort(spans, timeline->span_count, sizeof(const xprof_span *), compare_lanes);
	return spans;
}

xprof_text xprof_span_name(const xprof_profile *profile, const xprof_span *span)
{
	return span->function == XPROF_SPAN_SUSPENDED ? XPROF_TEXT(XPROF_SUSPENDED_NAME)
												  : profile->functions[span->function].name;
}

const char *xprof_span_kind(const xprof_profile *profile, const xprof_span *span)
{
	return span->function == XPROF_SPAN_SUSPENDED ? "suspended"
												  : xprof_kind_names[profile->functions[span->function].kind];
}
