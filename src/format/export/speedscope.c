/*
 * speedscope's JSON, with one of its profiles for each column.
 *
 * Each is a row of stacks with weights: the samples as they were taken, or else the tree, depth first. A "sampled"
 * profile spells every stack out, which is quadratic in a deep tree. There an "evented" one draws the same picture.
 *
 * A recorded timeline adds an "evented" profile for each lane. It lacks short calls, so it does not replace the tree's.
 */

#include "src/format/escape.h"
#include "src/format/export/flame.h"
#include "src/format/format.h"
#include "src/profile/lanes.h"
#include "src/profile/spans.h"

/* The mean depth from which stacks are written as events. */
#define MAX_SPELLED_DEPTH 100

typedef struct {
	uint32_t node;
	int64_t weight; /* more than 0 */
} step;

typedef struct {
	xprof_output *out;
	xprof_flame flame;
	uint32_t *depth_first; /* the nodes in that order */
	step *steps;
	uint32_t step_count;
	bool has_events;
} writer;

static void add_step(writer *work, uint32_t node, int64_t weight)
{
	if (weight > 0) {
		work->steps[work->step_count++] = (step){node, weight};
	}
}

/* Whether the samples that were kept are all that were taken. */
static bool samples_cover_run(const xprof_profile *profile)
{
	const xprof_costs *whole = &profile->edges[XPROF_MAIN].costs;
	int64_t wall_ns = 0;

	for (uint32_t i = 0; i < profile->sample_count; i++) {
		wall_ns += profile->samples[i].wall_ns;
	}
	/* A late sample can count as several, and the time after the last one is in none. */
	return profile->sample_count
		&& (profile->sample_count >= whole->of[XPROF_CT]
			|| whole->of[XPROF_WT] - wall_ns <= whole->of[XPROF_WT] / whole->of[XPROF_CT]);
}

static void take_samples(writer *work)
{
	const xprof_profile *profile = work->flame.profile;
	int64_t rest_ns = profile->edges[XPROF_MAIN].costs.of[XPROF_WT];

	for (uint32_t i = 0; i < profile->sample_count; i++) {
		add_step(work, profile->samples[i].node, profile->samples[i].wall_ns);
		rest_ns -= profile->samples[i].wall_ns;
	}
	add_step(work, XPROF_MAIN, rest_ns);
}

static void take_tree(writer *work, const xprof_column *column)
{
	for (uint32_t i = 0; i < work->flame.stacks.count; i++) {
		add_step(work, work->depth_first[i], xprof_column_value(column, &work->flame.self[work->depth_first[i]]));
	}
}

static void put_spelled_out(writer *work)
{
	const xprof_flame *flame = &work->flame;
	xprof_output *out = work->out;

	xprof_put_string(out, "\"type\":\"sampled\",\"samples\":[");
	for (uint32_t i = 0; i < work->step_count && !out->failed; i++) {
		uint32_t depth = xprof_flame_trace(flame, work->steps[i].node);

		xprof_put_string(out, i ? "," : "");
		for (uint32_t level = 0; level < depth; level++) {
			xprof_put_char(out, level ? ',' : '[');
			xprof_put_int(out, flame->stacks.nodes[flame->path[level]].function);
		}
		xprof_put_char(out, ']');
	}
	xprof_put_string(out, "],\n\"weights\":[");
	for (uint32_t i = 0; i < work->step_count; i++) {
		xprof_put_string(out, i ? "," : "");
		xprof_put_int(out, work->steps[i].weight);
	}
}

static void put_event(writer *work, char type, uint32_t frame, int64_t at)
{
	xprof_put_format(work->out, "%s{\"type\":\"%c\",\"frame\":%u,\"at\":%lld}", work->has_events ? "," : "", type,
		frame, (long long) at);
	work->has_events = true;
}

static uint32_t depth_of(const xprof_flame *flame, uint32_t node)
{
	return node == XPROF_NONE ? 0 : flame->depths[node] + 1;
}

/* Closes frames up to the part that both stacks share, and opens the rest. XPROF_NONE is the empty stack. */
static void put_change(writer *work, uint32_t from, uint32_t to, int64_t at)
{
	const xprof_flame *flame = &work->flame;
	uint32_t opening = 0;

	while (from != to) {
		if (depth_of(flame, from) >= depth_of(flame, to)) {
			put_event(work, 'C', flame->stacks.nodes[from].function, at);
			from = flame->stacks.nodes[from].parent;
		} else {
			flame->path[opening++] = to;
			to = flame->stacks.nodes[to].parent;
		}
	}
	while (opening) {
		put_event(work, 'O', flame->stacks.nodes[flame->path[--opening]].function, at);
	}
}

static void put_events(writer *work)
{
	uint32_t node = XPROF_NONE;
	int64_t at = 0;

	work->has_events = false;
	xprof_put_string(work->out, "\"type\":\"evented\",\"events\":[");
	for (uint32_t i = 0; i < work->step_count && !work->out->failed; i++) {
		put_change(work, node, work->steps[i].node, at);
		node = work->steps[i].node;
		at += work->steps[i].weight;
	}
	put_change(work, node, XPROF_NONE, at);
}

static void put_column(writer *work, const xprof_column *column)
{
	static const char *const units[] = {
		[XPROF_UNIT_COUNT] = "none", [XPROF_UNIT_NANOSECONDS] = "nanoseconds", [XPROF_UNIT_BYTES] = "bytes"};
	bool in_time_order = column->metric == XPROF_WT && samples_cover_run(work->flame.profile);
	uint64_t frames = 0;
	int64_t total = 0;

	work->step_count = 0;
	if (in_time_order) {
		take_samples(work);
	} else {
		take_tree(work, column);
	}
	for (uint32_t i = 0; i < work->step_count; i++) {
		frames += depth_of(&work->flame, work->steps[i].node);
		total += work->steps[i].weight;
	}
	xprof_put_format(work->out, "\n{\"name\":\"%s%s\",\"unit\":\"%s\",\"startValue\":0,\"endValue\":%lld,",
		column->title, in_time_order ? ", in time order" : "", units[xprof_metrics[column->metric].unit],
		(long long) total);
	if (frames > (uint64_t) work->step_count * MAX_SPELLED_DEPTH) {
		put_events(work);
	} else {
		put_spelled_out(work);
	}
	xprof_put_string(work->out, "]}");
}

/* The frame for a suspension comes after those of the functions. */
static uint32_t frame_of(const writer *work, const xprof_span *span)
{
	return span->function == XPROF_SPAN_SUSPENDED ? work->flame.profile->function_count : span->function;
}

/* `open` has room for all the spans. One of no length would not be drawn. */
static void put_lane(writer *work, const xprof_span *const *spans, uint32_t count, const xprof_span **open)
{
	int64_t end_ns = work->flame.profile->edges[XPROF_MAIN].costs.of[XPROF_WT];
	uint32_t depth = 0;

	if (spans[0]->lane) {
		xprof_put_format(work->out, ",\n{\"name\":\"%s %u, in time order\",",
			xprof_lane_title(work->flame.profile, spans[0]), spans[0]->lane);
	} else {
		xprof_put_string(work->out, ",\n{\"name\":\"Wall time, in time order\",");
	}
	xprof_put_string(work->out, "\"unit\":\"nanoseconds\",\"type\":\"evented\",\"events\":[");
	work->has_events = false;
	for (uint32_t i = 0; i <= count; i++) {
		if (i < count && !spans[i]->wall_ns) {
			continue;
		}
		while (depth > (i < count ? spans[i]->depth : 0)) {
			const xprof_span *ended = open[--depth];

			put_event(work, 'C', frame_of(work, ended), xprof_span_end_ns(ended));
			end_ns = MAX(end_ns, xprof_span_end_ns(ended));
		}
		if (i < count) {
			put_event(work, 'O', frame_of(work, spans[i]), spans[i]->at_ns);
			open[depth++] = spans[i];
		}
	}
	xprof_put_format(work->out, "],\"startValue\":0,\"endValue\":%lld}", (long long) end_ns);
}

static void put_lanes(writer *work, const xprof_timeline *timeline)
{
	const xprof_span **spans = xprof_spans_by_lane(timeline, &work->out->arena);
	const xprof_span **open = XPROF_ARENA_ARRAY(&work->out->arena, timeline->span_count, const xprof_span *);

	for (uint32_t first = 0, end = 0; open && first < timeline->span_count; first = end) {
		while (end < timeline->span_count && spans[end]->lane == spans[first]->lane) {
			end++;
		}
		put_lane(work, spans + first, end - first, open);
	}
}

static void put_frames(writer *work)
{
	const xprof_profile *profile = work->flame.profile;
	xprof_output *out = work->out;

	for (uint32_t i = 0; i < profile->function_count; i++) {
		const xprof_function *function = &profile->functions[i];

		xprof_put_string(out, i ? ",\n{\"name\":" : "\n{\"name\":");
		xprof_put_json(out, work->flame.names[i]);
		if (function->file.length) {
			xprof_put_string(out, ",\"file\":");
			xprof_put_json(out, xprof_escaped(out, function->file));
			xprof_put_format(out, ",\"line\":%u", function->line);
		}
		xprof_put_char(out, '}');
	}
	if (profile->timeline.span_count) {
		xprof_put_string(out, ",\n{\"name\":\"" XPROF_SUSPENDED_NAME "\"}");
	}
}

static void put_file(writer *work, xprof_metric first_metric)
{
	const xprof_columns *columns = &work->flame.columns;
	const xprof_timeline *timeline = &work->flame.profile->timeline;
	xprof_text subject = work->flame.profile->meta.subject;
	xprof_output *out = work->out;

	xprof_put_string(out, "{\"$schema\":\"https://www.speedscope.app/file-format-schema.json\",");
	xprof_put_string(out, "\"exporter\":\"xprof@" PHP_XPROF_VERSION "\",\"name\":");
	xprof_put_json(out, subject.length ? xprof_escaped(out, subject) : XPROF_TEXT("xprof"));
	xprof_put_format(out, ",\"activeProfileIndex\":%d,\n\"shared\":{\"frames\":[",
		timeline->span_count && first_metric == XPROF_WT ? columns->count : xprof_columns_find(columns, first_metric));
	put_frames(work);
	xprof_put_string(out, "]},\n\"profiles\":[");
	for (int i = 0; i < columns->count; i++) {
		xprof_put_string(out, i ? "," : "");
		put_column(work, columns->of[i]);
	}
	put_lanes(work, timeline);
	xprof_put_string(out, "]}\n");
}

void xprof_write_speedscope(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	writer work = {.out = out};

	xprof_flame_prepare(&work.flame, profile, "", &out->arena);
	work.depth_first = xprof_stacks_depth_first(work.flame.stacks, &out->arena);
	work.steps = XPROF_ARENA_ARRAY(&out->arena, MAX(work.flame.stacks.count, (size_t) profile->sample_count + 1), step);
	if (work.steps) {
		put_file(&work, options->metric);
	}
}
