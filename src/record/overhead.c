#include "src/record/overhead.h"

#include "src/record/state.h"

/* The costs are the medians of the latest so many rounds. */
#define HISTORY 7

/* A recording renews this many at its first fold, and then one every so many blocks. */
#define FIRST_ROUNDS 3
#define BLOCKS_BETWEEN_ROUNDS 32

typedef struct {
	uint32_t added_ticks[HISTORY];  /* by the hook, to a run of calls */
	uint32_t inside_ticks[HISTORY]; /* that the run's empty callees seemed to take */
} history;

/* Outlasts a recording, so that a short one need not measure much. */
typedef struct {
	history runs[2]; /* of functions, and of builtins */
	unsigned rounds;
	bool use_tsc;
	unsigned rounds_due;
	uint64_t folded_slots;
	xprof_event_costs costs;
} measurements;

ZEND_TLS measurements known;

static uint32_t median(const uint32_t values[HISTORY])
{
	for (int i = 0;; i++) {
		int lower = 0, equal = 0;

		for (int j = 0; j < HISTORY; j++) {
			lower += values[j] < values[i];
			equal += values[j] == values[i];
		}
		if (lower <= HISTORY / 2 && lower + equal > HISTORY / 2) {
			return values[i];
		}
	}
}

static size_t events_of_run(void)
{
	return (size_t) xprof_rec.config.calibration->calls * 2;
}

static void run_round(xprof_event_slot *scratch, bool of_builtins, unsigned round)
{
	history *runs = &known.runs[of_builtins];
	const uint64_t hooked_ticks = xprof_events_time_calibration(scratch, events_of_run(), of_builtins, true);
	const uint64_t bare_ticks = xprof_events_time_calibration(scratch, events_of_run(), of_builtins, false);

	runs->added_ticks[round % HISTORY] = (uint32_t) MIN(hooked_ticks - MIN(hooked_ticks, bare_ticks), UINT32_MAX);
	runs->inside_ticks[round % HISTORY] = 0;
	for (size_t call = 0; call < xprof_rec.config.calibration->calls; call++) {
		runs->inside_ticks[round % HISTORY] += (uint16_t) scratch[call * 2 + 1].event.word;
	}
}

static void run_rounds(xprof_event_slot *scratch)
{
	for (int of_builtins = 0; of_builtins < 2; of_builtins++) {
		/* The first run only warms the caches. */
		run_round(scratch, of_builtins, known.rounds);
		for (unsigned round = 0; round < known.rounds_due; round++) {
			run_round(scratch, of_builtins, known.rounds + round);
		}
	}
	known.rounds += known.rounds_due;
	known.rounds_due = 0;
}

/* An empty function is to have no self time, so its return takes off all that it seems to have. */
static void split_cost(const history *runs, xprof_event_type call, xprof_event_type end)
{
	const uint32_t calls = xprof_rec.config.calibration->calls;
	const uint32_t call_ticks = (median(runs->added_ticks) + calls / 2) / calls;

	known.costs.ticks[end] = MIN(call_ticks, (median(runs->inside_ticks) + calls / 2) / calls);
	known.costs.ticks[call] = call_ticks - known.costs.ticks[end];
}

static void measure(void)
{
	const xprof_calibration_calls *calibration = xprof_rec.config.calibration;
	xprof_event_slot *scratch = calloc(events_of_run() + XPROF_SPARE_SLOTS, sizeof(xprof_event_slot));

	if (scratch && calibration->begin()) {
		run_rounds(scratch);
		calibration->end();
		split_cost(&known.runs[false], XPROF_EVENT_CALL, XPROF_EVENT_RETURN);
		split_cost(&known.runs[true], XPROF_EVENT_BUILTIN_CALL, XPROF_EVENT_BUILTIN_RETURN);
		known.costs.ticks[XPROF_EVENT_COMMAND] = known.costs.ticks[XPROF_EVENT_CALL];
	}
	free(scratch);
}

xprof_event_costs xprof_overhead_costs(size_t slots)
{
	known.folded_slots += slots;
	if (known.folded_slots >= (uint64_t) BLOCKS_BETWEEN_ROUNDS * xprof_rec.backlog.slots) {
		known.folded_slots = 0;
		known.rounds_due = MAX(known.rounds_due, 1);
	}
	if (known.rounds_due) {
		measure();
	}
	if (!known.rounds) {
		xprof_rec.warnings |= XPROF_WARN_NOT_CALIBRATED;
	}
	return known.costs;
}

void xprof_overhead_start(void)
{
	if (known.use_tsc != xprof_rec.config.use_tsc) {
		known = (measurements){.use_tsc = xprof_rec.config.use_tsc};
	}
	known.rounds_due = known.rounds ? FIRST_ROUNDS : HISTORY;
	known.folded_slots = 0;
}
