#include "src/probes/sampler/probe.h"

#include "src/engine/interrupt.h"
#include "src/engine/probe.h"
#include "src/engine/tasks.h"
#include "src/platform/os.h"
#include "src/platform/random.h"
#include "src/platform/timer.h"
#include "src/probes/sampler/walk.h"
#include "src/record/absence.h"

/* A thread that answers a tick within this time was on a CPU when it came. */
#define PROMPT_ANSWER_NS 40000

/* The profile admits to a late timer from one tick in so many, if those are not just a few. */
#define LATE_SHARE 5
#define LEAST_LATE_TICKS 10

/*
 * A stack is deep if it has more than one frame for each NS_PER_SHALLOW_FRAME of the interval. A frame takes some tens
 * of nanoseconds to read, so any other stack costs about a hundredth of the interval, and is always read.
 */
#define NS_PER_SHALLOW_FRAME 4000

/* Deep stacks are read for one part in so many of the elapsed time. Up to MAX_CREDIT_NS of that can be saved up. */
#define DEEP_TIME_SHARE 25
#define MAX_CREDIT_NS 2000000

typedef struct {
	uint64_t at_ns;
	uint64_t cpu_ns;
} cpu_reading;

/* The part that the timer's thread sees. It only copies values; a stale one costs a sample some precision. */
typedef struct {
	xprof_timer timer;
	xprof_interrupt *interrupt;
	xprof_place_reader reader;
	bool reads_cpu;

	volatile xprof_tick_place place; /* of the latest tick */
	volatile uint64_t tick_ns;       /* of the first tick not answered, or 0 */
	volatile uint64_t tick_cpu_ns;
} ticker;

typedef struct {
	bool running;
	bool timer_runs;
	bool restarts_timer; /* after a fork: at a safe point, since a child that is about to exec() needs none */
	bool lost_timer;
	uint64_t start_ns;
	uint64_t interval_ns;
	uint64_t due_ns;     /* the next tick to count */
	uint64_t back_at_ns; /* when the recorder last came back: earlier ticks were waiting */
	cpu_reading last_sample;
	int64_t credit_ns;        /* the time left for reading deep stacks; negative after a read that overdrew it */
	xprof_sample_weight owed; /* the ticks that found a deep stack and no credit, and are in no sample yet */
	uint64_t last_at_ns;      /* of the latest sample */
	bool passed_over_a_stack;
	xprof_walk walk;
	ticker ticks;
} sampler_state;

ZEND_TLS sampler_state sampler;

static void on_tick(xprof_timer *timer)
{
	ticker *ticks = (ticker *) timer;

	if (ticks->reads_cpu && !ticks->tick_ns) {
		ticks->tick_cpu_ns = xprof_timer_cpu_ns(timer);
		ticks->tick_ns = xprof_os_monotonic_ns();
	}
	ticks->place = xprof_tick_place_read(&ticks->reader);
	xprof_interrupt_raise(ticks->interrupt);
}

static bool start_timer(void)
{
	sampler.ticks = (ticker){
		.timer = {.due_ns = sampler.due_ns, .interval_ns = sampler.interval_ns, .fire = on_tick},
		.interrupt = xprof_interrupt_of_thread(),
		.reads_cpu = xprof_recorder_has(XPROF_FLAG_CPU),
	};
	sampler.timer_runs = xprof_place_reader_open(&sampler.ticks.reader) && xprof_timer_start(&sampler.ticks.timer);
	if (sampler.timer_runs && sampler.ticks.reads_cpu) {
		sampler.last_sample = (cpu_reading){xprof_os_monotonic_ns(), xprof_timer_cpu_ns(&sampler.ticks.timer)};
	}
	return sampler.timer_runs;
}

static bool start(const xprof_engine_config *config)
{
	if (!xprof_walk_start(&sampler.walk)) {
		return false;
	}
	if (config->shows_earlier_frames || xprof_tasks_followed()) {
		sampler.walk.earlier_count = 0;
	}
	sampler.interval_ns = config->interval_ns;
	sampler.credit_ns = MAX_CREDIT_NS;
	sampler.start_ns = xprof_os_monotonic_ns();
	sampler.due_ns = sampler.start_ns + config->first_tick_ns;
	sampler.running = start_timer();
	return sampler.running;
}

static void stop(void)
{
	if (sampler.timer_runs) {
		xprof_timer_stop(&sampler.ticks.timer);
	}
	xprof_place_reader_close(&sampler.ticks.reader);
	xprof_walk_stop(&sampler.walk);
	sampler = (sampler_state){0};
}

/*
 * How much of the time the thread was on a CPU, from the tick until its answer. The time before the tick is left out
 * if it can be: other code ran then, and its CPU time would be blamed on a wait.
 */
static double share_on_cpu(uint64_t now_ns)
{
	cpu_reading since = sampler.last_sample;
	cpu_reading tick = {sampler.ticks.tick_ns, sampler.ticks.tick_cpu_ns};

	sampler.last_sample = (cpu_reading){now_ns, xprof_timer_cpu_ns(&sampler.ticks.timer)};
	/* A timer that waited for a CPU tends to get one just when this thread stops or starts, which proves nothing. */
	if (tick.at_ns && tick.at_ns < sampler.due_ns + XPROF_TIMER_PUNCTUAL_NS) {
		if (now_ns < tick.at_ns + PROMPT_ANSWER_NS) {
			return 1;
		}
		since = tick;
	}
	double cpu_ns = (double) (int64_t) (sampler.last_sample.cpu_ns - since.cpu_ns);
	return MAX(0, MIN(1, cpu_ns / (double) MAX(1, now_ns - since.at_ns)));
}

static void end_sample(xprof_sample_weight *weight)
{
	weight->at_ns = sampler.last_at_ns = MAX(weight->at_ns, sampler.last_at_ns);
	xprof_sample_end(weight);
}

static void read_stack(xprof_sample_weight *weight, const xprof_tick_place *place, bool is_deep)
{
	if (xprof_sample_begin()) {
		xprof_walk_stack(&sampler.walk, place, is_deep);
	}
	end_sample(weight);
}

/* Counts the ticks that were passed over for the last deep stack that was read. */
static void settle_owed(void)
{
	if (sampler.owed.ticks) {
		if (xprof_sample_begin()) {
			xprof_walk_repeat(&sampler.walk);
		}
		end_sample(&sampler.owed);
		sampler.owed = (xprof_sample_weight){0};
	}
}

static void owe(const xprof_sample_weight *weight)
{
	sampler.owed.ticks += weight->ticks;
	sampler.owed.wall_ns += weight->wall_ns;
	sampler.owed.cpu_ns += weight->cpu_ns;
	sampler.owed.at_ns = weight->at_ns;
	sampler.passed_over_a_stack = true;
}

static void sample_within_credit(xprof_sample_weight *weight, const xprof_tick_place *place)
{
	bool is_deep = xprof_walk_is_deeper_than(sampler.interval_ns / NS_PER_SHALLOW_FRAME);

	sampler.credit_ns = MIN(MAX_CREDIT_NS, sampler.credit_ns + (int64_t) (weight->wall_ns / DEEP_TIME_SHARE));
	if (sampler.credit_ns > 0 && (is_deep || sampler.owed.ticks)) {
		/* CPU time, so that being preempted here costs no later samples. */
		uint64_t began_ns = xprof_timer_cpu_ns(&sampler.ticks.timer);

		settle_owed();
		read_stack(weight, place, is_deep);
		sampler.credit_ns -= (int64_t) (xprof_timer_cpu_ns(&sampler.ticks.timer) - began_ns);
	} else if (is_deep) {
		owe(weight);
	} else {
		read_stack(weight, place, false);
	}
}

static xprof_sample_weight take_ticks(uint64_t until_ns, double cpu_share)
{
	const uint64_t ticks = (until_ns - sampler.due_ns) / sampler.interval_ns + 1;
	const uint64_t wall_ns = ticks * sampler.interval_ns;

	sampler.due_ns += wall_ns;
	return (xprof_sample_weight){
		.ticks = ticks,
		.at_ns = sampler.due_ns - sampler.interval_ns - sampler.start_ns,
		.wall_ns = wall_ns,
		.cpu_ns = MIN(wall_ns, (uint64_t) ((double) wall_ns * cpu_share)),
	};
}

/* The first safe point after an absence is in the call that has waited. */
static void take_absence(void)
{
	xprof_sample_weight weight = take_ticks(sampler.back_at_ns, 0);

	if (xprof_sample_begin()) {
		xprof_walk_stack(&sampler.walk, &(xprof_tick_place){0}, false);
		xprof_sample_descend(xprof_code_of_others());
	}
	end_sample(&weight);
}

static void take_due(bool at_interrupt)
{
	const uint64_t now_ns = xprof_os_monotonic_ns();
	const int saved_errno = errno;

	if (xprof_recorder_is_away()) {
		return;
	}
	if (sampler.back_at_ns >= sampler.due_ns) {
		take_absence();
	}
	if (now_ns >= sampler.due_ns) {
		const xprof_tick_place place = at_interrupt ? sampler.ticks.place : (xprof_tick_place){0};
		xprof_sample_weight weight = take_ticks(now_ns, sampler.ticks.reads_cpu ? share_on_cpu(now_ns) : 0);

		sample_within_credit(&weight, &place);
	}
	errno = saved_errno;
	sampler.ticks.place = (xprof_tick_place){0};
	sampler.ticks.tick_ns = 0;
}

void xprof_sampler_on_interrupt(void)
{
	if (UNEXPECTED(sampler.restarts_timer)) {
		sampler.restarts_timer = false;
		sampler.lost_timer = !start_timer();
	}
	if (sampler.running) {
		take_due(true);
	}
}

/* Takes the ticks that are due but not answered yet, so that the samples cover all the time. */
static void catch_up(void)
{
	if (sampler.running) {
		take_due(false);
		settle_owed();
	}
}

static void before_switch(void)
{
	if (sampler.running) {
		take_due(false);
	}
}

static void comes_back(void)
{
	sampler.back_at_ns = xprof_os_monotonic_ns();
	sampler.ticks.place = (xprof_tick_place){0};
	sampler.ticks.tick_ns = 0;
	if (sampler.timer_runs && sampler.ticks.reads_cpu) {
		sampler.last_sample = (cpu_reading){sampler.back_at_ns, xprof_timer_cpu_ns(&sampler.ticks.timer)};
	}
	if (sampler.running && sampler.back_at_ns >= sampler.due_ns) {
		xprof_interrupt_raise(xprof_interrupt_of_thread());
	}
}

void xprof_sampler_pause(void)
{
	catch_up();
}

void xprof_sampler_unpause(void)
{
	const uint64_t now_ns = xprof_os_monotonic_ns();

	if (sampler.running && now_ns >= sampler.due_ns) {
		const uint64_t skipped_ns = ((now_ns - sampler.due_ns) / sampler.interval_ns + 1) * sampler.interval_ns;

		sampler.due_ns += skipped_ns;
		sampler.start_ns += skipped_ns;
	}
}

void xprof_sampler_collection_begins(void)
{
	if (sampler.running) {
		take_due(false);
		sampler.walk.collecting = true;
		sampler.walk.collector_caller = EG(current_execute_data);
	}
}

void xprof_sampler_collection_ends(void)
{
	if (sampler.running) {
		take_due(false);
		sampler.walk.collecting = false;
	}
}

static void forked(void)
{
	if (sampler.running) {
		xprof_place_reader_close(&sampler.ticks.reader);
		sampler.timer_runs = false;
		sampler.restarts_timer = true;
		sampler.ticks.tick_ns = sampler.ticks.timer.late_ticks = sampler.last_at_ns = 0;
		sampler.owed = (xprof_sample_weight){0};
		sampler.passed_over_a_stack = false;
		sampler.start_ns = xprof_os_monotonic_ns();
		sampler.due_ns = sampler.start_ns + 1 + xprof_random() % sampler.interval_ns;
		xprof_interrupt_raise(xprof_interrupt_of_thread());
	}
}

static void add_notes(xprof_profile *profile)
{
	uint64_t late_ticks = sampler.ticks.timer.late_ticks;

	if (late_ticks >= LEAST_LATE_TICKS
		&& late_ticks * LATE_SHARE >= (uint64_t) profile->edges[XPROF_MAIN].costs.of[XPROF_CT]) {
		xprof_profile_note(profile, "late_timer",
			"The timer was late for a fifth of its ticks or more, as on a busy machine. Their time counts for what ran "
			"next, so waits may look longer and busier than they were.");
	}
	if (sampler.passed_over_a_stack) {
		xprof_profile_note(profile, "deep_stack",
			"Deep stacks were read less often than the interval, to keep that to %d%% of the time. The ticks between "
			"count for the last deep stack that was read.",
			100 / DEEP_TIME_SHARE);
	}
	if (sampler.lost_timer) {
		xprof_profile_note(
			profile, "no_timer", "The system refused a timer after the fork, so all time is in the last stack.");
	}
}

const xprof_probe xprof_sampler_probe = {
	.flags = XPROF_FLAG_SAMPLE,
	.refusal = xprof_interrupt_refusal,
	.start = start,
	.forked = forked,
	.before_switch = before_switch,
	.comes_back = comes_back,
	.catch_up = catch_up,
	.finish = add_notes,
	.stop = stop,
};
