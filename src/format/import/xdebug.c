/*
 * Xdebug's cachegrind files. Xdebug writes a block for each call when it returns: the function, its self cost, and a
 * `calls=1` for each call that it made. Callees so come before their caller, and the whole tree can be rebuilt.
 */

#include "src/format/import/reader.h"
#include "src/format/import/tree.h"
#include "src/format/number.h"
#include "src/profile/check.h"

/* What xdebug.profiler_append puts before each run. */
#define SEPARATOR "\n==== NEW PROFILING FILE "
#define CREATOR "creator: xdebug"
#define HEADER_BYTES 512

typedef struct {
	uint32_t function;
	uint32_t caller;  /* a later call; 0 if it has none */
	uint32_t earlier; /* the function's previous call that had no caller yet; 0 if none */
	uint32_t node;
	int64_t self_ns;
	int64_t self_bytes;
} call;

/* Names are compressed: `(7) name` defines a number, and `(7)` stands for the name. */
typedef struct {
	xprof_table functions; /* by number, plus one */
	xprof_table files;     /* by number: where the name starts in the run's text, plus one */
	xprof_table unclaimed; /* by function: its latest call that has no caller yet, plus one */
	call *calls;           /* from 1 */
	uint32_t call_count;
	xprof_text text;
	xprof_text file;  /* the value of the last `fl=` */
	uint32_t callee;  /* of the last `cfn=` */
	bool awaits_self; /* the next line of figures is the latest call's own */
	int64_t unit_ns;
	bool has_memory;
	int64_t summary_ns; /* negative until the run has ended */
} run;

typedef struct {
	xprof_tree_import tree;
	xprof_buffer name;
	size_t line_number;
	int64_t cut_off_count;
	bool lacks_memory;
} reader;

bool xprof_is_xdebug(xprof_text text)
{
	text = xprof_skip_space(text);
	return (xprof_text_starts_with(text, XPROF_TEXT("version: ")) || xprof_text_starts_with(text, XPROF_TEXT("====")))
		&& zend_memnstr(text.bytes, CREATOR, sizeof(CREATOR) - 1, text.bytes + MIN(text.length, HEADER_BYTES));
}

static void refuse(reader *in, const char *reason)
{
	xprof_fail(in->tree.error, "line %zu of Xdebug's profile %s", in->line_number, reason);
}

static void set_slot(reader *in, xprof_table *table, uint64_t key, uint64_t value)
{
	xprof_check_memory(xprof_table_set(table, key, value + 1), in->tree.error);
}

static uint64_t look_up(reader *in, const xprof_table *table, int64_t number)
{
	const xprof_slot *slot = xprof_table_find(table, (uint64_t) number);

	if (!slot) {
		refuse(in, "refers to a name that has not been given");
	}
	return slot ? slot->value - 1 : 0;
}

/* Cuts `(7)` off the start of a name. Returns the number, or -1. */
static int64_t take_number(xprof_text *name)
{
	xprof_text rest = *name;
	int64_t number;

	if (!xprof_take_prefix(&rest, "(") || !xprof_number_parse(xprof_take_until(&rest, ')'), 1, &number)) {
		return -1;
	}
	*name = xprof_skip_space(rest);
	return number;
}

static void define_file(reader *in, run *state, xprof_text value)
{
	int64_t number = xprof_text_has(value, ' ') ? take_number(&value) : -1;

	if (number >= 0) {
		set_slot(in, &state->files, (uint64_t) number, (uint64_t) (value.bytes - state->text.bytes));
	}
}

static xprof_text current_file(reader *in, const run *state)
{
	xprof_text file = state->file;
	int64_t number = take_number(&file);

	if (number >= 0 && !file.length) {
		xprof_text rest = xprof_text_skip(state->text, (size_t) look_up(in, &state->files, number));

		/* A path is short, and this is done for each function. */
		rest.length = MIN(rest.length, MAXPATHLEN);
		file = xprof_take_line(&rest);
	}
	return (xprof_text){file.bytes, MIN(file.length, MAXPATHLEN)};
}

/* Spells the name as xprof does, so that the two compare: `php::PDO->query` is the builtin `PDO::query`. */
static uint32_t function_named(reader *in, const run *state, xprof_text name)
{
	static const char *const includes[] = {"include::", "include_once::", "require::", "require_once::"};
	xprof_function function = {.kind = XPROF_KIND_FUNCTION};

	if (xprof_text_is(name, "{main}")) {
		return XPROF_MAIN;
	}
	in->name.length = 0;
	if (xprof_take_prefix(&name, "php::")) {
		function.kind = XPROF_KIND_BUILTIN;
	} else {
		function.file = current_file(in, state);
		function.kind = xprof_text_is(name, "eval") ? XPROF_KIND_EVAL : XPROF_KIND_FUNCTION;
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(includes) && function.kind == XPROF_KIND_FUNCTION; i++) {
		if (xprof_take_prefix(&name, includes[i])) {
			function.kind = XPROF_KIND_FILE;
			xprof_buffer_append(&in->name, XPROF_TEXT("run_init::"));
		}
	}
	const char *arrow = xprof_text_find(name, "->");
	if (arrow && function.kind != XPROF_KIND_FILE) {
		xprof_buffer_append(&in->name, (xprof_text){name.bytes, (size_t) (arrow - name.bytes)});
		xprof_buffer_append(&in->name, XPROF_TEXT("::"));
		name = xprof_text_skip(name, (size_t) (arrow - name.bytes) + 2);
	}
	xprof_buffer_append(&in->name, name);
	in->tree.profile->failed |= in->name.failed;
	function.name = xprof_buffer_text(&in->name);
	return xprof_tree_import_function(&in->tree, &function);
}

static uint32_t read_function(reader *in, run *state, xprof_text name)
{
	int64_t number = take_number(&name);

	if (number >= 0 && !name.length) {
		return (uint32_t) look_up(in, &state->functions, number);
	}
	uint32_t function = function_named(in, state, name);
	if (number >= 0) {
		set_slot(in, &state->functions, (uint64_t) number, function);
	}
	return function;
}

/* The call before it is then complete, and can be claimed. */
static void begin_call(reader *in, run *state, uint32_t function)
{
	if (!XPROF_ARRAY_GROW(state->calls, state->call_count)) {
		xprof_fail(in->tree.error, XPROF_NO_MEMORY);
		return;
	}
	if (state->call_count > 1) {
		call *last = &state->calls[state->call_count - 1];
		const xprof_slot *slot = xprof_table_find(&state->unclaimed, last->function);

		last->earlier = slot ? (uint32_t) slot->value - 1 : 0;
		set_slot(in, &state->unclaimed, last->function, state->call_count - 1);
	}
	state->calls[state->call_count++] = (call){.function = function};
}

static void claim_callee(reader *in, run *state, xprof_text count)
{
	xprof_slot *slot = xprof_table_find(&state->unclaimed, state->callee);

	if (!xprof_text_equals(xprof_take_until(&count, ' '), XPROF_TEXT("1")) || !slot || slot->value == 1) {
		refuse(in, "lists calls that have no block before it; the file is damaged, or several processes wrote to it");
		return;
	}
	call *callee = &state->calls[slot->value - 1];
	callee->caller = state->call_count - 1;
	slot->value = callee->earlier + 1;
}

static int64_t take_figure(reader *in, xprof_text *line, int64_t scale)
{
	int64_t figure = 0;

	if (!xprof_number_parse(xprof_take_until(line, ' '), scale, &figure)) {
		refuse(in, "lacks a number, or has one that is too large");
	}
	return figure;
}

static void read_self_cost(reader *in, run *state, xprof_text line)
{
	call *current = &state->calls[state->call_count - 1];
	xprof_function *function = &in->tree.profile->functions[current->function];
	int64_t position = take_figure(in, &line, 1), self_ns = take_figure(in, &line, state->unit_ns);

	/* Xdebug 2 uses a clock that can run backwards. */
	current->self_ns = MAX(self_ns, 0);
	current->self_bytes = state->has_memory ? take_figure(in, &line, 1) : 0;
	if (function->file.length && !function->line && position > 0 && position <= INT32_MAX) {
		function->line = (uint32_t) position;
	}
	state->awaits_self = false;
}

static void read_events(reader *in, run *state, xprof_text events)
{
	xprof_text time = xprof_take_until(&events, ' ');

	if (xprof_text_is(time, "Time_(10ns)")) {
		state->unit_ns = 10;
	} else if (xprof_text_is(time, "Time") || xprof_text_is(time, "Time_(\xC2\xB5s)")) {
		state->unit_ns = 1000;
	} else {
		refuse(in, "has a unit of time that is not known");
	}
	state->has_memory = xprof_text_starts_with(events, XPROF_TEXT("Memory"));
	in->lacks_memory |= !state->has_memory;
}

static void read_header_line(reader *in, run *state, xprof_text line)
{
	xprof_profile *profile = in->tree.profile;

	if (xprof_take_prefix(&line, "events: ")) {
		read_events(in, state, line);
	} else if (xprof_take_prefix(&line, "cmd: ")) {
		/* Runs of different scripts have no subject. */
		bool is_same = !profile->meta.runs || xprof_text_equals(profile->meta.subject, line);

		xprof_profile_set_text(profile, &profile->meta.subject, is_same ? line : XPROF_TEXT(""));
	} else if (xprof_text_starts_with(line, XPROF_TEXT("fn="))) {
		refuse(in, "comes before the line \"events:\"");
	}
}

static void read_line(reader *in, run *state, xprof_text line)
{
	if (!state->unit_ns) {
		read_header_line(in, state, line);
	} else if (xprof_is_digit(line.bytes[0]) || line.bytes[0] == '-') {
		/* A call's total, which follows `calls=`, is the sum of self costs that are known already. */
		if (state->awaits_self) {
			read_self_cost(in, state, line);
		}
	} else if (xprof_take_prefix(&line, "fl=")) {
		define_file(in, state, state->file = line);
	} else if (xprof_take_prefix(&line, "fn=") && !state->awaits_self) {
		begin_call(in, state, read_function(in, state, line));
		state->awaits_self = true;
	} else if (xprof_take_prefix(&line, "cfl=")) {
		define_file(in, state, line);
	} else if (xprof_take_prefix(&line, "cfn=")) {
		state->callee = read_function(in, state, line);
	} else if (xprof_take_prefix(&line, "calls=") && !state->awaits_self) {
		claim_callee(in, state, line);
	} else if (xprof_take_prefix(&line, "summary: ")) {
		state->summary_ns = take_figure(in, &line, state->unit_ns);
	} else {
		refuse(in, "is not one that Xdebug writes there");
	}
}

/* Calls without a caller go under main(): shutdown functions, fibers, and what was open when the run was cut off. */
static void add_calls(reader *in, run *state)
{
	xprof_meta *meta = &in->tree.profile->meta;
	int64_t before_ns = in->tree.tally.of[XPROF_WT];

	xprof_tree_import_add(&in->tree, XPROF_MAIN, &(xprof_costs){.of[XPROF_CT] = 1});
	for (uint32_t i = state->call_count - 1 - state->awaits_self; i > 0; i--) {
		call *current = &state->calls[i];

		current->node = xprof_tree_import_child(&in->tree, state->calls[current->caller].node, current->function);
		xprof_tree_import_add(&in->tree, current->node,
			&(xprof_costs){.of = {[XPROF_CT] = current->node != XPROF_MAIN,
							   [XPROF_WT] = current->self_ns,
							   [XPROF_MU] = current->self_bytes}});
	}
	if (!xprof_failed(in->tree.error)) {
		int64_t duration_ns = state->summary_ns < 0 ? in->tree.tally.of[XPROF_WT] - before_ns : state->summary_ns;

		meta->duration_ns += MIN(duration_ns, XPROF_MAX_TALLY - meta->duration_ns);
	}
	in->cut_off_count += state->summary_ns < 0;
	meta->runs++;
}

static void read_run(reader *in, xprof_text text)
{
	run state = {.text = text, .summary_ns = -1};

	begin_call(in, &state, XPROF_MAIN);
	while (text.length && !xprof_failed(in->tree.error)) {
		xprof_text line = xprof_take_line(&text);

		/* A line that is cut off is no use, unless all that it lacks is what follows the run's time. */
		if (!text.length && text.bytes[-1] != '\n'
			&& !(xprof_text_starts_with(line, XPROF_TEXT("summary: "))
				&& xprof_text_has(xprof_text_skip(line, 9), ' '))) {
			break;
		}
		in->line_number++;
		if (line.length) {
			read_line(in, &state, line);
		}
	}
	if (!xprof_failed(in->tree.error) && state.call_count > 1U + state.awaits_self) {
		add_calls(in, &state);
	}
	xprof_table_free(&state.functions);
	xprof_table_free(&state.files);
	xprof_table_free(&state.unclaimed);
	free(state.calls);
}

static void add_notes(const reader *in, xprof_profile *profile)
{
	if (in->cut_off_count) {
		xprof_profile_note(profile, "cut_off",
			"Xdebug's file is cut off%s. Calls that had not returned are missing, and their callees are under main().",
			profile->meta.runs > 1 ? " in some of its runs" : "");
	}
	if (in->lacks_memory) {
		xprof_profile_drop_metrics(profile, XPROF_METRIC_BIT(XPROF_MU));
	} else {
		xprof_profile_note(profile, "memory_growth_only",
			"Xdebug writes a fall in memory as 0, so memory totals include some that was freed again.");
	}
	if (xprof_profile_find_function(profile, XPROF_TEXT("Fiber::start")) != XPROF_NONE) {
		xprof_profile_note(profile, "fibers_overlap",
			"Xdebug counts a fiber's time also in Fiber::start and Fiber::resume, and its pauses in Fiber::suspend, so "
			"the total is more than the run took.");
	}
}

xprof_profile *xprof_read_xdebug(xprof_text text, bool edges_only, xprof_error *error)
{
	reader in = {0};

	if (!xprof_tree_import_begin(&in.tree, 0, xprof_metrics_of_flags(0) | XPROF_METRIC_BIT(XPROF_MU), error)) {
		return NULL;
	}
	xprof_profile *profile = in.tree.profile;
	profile->meta.runs = 0;
	while (text.length && !xprof_failed(error)) {
		const char *next = xprof_text_find(text, SEPARATOR);
		size_t length = next ? (size_t) (next - text.bytes) : text.length;

		read_run(&in, (xprof_text){text.bytes, length});
		text = xprof_text_skip(text, length + (next != NULL));
		in.line_number++;
	}
	if (!profile->meta.runs) {
		xprof_fail(error, "Xdebug's profile is cut off before its first call");
	}
	profile->meta.weight = profile->meta.runs;
	add_notes(&in, profile);
	xprof_buffer_free(&in.name);
	return xprof_tree_import_finish(&in.tree);
}
