/*
 * The callgrind format, for KCachegrind. It is made from the edges, so no function's or call's figure is estimated.
 * In a sampled profile each figure is divided among the function's lines, in proportion to their wall time.
 *
 * `name@N` is a function of its own here, as callgrind's own `name'N` is: readers add up the calls to a function, and
 * would count folded recursion many times. Names and files are numbered from 1, and spelled out at their first use.
 */

#include "src/format/columns.h"
#include "src/format/escape.h"
#include "src/format/export/line_index.h"
#include "src/format/format.h"
#include "src/profile/totals.h"

#define NO_FILE "???"

typedef struct {
	xprof_output *out;
	const xprof_profile *profile;
	xprof_columns events;
	xprof_graph graph;
	xprof_line_index lines;
	xprof_totals *totals; /* by function */
	bool *is_named;       /* by vertex */
	xprof_map files;
} writer;

/* Readers sort by the first event. A call has a count of its own, and no cost in calls. */
static xprof_columns choose_events(const xprof_profile *profile)
{
	xprof_columns all = xprof_columns_of(profile), events = {{0}, 0};

	for (int i = 1; i < all.count; i++) {
		events.of[events.count++] = all.of[i];
	}
	if (xprof_profile_is_sampled(profile)) {
		events.of[events.count++] = all.of[0];
	}
	return events;
}

static void put_line(writer *work, const char *start, xprof_text text)
{
	xprof_put_string(work->out, start);
	xprof_put(work->out, xprof_escaped(work->out, text));
	xprof_put_char(work->out, '\n');
}

static void put_header(writer *work)
{
	static const char *const units[] = {
		[XPROF_UNIT_COUNT] = "", [XPROF_UNIT_NANOSECONDS] = " (ns)", [XPROF_UNIT_BYTES] = " (bytes)"};
	const xprof_meta *meta = &work->profile->meta;
	xprof_output *out = work->out;

	xprof_put_string(out, "# callgrind format\nversion: 1\ncreator: xprof " PHP_XPROF_VERSION "\n");
	put_line(work, "cmd: ", meta->subject.length ? meta->subject : XPROF_TEXT("(unknown)"));
	xprof_put_format(out, "desc: Runs: %lld\n", (long long) meta->runs);
	for (uint32_t i = 0; i < meta->notes.count; i++) {
		put_line(work, "desc: Note: ", meta->notes.entries[i].key);
	}
	xprof_put_string(out, "positions: line\n");
	for (int i = 0; i < work->events.count; i++) {
		const xprof_column *event = work->events.of[i];

		xprof_put_format(
			out, "event: %s : %s%s\n", event->event, event->title, units[xprof_metrics[event->metric].unit]);
	}
	xprof_put_string(out, "events:");
	for (int i = 0; i < work->events.count; i++) {
		xprof_put_format(out, " %s", work->events.of[i]->event);
	}
	xprof_put_char(out, '\n');
}

static const xprof_function *function_of(const writer *work, uint32_t vertex)
{
	return &work->profile->functions[work->graph.vertices[vertex].end.function];
}

static void put_file(writer *work, const char *key, uint32_t vertex)
{
	xprof_text file = work->lines.files[work->graph.vertices[vertex].end.function];
	uint32_t known = work->files.count;
	const xprof_entry *entry = xprof_map_entry(&work->files, file.length ? file : XPROF_TEXT(NO_FILE));

	if (!entry) {
		work->out->failed = true;
		return;
	}
	xprof_put_format(work->out, "%s=(%u)", key, (unsigned) (entry - work->files.entries) + 1);
	if (work->files.count > known) {
		put_line(work, " ", entry->key);
	} else {
		xprof_put_char(work->out, '\n');
	}
}

static void put_name(writer *work, const char *key, uint32_t vertex)
{
	uint32_t recursion = work->graph.vertices[vertex].end.recursion;

	xprof_put_format(work->out, "%s=(%u)", key, vertex + 1);
	if (!work->is_named[vertex]) {
		work->is_named[vertex] = true;
		xprof_put_char(work->out, ' ');
		xprof_put(work->out, xprof_escaped(work->out, function_of(work, vertex)->name));
		if (recursion) {
			xprof_put_format(work->out, "@%u", recursion);
		}
	}
	xprof_put_char(work->out, '\n');
}

static void put_costs(writer *work, uint32_t line, const xprof_costs *costs)
{
	xprof_put_int(work->out, line);
	for (int i = 0; i < work->events.count; i++) {
		xprof_put_char(work->out, ' ');
		xprof_put_int(work->out, xprof_column_value(work->events.of[i], costs));
	}
	xprof_put_char(work->out, '\n');
}

/* What no line accounts for is put at the function's start. */
static void put_self(writer *work, uint32_t index)
{
	const xprof_vertex *vertex = &work->graph.vertices[index];
	const xprof_line_range range = xprof_line_index_find(&work->lines, vertex->end.function, XPROF_NONE);
	const int64_t whole_ns = work->totals[vertex->end.function].self.of[XPROF_WT];
	int64_t done_ns = 0;

	for (const xprof_indexed_line *line = work->lines.lines + range.start; line < work->lines.lines + range.end;
		 line++) {
		if (line->wall_ns) {
			const xprof_costs part = xprof_costs_part(&vertex->totals.self, done_ns, done_ns + line->wall_ns, whole_ns);

			put_costs(work, line->number, &part);
			done_ns += line->wall_ns;
		}
	}
	if (!done_ns || done_ns < whole_ns) {
		const xprof_costs rest = xprof_costs_part(&vertex->totals.self, done_ns, whole_ns, whole_ns);

		put_costs(work, function_of(work, index)->line, &rest);
	}
}

static void put_call(writer *work, uint32_t callee, uint32_t line, const xprof_costs *costs)
{
	put_file(work, "cfi", callee);
	put_name(work, "cfn", callee);
	/* After calls=0, callgrind_annotate takes the costs for the caller's own. */
	xprof_put_format(
		work->out, "calls=%lld %u\n", (long long) MAX(1, costs->of[XPROF_CT]), function_of(work, callee)->line);
	put_costs(work, line, costs);
}

static void put_arc(writer *work, const xprof_arc *arc)
{
	const xprof_vertex *vertices = work->graph.vertices;
	const xprof_line_range range =
		xprof_line_index_find(&work->lines, vertices[arc->from].end.function, vertices[arc->to].end.function);
	const xprof_indexed_line *lines = work->lines.lines;
	int64_t whole_ns = 0, done_ns = 0;

	for (uint32_t i = range.start; i < range.end; i++) {
		whole_ns += lines[i].wall_ns;
	}
	for (uint32_t i = range.start; i < range.end; done_ns += lines[i++].wall_ns) {
		if (lines[i].wall_ns) {
			const xprof_costs part = xprof_costs_part(arc->costs, done_ns, done_ns + lines[i].wall_ns, whole_ns);

			put_call(work, arc->to, lines[i].number, &part);
		}
	}
	if (!whole_ns) {
		put_call(work, arc->to,
			range.start < range.end ? lines[range.start].number : function_of(work, arc->from)->line, arc->costs);
	}
}

static void put_function(writer *work, uint32_t index)
{
	const xprof_vertex *vertex = &work->graph.vertices[index];

	xprof_put_char(work->out, '\n');
	put_file(work, "fl", index);
	put_name(work, "fn", index);
	put_self(work, index);
	for (uint32_t i = 0; i < vertex->arc_count; i++) {
		put_arc(work, &work->graph.arcs[vertex->first_arc + i]);
	}
}

static void put_totals(writer *work, const char *key)
{
	xprof_put_string(work->out, key);
	for (int i = 0; i < work->events.count; i++) {
		int64_t total = 0;

		for (uint32_t vertex = 0; vertex < work->graph.vertex_count; vertex++) {
			total += xprof_column_value(work->events.of[i], &work->graph.vertices[vertex].totals.self);
		}
		xprof_put_char(work->out, ' ');
		xprof_put_int(work->out, total);
	}
	xprof_put_char(work->out, '\n');
}

void xprof_write_callgrind(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	writer work = {.out = out, .profile = profile, .events = choose_events(profile)};

	work.totals = xprof_function_totals(profile, &out->arena);
	xprof_line_index_build(&work.lines, profile, &out->arena);
	xprof_graph_build(&work.graph, profile, &out->arena);
	work.is_named = XPROF_ARENA_ARRAY(&out->arena, work.graph.vertex_count, bool);
	if (!work.is_named) {
		return;
	}
	put_header(&work);
	put_totals(&work, "summary:");
	for (uint32_t i = 0; i < work.graph.vertex_count && !out->failed; i++) {
		put_function(&work, i);
	}
	put_totals(&work, "\ntotals:");
	xprof_map_free(&work.files);
}
