#include "src/record/overhead.h"

#include "src/record/state.h"

/* The costs are the medians of the latest so many rounds. */
#define HISTORY 7

/* A recording renews this many at its first fold, and then one every so many blocks. */
#define FIRST_ROUNDS 3
#define BLOCKS_BETWEEN_ROUNDS 32

/* Outlasts a recording, so that a short one need not measure much. */
typedef struct {
	uint32_t run_ticks[2][HISTORY]; /* what the hook added to a run of calls, and to one of builtins */
	unsigned rounds;
	bool use_tsc;
	unsigned rounds_due;
	uint64_t folded_slots;
	xprof_event_costs costs;
} calibration;

ZEND_TLS calibration known;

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

static uint32_t added_ticks(xprof_event_slot *scratch, bool of_builtins)
{
	const uint64_t hooked_ticks = xprof_events_time_trial(scratch, of_builtins, true);
	const uint64_t bare_ticks = xprof_events_time_trial(scratch, of_builtins, false);

	return (uint32_t) MIN(hooked_ticks - MIN(hooked_ticks, bare_ticks), UINT32_MAX);
}

static void run_rounds(xprof_event_slot *scratch)
{
	for (int of_builtins = 0; of_builtins < 2; of_builtins++) {
		/* The first run only warms the caches. */
		added_ticks(scratch, of_builtins);
		for (unsigned round = 0; round < known.rounds_due; round++) {
			known.run_ticks[of_builtins][(known.rounds + round) % HISTORY] = added_ticks(scratch, of_builtins);
		}
	}
	known.rounds += known.rounds_due;
	known.rounds_due = 0;
}

static void measure(void)
{
	const xprof_trial_calls *trial = xprof_rec.config.trial;
	const uint32_t events = trial->calls * 2;
	xprof_event_slot *scratch = malloc(events * sizeof(xprof_event_slot));

	if (scratch && trial->begin()) {
		run_rounds(scratch);
		trial->end();

		uint32_t *ticks = known.costs.ticks;
		const uint32_t call_ticks = (median(known.run_ticks[false]) + trial->calls / 2) / trial->calls;
		const uint32_t builtin_ticks = (median(known.run_ticks[true]) + trial->calls / 2) / trial->calls;

		ticks[XPROF_EVENT_COMMAND] = ticks[XPROF_EVENT_CALL] = (call_ticks + 1) / 2;
		ticks[XPROF_EVENT_RETURN] = call_ticks / 2;
		ticks[XPROF_EVENT_BUILTIN_CALL] = (builtin_ticks + 1) / 2;
		ticks[XPROF_EVENT_BUILTIN_RETURN] = builtin_ticks / 2;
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
		known = (calibration){.use_tsc = xprof_rec.config.use_tsc};
	}
	known.rounds_due = known.rounds ? FIRST_ROUNDS : HISTORY;
	known.folded_slots = 0;
}
