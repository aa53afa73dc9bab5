#include "src/format/native/legacy.h"

#include "src/base/ascii.h"
#include "src/scrub/scrub.h"

static const struct {
	const char *prefix;
	xprof_kind kind;
} prefixes[] = {
	{"run_init::", XPROF_KIND_FILE},
	{"load::", XPROF_KIND_LOAD},
	{"eval::", XPROF_KIND_EVAL},
	{"sql::", XPROF_KIND_SQL},
	{"http::", XPROF_KIND_HTTP},
};

/* Whether the text can follow `Class::`. */
static bool is_method_name(xprof_text text)
{
	for (size_t i = 0; i < text.length; i++) {
		if (!xprof_is_name_byte(text.bytes[i]) || (!i && xprof_is_digit(text.bytes[i]))) {
			return xprof_text_starts_with(text, XPROF_TEXT("{closure"));
		}
	}
	return text.length > 0;
}

/* Whether a name with the prefix of this kind is rather a method of a class that is called so. */
static bool is_method(const xprof_function *function, xprof_kind kind, xprof_text rest, bool knows_files)
{
	if (!is_method_name(rest)) {
		return false;
	}
	if (function->file.length) {
		return !xprof_text_equals(function->file, rest);
	}
	/* With nothing but the name to go by, `sql::COMMIT` is a statement and `sql::commit` a method. */
	return !knows_files && !(kind == XPROF_KIND_SQL && xprof_is_made_of(rest, XPROF_CAPITALS));
}

static xprof_kind kind_of(const xprof_function *function, bool knows_files)
{
	if (xprof_text_is(function->name, "{gc}")) {
		return XPROF_KIND_GC;
	}
	if (xprof_text_is(function->name, "{max_depth}") || xprof_text_is(function->name, "{max_memory}")) {
		return XPROF_KIND_LIMIT;
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(prefixes); i++) {
		xprof_text rest = function->name;

		if (xprof_take_prefix(&rest, prefixes[i].prefix) && !is_method(function, prefixes[i].kind, rest, knows_files)) {
			return prefixes[i].kind;
		}
	}
	return knows_files && !function->file.length ? XPROF_KIND_BUILTIN : XPROF_KIND_FUNCTION;
}

void xprof_legacy_kinds(xprof_profile *profile)
{
	/* xprof gives all PHP code its file. Other profilers name none. */
	bool knows_files = profile->meta.hook.length > 0;

	for (uint32_t i = 0; i < profile->function_count; i++) {
		knows_files |= profile->functions[i].file.length > 0;
	}
	for (uint32_t i = XPROF_MAIN + 1; i < profile->function_count; i++) {
		profile->functions[i].kind = kind_of(&profile->functions[i], knows_files);
	}
}

/* The notes of xprof 0.1.0, by how they start. No more will come. */
static const struct {
	const char *start;
	const char *code;
	xprof_ending ending;
} notes[] = {
	{"The script ran out of memory", "memory_limit", XPROF_ENDING_MEMORY},
	{"The script ran out of time", "timeout", XPROF_ENDING_TIMEOUT},
	{"The script ended with a fatal error", "fatal_error", XPROF_ENDING_FATAL},
	{"A signal ended the script", "signal", XPROF_ENDING_SIGNAL},
	{"This profile was cut short", "cut_short", XPROF_ENDING_RUNNING},
	{"A label is missing", "label_missing", 0},
	{"Allocations were not seen", "unknown_allocator", 0},
	{"Another extension replaced the Zend heap", "heap_replaced", 0},
	{"Blocks that FFI::free() released", "ffi_free", 0},
	{"Calls deeper than xprof.max_depth", "max_depth", 0},
	{"Negative figures for", "negative_figures", 0},
	{"Only some of the merged profiles", "mixed_flags", 0},
	{"Only the first", "max_samples", 0},
	{"Recording stopped at xprof.max_memory", "max_memory", 0},
	{"Recording stopped early", "no_memory", 0},
	{"Some calls did not return in order", "out_of_order", 0},
	{"Statements and URLs were cut", "names_cut", 0},
	{"The call tree reached xprof.max_nodes", "max_nodes", 0},
	{"The call tree was dropped", "tree_dropped", 0},
	{"The callees of", "callees_exceed_caller", 0},
	{"The clock ran backwards", "clock_backwards", 0},
	{"The collector's figures were dropped", "mixed_flags", 0},
	{"The merged call tree reached", "max_nodes", 0},
	{"The merged profiles had more notes", "more_notes", 0},
	{"The metric", "metric_dropped", 0},
	{"The proxy hook ran out of C stack", "no_stack", 0},
	{"The system refused a timer", "no_timer", 0},
	{"The thread could not be pinned", "not_pinned", 0},
	{"The timer was late", "late_timer", 0},
	{"The unknown metric", "unknown_metric", 0},
	{"Under the observer hook", "observer_memory", 0},
	{"What the shortened stacks hold", "heap_shortened", 0},
	{"Xdebug was on", "xdebug", 0},
	{"main() did not span the run", "main_rebuilt", 0},
	{"xprof.hook=proxy misses calls", "missed_calls", 0},
	{"{", "placeholder", 0},
	{"", "other", 0},
};

void xprof_legacy_notes(xprof_profile *profile)
{
	xprof_meta *meta = &profile->meta;

	for (uint32_t i = 0; i < meta->notes.count; i++) {
		xprof_entry *note = &meta->notes.entries[i];
		size_t row = 0;

		if (note->text.length) {
			continue;
		}
		while (!xprof_text_starts_with(note->key, xprof_text_of(notes[row].start))) {
			row++;
		}
		xprof_profile_set_text(profile, &note->text, xprof_text_of(notes[row].code));
		/* Of merged runs, the others may have ended well. */
		if (meta->ending == XPROF_ENDING_UNKNOWN && meta->runs == 1) {
			meta->ending = notes[row].ending;
		}
	}
}

void xprof_legacy_request(xprof_meta *meta)
{
	if (meta->subject.length) {
		meta->type = xprof_subject_path(meta->subject).length ? XPROF_TYPE_WEB : XPROF_TYPE_SCRIPT;
	}
	meta->failed = xprof_is_failure(meta->ending, meta->status);
}

void xprof_legacy_marks(xprof_meta *meta)
{
	for (uint32_t i = 0; i < meta->notes.count; i++) {
		const xprof_text code = meta->notes.entries[i].text;

		meta->mixed_weights |= xprof_text_is(code, "mixed_weights");
		meta->with_children |= xprof_text_is(code, "children");
		meta->peak_hidden |= xprof_text_is(code, "earlier_peak");
		meta->blocked |= xprof_text_is(code, "blocked") && meta->runs == 1;
	}
}

void xprof_legacy_duration(xprof_profile *profile)
{
	profile->meta.duration_ns = profile->edges[XPROF_MAIN].costs.of[XPROF_WT];
}
