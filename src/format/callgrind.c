/*
 * The callgrind format, for KCachegrind. It is made from the edges, so nothing in it is estimated.
 *
 * `name@N` is a function of its own here, as callgrind's own `name'N` is: readers add up the calls to a function, and
 * would count folded recursion many times. Names and files are numbered from 1, and spelled out at their first use.
 */

#include "src/format/columns.h"
#include "src/format/escape.h"
#include "src/format/format.h"
#include "src/profile/totals.h"

#define NO_FILE "???"

typedef struct {
	xprof_output *out;
	const xprof_profile *profile;
	xprof_columns events;
	xprof_graph graph;
	bool *is_named; /* by vertex */
	xprof_map files;
	xprof_buffer escaped;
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
	xprof_put(work->out, xprof_escape(&work->escaped, text, ""));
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
	xprof_text file = function_of(work, vertex)->file;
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
		xprof_put(work->out, xprof_escape(&work->escaped, function_of(work, vertex)->name, ""));
		if (recursion) {
			xprof_put_format(work->out, "@%u", recursion);
		}
	}
	xprof_put_char(work->out, '\n');
}

static void put_costs(writer *work, uint32_t vertex, const xprof_costs *costs)
{
	xprof_put_int(work->out, function_of(work, vertex)->line);
	for (int i = 0; i < work->events.count; i++) {
		xprof_put_char(work->out, ' ');
		xprof_put_int(work->out, xprof_column_value(work->events.of[i], costs));
	}
	xprof_put_char(work->out, '\n');
}

static void put_function(writer *work, uint32_t index)
{
	const xprof_vertex *vertex = &work->graph.vertices[index];

	xprof_put_char(work->out, '\n');
	put_file(work, "fl", index);
	put_name(work, "fn", index);
	put_costs(work, index, &vertex->totals.self);
	for (uint32_t i = 0; i < vertex->arc_count; i++) {
		const xprof_arc *arc = &work->graph.arcs[vertex->first_arc + i];

		put_file(work, "cfi", arc->to);
		put_name(work, "cfn", arc->to);
		/* After calls=0, callgrind_annotate takes the costs for the caller's own. */
		xprof_put_format(work->out, "calls=%lld %u\n", (long long) MAX(1, arc->costs->of[XPROF_CT]),
			function_of(work, arc->to)->line);
		put_costs(work, index, arc->costs);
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

	if (xprof_graph_build(&work.graph, profile)) {
		work.is_named = calloc(work.graph.vertex_count, sizeof(bool));
	}
	if (work.is_named) {
		put_header(&work);
		put_totals(&work, "summary:");
		for (uint32_t i = 0; i < work.graph.vertex_count && !out->failed; i++) {
			put_function(&work, i);
		}
		put_totals(&work, "\ntotals:");
	}
	out->failed |= !work.is_named || work.escaped.failed;
	free(work.is_named);
	xprof_graph_free(&work.graph);
	xprof_map_free(&work.files);
	xprof_buffer_free(&work.escaped);
}
