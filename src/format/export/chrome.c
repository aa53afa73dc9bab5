/* Chrome's trace events, for Perfetto: a thread for each lane, a slice for each span, and memory as a counter. */

#include "src/format/escape.h"
#include "src/format/format.h"
#include "src/profile/lanes.h"
#include "src/profile/spans.h"

typedef struct {
	xprof_output *out;
	const xprof_profile *profile;
	long long pid;
} writer;

static void put_text(writer *work, xprof_text text)
{
	xprof_put_json(work->out, xprof_escaped(work->out, text));
}

/* Perfetto takes thread 0 for the kernel's idle task, so threads count from 1. */
static void open_event(writer *work, char phase, uint32_t lane)
{
	xprof_put_format(work->out, ",\n{\"ph\":\"%c\",\"pid\":%lld,\"tid\":%lld,", phase, work->pid, lane + 1LL);
}

static void put_process(writer *work)
{
	xprof_text subject = work->profile->meta.subject;

	xprof_put_format(
		work->out, "\n{\"ph\":\"M\",\"pid\":%lld,\"tid\":1,\"name\":\"process_name\",\"args\":{\"name\":", work->pid);
	put_text(work, subject.length ? subject : XPROF_TEXT("xprof"));
	xprof_put_string(work->out, "}}");
}

static void put_threads(writer *work, const xprof_timeline *timeline)
{
	const xprof_span **spans = xprof_spans_by_lane(timeline, &work->out->arena);

	for (uint32_t i = 0; spans && i < timeline->span_count; i++) {
		if (i && spans[i]->lane == spans[i - 1]->lane) {
			continue;
		}
		open_event(work, 'M', spans[i]->lane);
		xprof_put_string(work->out, "\"name\":\"thread_name\",\"args\":{\"name\":");
		if (spans[i]->lane) {
			xprof_put_format(work->out, "\"%s %u\"}}", xprof_lane_title(work->profile, spans[i]), spans[i]->lane);
		} else {
			xprof_put_string(work->out, "\"Main\"}}");
		}
	}
}

static void put_span(writer *work, const xprof_span *span)
{
	xprof_output *out = work->out;

	open_event(work, 'X', span->lane);
	xprof_put_format(out, "\"ts\":%lld,\"dur\":%lld,\"cat\":\"%s\",\"name\":",
		(long long) xprof_metric_public_value(XPROF_WT, span->at_ns), (long long) xprof_span_wall_us(span),
		xprof_span_kind(work->profile, span));
	put_text(work, xprof_span_name(work->profile, span));
	if (span->calls > 1) {
		xprof_put_format(out, ",\"args\":{\"calls\":%u}", span->calls);
	}
	xprof_put_char(out, '}');
}

static void put_memory(writer *work, const xprof_memory_point *point)
{
	open_event(work, 'C', 0);
	xprof_put_format(work->out, "\"ts\":%lld,\"name\":\"memory\",\"args\":{\"bytes\":%lld}}",
		(long long) xprof_metric_public_value(XPROF_WT, point->at_ns), (long long) point->bytes);
}

static void put_facts(writer *work, const xprof_timeline *timeline)
{
	const xprof_map *notes = &work->profile->meta.notes;

	xprof_put_format(work->out,
		"\"otherData\":{\"exporter\":\"xprof@" PHP_XPROF_VERSION "\",\"complete_from_ns\":%lld,\"notes\":[",
		(long long) timeline->complete_from_ns);
	for (uint32_t i = 0; i < notes->count; i++) {
		xprof_put_string(work->out, i ? "," : "");
		put_text(work, notes->entries[i].key);
	}
	xprof_put_string(work->out, "]}");
}

void xprof_write_chrome(xprof_output *out, const xprof_profile *profile, const xprof_export *options)
{
	writer work = {.out = out, .profile = profile, .pid = MAX(profile->meta.pid, 1)};
	const xprof_timeline timeline = xprof_timeline_of(profile, &out->arena);

	xprof_put_string(out, "{\"traceEvents\":[");
	put_process(&work);
	put_threads(&work, &timeline);
	for (uint32_t i = 0; i < timeline.span_count && !out->failed; i++) {
		put_span(&work, &timeline.spans[i]);
	}
	for (uint32_t i = 0; i < timeline.memory_count; i++) {
		put_memory(&work, &timeline.memory[i]);
	}
	xprof_put_string(out, "],\n\"displayTimeUnit\":\"ms\",");
	put_facts(&work, &timeline);
	xprof_put_string(out, "}\n");
}
