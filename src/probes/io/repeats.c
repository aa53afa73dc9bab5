#include "src/probes/io/repeats.h"

#include "src/probes/io/backtrace.h"
#include "src/probes/io/state.h"
#include "src/probes/rules/worker.h"

/* At this many, what has been seen is forgotten. */
#define MAX_HASHES 32768

#define EARLY_DUPLICATES (XPROF_IO_LEAST_REPEATS - 1)

/* One statement's duplicates. Until there are enough, their backtraces wait here. */
struct xprof_duplicates {
	uint64_t scope;
	uint32_t count;
	uint32_t backtraces[EARLY_DUPLICATES];
};

/* What a hash in the table stands for. */
enum {
	LAST_READ,  /* of a statement's values, by the clock */
	KNOWN_KEYS, /* of a backtrace */
	KEY_COUNT,  /* likewise */
};

xprof_io_role xprof_io_role_of(xprof_text function)
{
	static const char *const prepare_tests[] = {
		"PHPUnit\\Framework\\TestSuite::run", "::setUp", "::setUpBeforeClass", "::tearDown"};

	for (const xprof_runtime_row *row = xprof_runtime_rows; row->call; row++) {
		if (row->event <= XPROF_WORKER_BEGINS && xprof_text_equals(function, xprof_text_of(row->call))) {
			return row->event == XPROF_WORKER_BEGINS ? XPROF_IO_ONE_JOB : XPROF_IO_HARNESS;
		}
	}
	for (size_t i = 0; i < XPROF_COUNT_OF(prepare_tests); i++) {
		if (xprof_text_ends_with(function, xprof_text_of(prepare_tests[i]))) {
			return XPROF_IO_HARNESS;
		}
	}
	return XPROF_IO_ANY_CODE;
}

void xprof_io_repeats_invalidate(void)
{
	xprof_io.repeats.all_written_at = ++xprof_io.repeats.clock;
}

void xprof_io_repeats_forget(void)
{
	xprof_io.repeats.scope++;
}

/* A call is known by its objects. The next test or job is made while the last still exists, so it has another id. */
static uint64_t identity_of(const zend_execute_data *frame)
{
	uint64_t identity = Z_TYPE(frame->This) == IS_OBJECT ? Z_OBJ_HANDLE(frame->This) : 1;

	for (uint32_t i = 1; i <= MIN(ZEND_CALL_NUM_ARGS(frame), frame->func->op_array.num_args); i++) {
		const zval *argument = ZEND_CALL_ARG(frame, i);

		identity = xprof_table_mix(identity, Z_TYPE_P(argument) == IS_OBJECT ? Z_OBJ_HANDLE_P(argument) : 0);
	}
	return identity;
}

void xprof_io_repeats_enter(xprof_io_role role, const zend_execute_data *frame)
{
	const xprof_ruled_jobs ruled = xprof_worker_ruled_jobs();
	const uint64_t job = xprof_table_mix(role == XPROF_IO_ONE_JOB ? identity_of(frame) : 0, ruled.boundaries);

	if (job != xprof_io.repeats.job) {
		xprof_io_repeats_forget();
	}
	xprof_io.repeats.job = job;
	xprof_io.repeats.is_in_harness = role == XPROF_IO_HARNESS && !ruled.latest;
}

/* Its slot, whose value is 1 if it is new. NULL if memory ran out. */
static xprof_slot *slot_of(uint64_t hash)
{
	xprof_table *seen = &xprof_io.repeats.seen;
	xprof_slot *slot = xprof_table_find(seen, hash);

	if (slot) {
		return slot;
	}
	if (seen->count == MAX_HASHES) {
		memset(seen->slots, 0, (seen->mask + 1) * sizeof(xprof_slot));
		seen->count = 0;
	}
	return xprof_store_add_word(xprof_recorder_store(), seen, hash, 1) ? xprof_table_find(seen, hash) : NULL;
}

/* Stores a number with the hash, and returns the one that it had, or 0. */
static uint64_t exchange(uint64_t hash, uint64_t number)
{
	xprof_slot *slot = slot_of(hash);
	const uint64_t before = slot ? slot->value - 1 : 0;

	if (slot) {
		slot->value = number + 1;
	}
	return before;
}

static uint64_t hash_of(uint64_t what, uint64_t whose, const xprof_io_values *values)
{
	return xprof_io_hash_word(xprof_io_hash_word(xprof_io.repeats.scope << 2 | what, whose), values->connection);
}

static void write_to(uint64_t subjects)
{
	xprof_io.repeats.clock++;
	for (size_t bit = 0; subjects; bit++, subjects >>= 1) {
		xprof_io.repeats.written_at[bit] = subjects & 1 ? xprof_io.repeats.clock : xprof_io.repeats.written_at[bit];
	}
}

static bool was_written_since(uint64_t subjects, uint64_t moment)
{
	for (size_t bit = 0; subjects; bit++, subjects >>= 1) {
		if ((subjects & 1) && xprof_io.repeats.written_at[bit] >= moment) {
			return true;
		}
	}
	return xprof_io.repeats.all_written_at >= moment;
}

static void count_duplicate(xprof_detail *detail, uint32_t backtrace)
{
	if (!detail->duplicates) {
		detail->duplicates = xprof_store_alloc(xprof_recorder_store(), sizeof(struct xprof_duplicates));
	}
	struct xprof_duplicates *known = detail->duplicates;

	if (known && known->scope != xprof_io.repeats.scope) {
		*known = (struct xprof_duplicates){.scope = xprof_io.repeats.scope};
	}
	if (known && known->count == EARLY_DUPLICATES) {
		xprof_io_backtrace_costs(backtrace)->duplicate_calls++;
	} else if (known) {
		known->backtraces[known->count++] = backtrace;
		for (size_t i = 0; known->count == EARLY_DUPLICATES && i < EARLY_DUPLICATES; i++) {
			xprof_io_backtrace_costs(known->backtraces[i])->duplicate_calls++;
		}
	}
}

static void count_read(const xprof_io_work *work)
{
	const uint64_t hash = hash_of(LAST_READ, (uintptr_t) work->detail, &work->values);
	const uint64_t last_read = exchange(xprof_io_hash_word(hash, work->values.all), xprof_io.repeats.clock + 1);

	if (last_read && !was_written_since(work->values.subjects, last_read)) {
		count_duplicate(work->detail, work->backtrace);
	}
}

static void count_keys(const xprof_io_work *work)
{
	if (exchange(xprof_io_hash_word(hash_of(KNOWN_KEYS, work->backtrace, &work->values), work->values.keys), 1)) {
		return;
	}
	xprof_slot *slot = slot_of(hash_of(KEY_COUNT, work->backtrace, &work->values));
	const uint64_t count = slot ? slot->value++ : 0;

	/* The first has to stay. */
	if (count >= XPROF_IO_LEAST_REPEATS) {
		xprof_io_backtrace_costs(work->backtrace)->per_row_calls +=
			count == XPROF_IO_LEAST_REPEATS ? XPROF_IO_LEAST_REPEATS - 1 : 1;
	}
}

void xprof_io_repeats_count(const xprof_io_work *work)
{
	if (!work->detail || !work->backtrace || !xprof_io_is_on() || xprof_io.repeats.is_in_harness) {
		return;
	}
	const xprof_io_effect effect = work->detail->is_placeholder ? XPROF_IO_CONTROLS : work->values.effect;

	if (effect == XPROF_IO_SWITCHES) {
		xprof_io_repeats_forget();
		return;
	}
	if (effect == XPROF_IO_CONTROLS) {
		xprof_io_repeats_invalidate();
		return;
	}
	if (effect == XPROF_IO_READS) {
		count_read(work);
	} else {
		write_to(work->values.subjects);
	}
	/* Past XPROF_MAX_BACKTRACES, one backtrace stands for many places. */
	if (!work->values.is_batch && xprof_io.backtrace.all.rows[work->backtrace - 1].depth) {
		count_keys(work);
	}
}

void xprof_io_sleep(const xprof_io_call *call)
{
	xprof_io_repeats_invalidate();
	xprof_io_pass(call);
}

void xprof_io_switch_database(const xprof_io_call *call)
{
	xprof_io_repeats_forget();
	xprof_io_pass(call);
}
