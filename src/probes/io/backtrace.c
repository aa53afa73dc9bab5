/*
 * The whole stack is kept, and not only the user's line: what is the user's own code is decided when the profile is
 * read, and can be overruled there. A line is in a backtrace once, so recursion makes no new ones.
 */

#include "src/probes/io/backtrace.h"

#include "src/engine/code.h"
#include "src/engine/delegation.h"
#include "src/probes/io/repeats.h"
#include "src/engine/tasks.h"
#include "src/probes/io/state.h"
#include "src/record/meters.h"
#include "src/record/moments.h"

/* Bounds the cost of a statement in deep recursion. */
#define MAX_WALKED_FRAMES 512

/* What a place or a row takes of xprof.max_memory besides its texts and frames, with its share of the indexes. */
#define ITEM_BYTES 160

/* A line of code, as the VM has it. Its strings may be freed, so the path is a copy and the names are hashes. */
typedef struct {
	xprof_text path;
	uint64_t names;
	uint32_t line;
	uint32_t place;
	xprof_io_role role;
	uint64_t last_walk; /* that it was found in */
} known_line;

static bool name_frame(const zend_function *function, xprof_function *named)
{
	xprof_namer *namer = xprof_code_namer();
	const xprof_text path = xprof_text_of_zstr(function->op_array.filename);

	if (function->common.function_name) {
		return xprof_name_function(namer, function, named);
	}
	return function->type == ZEND_EVAL_CODE ? xprof_name_eval(namer, path, named) : xprof_name_file(namer, path, named);
}

static zend_never_inline known_line *learn_line(const zend_function *function, known_line wanted, uint64_t hash)
{
	xprof_store *store = xprof_recorder_store();
	known_line *known = xprof_store_alloc(store, sizeof(known_line));
	xprof_function named;

	if (!known || !name_frame(function, &named)
		|| !xprof_store_charge(store, ITEM_BYTES + named.name.length + named.file.length)) {
		return NULL;
	}
	/* Code in an eval() is placed where that stands. */
	const bool is_evaluated = xprof_text_ends_with(wanted.path, XPROF_TEXT(") : eval()'d code"));

	*known = wanted;
	known->role = xprof_io_role_of(named.name);
	known->place = xprof_backtraces_place(
		&xprof_io.backtrace.all, named.name, named.file, is_evaluated ? named.line : wanted.line);
	return known->place != XPROF_NONE && xprof_store_copy(store, &known->path, wanted.path)
			&& xprof_store_add(store, &xprof_io.backtrace.lines, hash, known)
		? known
		: NULL;
}

static zend_always_inline uint64_t hash_of(zend_string *string)
{
	return string ? zend_string_hash_val(string) : 0;
}

/* NULL if memory ran out. The recorder is paused for the first line that is new. */
static zend_always_inline known_line *line_of(const zend_execute_data *frame, const zend_op *opline, bool *is_paused)
{
	const zend_op_array *code = &frame->func->op_array;
	const known_line wanted = {
		.path = xprof_text_of_zstr(code->filename),
		.names =
			xprof_table_mix(xprof_table_mix(hash_of(code->function_name), code->scope ? hash_of(code->scope->name) : 0),
				code->line_start),
		.line = opline && opline->opcode != ZEND_HANDLE_EXCEPTION ? opline->lineno : 0,
	};
	const uint64_t hash = xprof_table_mix(wanted.names + hash_of(code->filename), wanted.line);

	XPROF_TABLE_FOREACH(&xprof_io.backtrace.lines, hash, slot) {
		known_line *known = xprof_slot_pointer(slot);

		if (known->names == wanted.names && known->line == wanted.line && xprof_text_equals(known->path, wanted.path)) {
			return known;
		}
	}
	if (!*is_paused) {
		*is_paused = true;
		xprof_recorder_pause();
	}
	return learn_line(frame->func, wanted, hash);
}

static bool runs_code(const zend_execute_data *frame)
{
	return frame->func && ZEND_USER_CODE(frame->func->type) && frame->func->op_array.filename
		&& !(frame->func->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE);
}

typedef struct {
	uint32_t places[XPROF_MAX_BACKTRACE_DEPTH];
	uint32_t depth;
	int frames_left;
	xprof_io_role role;
	const zend_execute_data *role_frame;
	bool is_paused;
	bool failed; /* memory ran out */
} stack_walk;

static zend_always_inline void add_frame(stack_walk *walk, const zend_execute_data *frame, const zend_op *opline)
{
	if (walk->failed || walk->depth == XPROF_MAX_BACKTRACE_DEPTH) {
		return;
	}
	known_line *line = line_of(frame, opline, &walk->is_paused);

	walk->failed = !line;
	if (line && line->role && !walk->role) {
		walk->role = line->role;
		walk->role_frame = frame;
	}
	if (line && line->last_walk != xprof_io.backtrace.walk_number) {
		walk->places[walk->depth++] = line->place;
		line->last_walk = xprof_io.backtrace.walk_number;
	}
}

/* Those that wait in a `yield from`, as Twig's templates do, are not on the VM's stack. They link inwards. */
static zend_never_inline void add_waiting_generators(stack_walk *walk, const zend_generator *generator)
{
	const zend_execute_data *frames[XPROF_MAX_BACKTRACE_DEPTH];
	size_t count = 0;

	for (; generator->execute_data && generator->node.parent && generator->node.parent->execute_data
		 && count < XPROF_COUNT_OF(frames);
		 generator = generator->node.parent) {
		frames[count++] = generator->execute_data;
		walk->frames_left--;
	}
	while (count--) {
		/* The VM may have stepped on to where it will resume. */
		const zend_op *opline = frames[count]->opline;
		const bool is_past = opline > frames[count]->func->op_array.opcodes && opline[-1].opcode == ZEND_YIELD_FROM;

		add_frame(walk, frames[count], opline - is_past);
	}
}

/* XPROF_NONE if memory ran out. */
static uint32_t row_of(const stack_walk *walk, xprof_symbol statement)
{
	const uint32_t count = xprof_io.backtrace.all.count;
	const uint32_t row =
		walk->failed ? XPROF_NONE : xprof_backtraces_row(&xprof_io.backtrace.all, statement, walk->places, walk->depth);

	return row != count || xprof_store_charge(xprof_recorder_store(), ITEM_BYTES + walk->depth * sizeof(uint32_t))
		? row
		: XPROF_NONE;
}

uint32_t xprof_io_backtrace_count(xprof_symbol statement, const zend_execute_data *frame)
{
	if (statement == XPROF_NO_FRAME) {
		return 0;
	}
	stack_walk walk = {.frames_left = MAX_WALKED_FRAMES};
	const zend_execute_data *outer = xprof_tasks_followed() ? xprof_task_outer_frame() : NULL;

	for (xprof_io.backtrace.walk_number++; frame && frame != outer && walk.frames_left-- > 0;
		 frame = frame->prev_execute_data) {
		if (runs_code(frame)) {
			add_frame(&walk, frame, frame->opline);
		} else if (xprof_delegation_start(frame)) {
			add_waiting_generators(&walk, xprof_delegation_start(frame));
		}
	}
	const uint32_t row = row_of(&walk, statement);

	if (walk.is_paused) {
		xprof_recorder_unpause();
	}
	if (row == XPROF_NONE) {
		xprof_recorder_halt();
		return 0;
	}
	xprof_io_repeats_enter(walk.role, walk.role_frame);
	xprof_io.backtrace.all.rows[row].costs.calls++;
	xprof_io.backtrace.all.rows[row].costs.compared_calls++;
	return row + 1;
}

xprof_backtrace_costs *xprof_io_backtrace_costs(uint32_t number)
{
	return &xprof_io.backtrace.all.rows[number - 1].costs;
}

void xprof_io_backtrace_count_batched(uint32_t number)
{
	xprof_backtrace_costs *costs = number ? xprof_io_backtrace_costs(number) : NULL;

	/* After a fork, the execution may be the parent's. */
	if (costs && costs->batched_calls < costs->calls) {
		costs->batched_calls++;
	}
}

void xprof_io_backtrace_add_ticks(uint32_t number, uint64_t ticks)
{
	if (number && (int64_t) ticks > 0) {
		xprof_io_backtrace_costs(number)->wall_ns += (int64_t) ticks;
	}
}

void xprof_io_backtrace_add_duration(uint32_t number, int64_t duration_ns)
{
	if (number) {
		int64_t *elapsed_ns = &xprof_io_backtrace_costs(number)->elapsed_ns;

		*elapsed_ns = MAX(0, *elapsed_ns + duration_ns);
	}
}

void xprof_io_backtraces_forked(void)
{
	for (uint32_t i = 0; i < xprof_io.backtrace.all.count; i++) {
		xprof_io.backtrace.all.rows[i].costs = (xprof_backtrace_costs){0};
	}
}

/* What one statement took, by the profile's edges and by its backtraces. */
typedef struct {
	int64_t wall_ns;
	int64_t ticks;
} statement_time;

static void add_rows(xprof_profile *profile, uint32_t *functions, statement_time *times)
{
	const xprof_backtraces *recorded = &xprof_io.backtrace.all;
	const double ns_per_tick = xprof_recorder_ns_per_tick();
	xprof_error error = {0};

	for (uint32_t i = 0; i < profile->edge_count; i++) {
		times[profile->edges[i].callee.function].wall_ns += profile->edges[i].costs.of[XPROF_WT];
	}
	for (uint32_t i = 0; i < recorded->count; i++) {
		functions[i] = recorded->rows[i].costs.calls ? xprof_recorder_function_in(profile, recorded->rows[i].statement)
													 : XPROF_NONE;
		if (functions[i] != XPROF_NONE) {
			times[functions[i]].ticks += recorded->rows[i].costs.wall_ns;
		}
	}
	for (uint32_t i = 0; i < recorded->count && !profile->failed; i++) {
		xprof_backtrace row = recorded->rows[i];

		if (functions[i] == XPROF_NONE) {
			continue;
		}
		/* The ticks include overhead that the profile may leave out, and the parts must not exceed the whole. */
		const statement_time *time = &times[functions[i]];
		const double scale = xprof_profile_is_sampled(profile)
			? ns_per_tick
			: MIN(ns_per_tick, (double) time->wall_ns / (double) MAX(1, time->ticks));

		row.statement = functions[i];
		row.costs.per_row_calls = MIN(row.costs.per_row_calls, row.costs.calls);
		row.costs.duplicate_calls = MIN(row.costs.duplicate_calls, row.costs.calls);
		row.costs.wall_ns = xprof_ticks_to_ns((uint64_t) row.costs.wall_ns, scale);
		row.costs.elapsed_ns = row.costs.elapsed_ns ? row.costs.elapsed_ns : row.costs.wall_ns;
		profile->failed = !xprof_backtraces_add(&profile->backtraces, recorded, &row, &error);
	}
}

void xprof_io_backtraces_finish(xprof_profile *profile)
{
	if (!xprof_io.backtrace.all.count || profile->failed) {
		return;
	}
	uint32_t *functions = calloc(xprof_io.backtrace.all.count, sizeof(uint32_t));
	statement_time *times =
		calloc((size_t) profile->function_count + xprof_io.backtrace.all.count, sizeof(statement_time));

	if (functions && times) {
		add_rows(profile, functions, times);
	} else {
		profile->failed = true;
	}
	free(functions);
	free(times);
	if (xprof_io.backtrace.all.is_cut) {
		xprof_profile_note(profile, "backtraces_cut", XPROF_BACKTRACES_NOTE);
	}
}
