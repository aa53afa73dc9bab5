#include "src/profile/spans.h"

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

static void derive(derivation *work, xprof_timeline *timeline)
{
	const xprof_profile *profile = work->profile;
	int64_t at_ns = 0, longest_gap_ns = 0;

	for (uint32_t i = 1; i < profile->node_count; i++) {
		work->depths[i] = work->depths[profile->nodes[i].parent] + 1;
	}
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
	timeline->spans = work->spans;
	timeline->span_count = work->count;
	timeline->complete_from_ns = MAX(work->least_ns, longest_gap_ns);
}

static bool from_samples(xprof_spans *spans, const xprof_profile *profile)
{
	derivation work = {
		.profile = profile,
		.spans = calloc((size_t) XPROF_MAX_SAMPLED_SPANS + profile->node_count, sizeof(xprof_span)),
		.depths = calloc(profile->node_count, sizeof(uint32_t)),
		.open = calloc(profile->node_count, sizeof(uint32_t)),
		.entering = calloc(profile->node_count, sizeof(uint32_t)),
	};
	bool done = work.spans && work.depths && work.open && work.entering;

	spans->derived = work.spans;
	if (done) {
		derive(&work, &spans->timeline);
	}
	free(work.depths);
	free(work.open);
	free(work.entering);
	return done;
}

bool xprof_spans_get(xprof_spans *spans, const xprof_profile *profile)
{
	*spans = (xprof_spans){.timeline = profile->timeline};
	if (!profile->timeline.span_count && profile->sample_count && !from_samples(spans, profile)) {
		return false;
	}
	for (uint32_t i = 0; i < spans->timeline.span_count; i++) {
		spans->lane_count = MAX(spans->lane_count, spans->timeline.spans[i].lane + 1);
	}
	return true;
}

void xprof_spans_free(xprof_spans *spans)
{
	free(spans->derived);
	*spans = (xprof_spans){0};
}

static int compare_lanes(const void *left, const void *right)
{
	const xprof_span *a = *(const xprof_span *const *) left, *b = *(const xprof_span *const *) right;

	return a->lane != b->lane ? XPROF_COMPARE(a->lane, b->lane) : XPROF_COMPARE(a, b);
}

const xprof_span **xprof_spans_by_lane(const xprof_timeline *timeline)
{
	const xprof_span **spans = calloc((size_t) timeline->span_count + 1, sizeof(const xprof_span *));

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
