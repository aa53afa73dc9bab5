/* Writes what the hot path (events.h) leaves out of the log. */

#include "src/record/absence.h"
#include "src/record/apply.h"
#include "src/record/moments.h"
#include "src/record/state.h"

/* Less than this, counted for the wrong function, misleads nobody. */
#define NOTABLE_FREE_BYTES (64 << 10)

XPROF_SHARED_TLS xprof_events_head xprof_events;

/* Where a block counts as full. */
static xprof_event_slot *last_start(void)
{
	return xprof_rec.backlog.newest->slots + xprof_rec.backlog.slots - XPROF_SPARE_SLOTS;
}

static void set_limits(void)
{
	const xprof_meters *meters = &xprof_rec.meters;
	const bool is_fast = xprof_events.is_tracing && meters->use_tsc && !meters->asks_heap
		&& !xprof_rec.backlog.high_bytes[1] && !xprof_rec.config.names_at_once && !xprof_events.pending.blocks
		&& !xprof_rec.backlog.watched_bytes;

	xprof_events.limit = is_fast ? (uintptr_t) last_start() : 0;
	xprof_events.long_gap_ticks = MIN(meters->cpu_gap_ticks, 1 << XPROF_GAP_BITS);
	xprof_events.heap_usage = meters->heap_usage;
}

void xprof_events_fold(void)
{
	const xprof_backlog *backlog = &xprof_rec.backlog;

	if (!backlog->oldest || (backlog->count == 1 && xprof_events.next == backlog->oldest->slots)) {
		return;
	}
	xprof_backlog_fold();
	set_limits();
}

static void log_amount(xprof_amount which, uint64_t value, uint32_t number)
{
	xprof_events.next->amount.word = xprof_command_word(XPROF_EVENT_AMOUNT, which, number);
	xprof_events.next->amount.value = value;
	xprof_events.next++;
}

static void log_ticks(xprof_amount which, uint64_t ticks)
{
	if (ticks) {
		log_amount(which, ticks, 0);
	}
}

/* Logs the time since the latest event as the program's. */
static void log_long_gap(uint64_t now_ticks)
{
	const xprof_gap gap = xprof_meters_gap(&xprof_rec.meters, xprof_events.last_ticks, now_ticks);

	log_ticks(XPROF_AMOUNT_BUSY, gap.wall_ticks - gap.waiting_ticks);
	/* Asking for the CPU time is when the system notices that the program's turn is over. It would have soon anyway. */
	log_ticks(XPROF_AMOUNT_WAITING, gap.waiting_ticks + gap.preempted_ticks);
	log_ticks(XPROF_AMOUNT_OWN_BUSY, gap.asking_ticks);
	xprof_events.last_ticks = gap.end_ticks;
}

/* Logs it as xprof's. */
static void log_own_time(xprof_amount busy, xprof_amount waiting)
{
	const xprof_gap gap =
		xprof_meters_gap(&xprof_rec.meters, xprof_events.last_ticks, xprof_meters_ticks(&xprof_rec.meters));

	log_ticks(busy, gap.wall_ticks - gap.waiting_ticks + gap.asking_ticks);
	log_ticks(waiting, gap.waiting_ticks + gap.preempted_ticks);
	xprof_events.last_ticks = gap.end_ticks;
}

static void log_heap_changes(void)
{
	const size_t *usage = xprof_rec.meters.heap_usage;
	size_t *known = xprof_rec.backlog.high_bytes;
	const uint64_t high_bytes = (uint64_t) usage[0] >> 32, high_peak_bytes = (uint64_t) usage[1] >> 32;

	if (UNEXPECTED(usage[0] < xprof_rec.backlog.watched_bytes)) {
		xprof_rec.warnings |= XPROF_WARN_UNSEEN_FREES;
	}
	xprof_rec.backlog.watched_bytes = 0;
	if (xprof_events.pending.blocks) {
		const uint32_t blocks = (uint32_t) MIN(xprof_events.pending.blocks, UINT32_MAX);

		log_amount(XPROF_AMOUNT_ALLOCATED, xprof_events.pending.bytes, blocks);
		xprof_events.pending = (xprof_allocations){0, xprof_events.pending.blocks - blocks};
	}
	if (UNEXPECTED(high_bytes != known[0] || high_peak_bytes != known[1])) {
		xprof_rec.backlog.had_large_heap = true;
		known[0] = (size_t) high_bytes;
		known[1] = (size_t) high_peak_bytes;
		log_amount(XPROF_AMOUNT_HIGH_BYTES, high_bytes, (uint32_t) high_peak_bytes);
	}
}

static void write_event(uint64_t word)
{
	xprof_events.next->event.word = word;
	xprof_events.next->event.heap_bytes = (uint32_t) xprof_rec.meters.heap_usage[0];
	xprof_events.next->event.peak_bytes = (uint32_t) xprof_rec.meters.heap_usage[1];
	xprof_events.next++;
}

static void write_operands(xprof_event_slot *slot, xprof_code code)
{
	slot->operands.what = code.what;
	slot->operands.scope = code.scope;
}

static zend_never_inline void make_room(uint64_t now_ticks)
{
	log_long_gap(now_ticks);
	xprof_backlog_next_block();
	log_own_time(XPROF_AMOUNT_FOLDING, XPROF_AMOUNT_OWN_WAITING);
}

static zend_always_inline void append_at(uint64_t word, uint64_t now_ticks)
{
	const uint64_t gap_ticks = now_ticks - xprof_events.last_ticks;

	if (UNEXPECTED(xprof_rec.backlog.scratch_end)) {
		xprof_events.last_ticks = now_ticks;
		/* Events that were not expected overwrite each other in the spare slots. */
		xprof_events.next = MIN(xprof_events.next, xprof_rec.backlog.scratch_end);
		write_event(word | (uint16_t) gap_ticks);
		return;
	}
	if (UNEXPECTED(xprof_events.next >= last_start())) {
		make_room(now_ticks);
	} else if (gap_ticks >= xprof_events.long_gap_ticks) {
		log_long_gap(now_ticks);
	} else {
		xprof_events.last_ticks = now_ticks;
		word |= gap_ticks;
	}
	xprof_meters_check_heap(&xprof_rec.meters);
	log_heap_changes();
	write_event(word);
	set_limits();
}

static zend_always_inline void append(uint64_t word)
{
	append_at(word, xprof_meters_ticks(&xprof_rec.meters));
}

bool xprof_events_append_slowly(uint64_t word)
{
	if (!xprof_events.is_tracing) {
		return false;
	}
	append(word);
	if (UNEXPECTED(xprof_rec.config.names_at_once) && !xprof_rec.backlog.scratch_end
		&& xprof_event_type_of(word) <= XPROF_EVENT_BUILTIN_CALL) {
		xprof_events_fold();
		log_own_time(XPROF_AMOUNT_OWN_BUSY, XPROF_AMOUNT_OWN_WAITING);
	}
	return true;
}

static void command(xprof_command which, xprof_code code)
{
	xprof_events_command(which, code.what, code.scope, code.line);
}

static zend_always_inline void untimed_command(xprof_command which, xprof_code code)
{
	if ((uintptr_t) xprof_events.next >= xprof_events.limit || xprof_events.heap_usage[1] > UINT32_MAX) {
		command(which, code);
		return;
	}
	write_event(xprof_command_word(XPROF_EVENT_UNTIMED_COMMAND, which, code.line));
	write_operands(xprof_events.next++, code);
}

static void read_meters(void)
{
	if (xprof_rec.backlog.newest && !xprof_rec.backlog.clock_has_stopped) {
		append(xprof_command_word(XPROF_EVENT_COMMAND, XPROF_COMMAND_READ_METERS, 0));
		write_operands(xprof_events.next++, (xprof_code){0});
	}
}

void xprof_events_catch_up(void)
{
	read_meters();
	xprof_events_fold();
}

void xprof_recorder_stop_clock(void)
{
	read_meters();
	xprof_rec.backlog.clock_has_stopped = true;
	xprof_events_stop();
}

void xprof_recorder_restart(void)
{
	if (!xprof_rec.backlog.newest) {
		xprof_apply_restart();
		return;
	}
	/* A child that is about to exec() is spared the folding. */
	xprof_events.last_ticks = xprof_meters_start(&xprof_rec.meters, xprof_rec.config.flags, xprof_rec.config.use_tsc);
	set_limits();
	append(xprof_command_word(XPROF_EVENT_COMMAND, XPROF_COMMAND_RESTART, 0));
	write_operands(xprof_events.next++, (xprof_code){0});
}

bool xprof_events_start(void)
{
	if (!xprof_backlog_start()) {
		return false;
	}
	xprof_events.is_tracing = true;
	xprof_recorder_restart();
	return true;
}

void xprof_events_stop(void)
{
	xprof_events.is_tracing = false;
	xprof_events.limit = 0;
}

void xprof_events_free(void)
{
	xprof_backlog_free();
	xprof_events = (xprof_events_head){0};
}

uint64_t xprof_events_time_calibration(xprof_event_slot *scratch, size_t slots, bool of_builtins, bool hooked)
{
	const xprof_events_head head = xprof_events;

	xprof_rec.backlog.scratch_end = scratch + slots;
	xprof_events.is_tracing = true;
	xprof_events.next = scratch;
	xprof_events.limit = xprof_rec.meters.use_tsc ? (uintptr_t) (scratch + slots) : 0;
	xprof_events.long_gap_ticks = UINT64_MAX;

	const uint64_t start_ticks = xprof_meters_ticks(&xprof_rec.meters);
	xprof_rec.config.calibration->run(of_builtins, hooked);
	const uint64_t end_ticks = xprof_meters_ticks(&xprof_rec.meters);

	xprof_rec.backlog.scratch_end = NULL;
	xprof_events = head;
	return end_ticks - start_ticks;
}

void xprof_recorder_watch_for_frees(size_t expected_bytes)
{
	if (xprof_events.is_tracing) {
		const size_t heap_bytes = xprof_rec.meters.heap_usage[0];

		xprof_rec.backlog.watched_bytes = heap_bytes - MIN(heap_bytes, expected_bytes + NOTABLE_FREE_BYTES);
		xprof_events.limit = 0;
	}
}

void xprof_recorder_reopen(xprof_code code)
{
	command(XPROF_COMMAND_REOPEN, code);
}

void xprof_recorder_open_earlier(xprof_symbol symbol)
{
	untimed_command(XPROF_COMMAND_OPEN_EARLIER, xprof_code_of_symbol(symbol));
}

void xprof_recorder_close_earlier(void)
{
	command(XPROF_COMMAND_CLOSE_EARLIER, (xprof_code){0});
}

xprof_draft xprof_recorder_open_draft(xprof_code code, bool counts_call)
{
	if (!xprof_events.is_tracing) {
		return (xprof_draft){0};
	}
	command(counts_call ? XPROF_COMMAND_OPEN_DRAFT : XPROF_COMMAND_REOPEN_DRAFT, code);
	return (xprof_draft){xprof_events.next - 2, xprof_rec.backlog.newest->number};
}

bool xprof_recorder_has_draft(xprof_draft draft)
{
	return xprof_events.is_tracing && draft.block_number >= xprof_rec.backlog.first_number;
}

void xprof_recorder_close_draft(xprof_draft draft, xprof_code code)
{
	const xprof_event_block *oldest = xprof_rec.backlog.oldest;

	if (!xprof_recorder_has_draft(draft)) {
		return;
	}
	if (draft.block_number >= oldest->number) {
		const uint16_t gap_ticks = (uint16_t) draft.slot->event.word;
		const xprof_command which = xprof_command_which(draft.slot->event.word) == XPROF_COMMAND_OPEN_DRAFT
			? XPROF_COMMAND_OPEN
			: XPROF_COMMAND_REOPEN;

		draft.slot->event.word = xprof_command_word(XPROF_EVENT_COMMAND, which, code.line) | gap_ticks;
		write_operands(draft.slot + 1, code);
	} else {
		command(XPROF_COMMAND_RENAME_DRAFT, code);
	}
	xprof_recorder_close();
}

void xprof_recorder_unwind(void)
{
	command(XPROF_COMMAND_UNWIND, (xprof_code){0});
}

void xprof_recorder_mark_no_stack(void)
{
	untimed_command(XPROF_COMMAND_NO_STACK, (xprof_code){0});
}

void xprof_recorder_mark_time(uint64_t *timeline_ticks) /* NOLINT(readability-non-const-parameter): the fold writes */
{
	command(XPROF_COMMAND_MARK_TIME, (xprof_code){.what = timeline_ticks});
}

void xprof_recorder_end_script(void)
{
	command(XPROF_COMMAND_END_SCRIPT, (xprof_code){0});
}

void xprof_recorder_pause(void)
{
	command(XPROF_COMMAND_READ_METERS, (xprof_code){0});
}

static void unpause(xprof_amount busy, xprof_amount waiting)
{
	if (xprof_events.is_tracing) {
		if (xprof_events.next >= last_start()) {
			xprof_backlog_next_block();
		}
		log_own_time(busy, waiting);
		set_limits();
	}
}

void xprof_recorder_unpause(void)
{
	if (EXPECTED((uintptr_t) xprof_events.next < xprof_events.limit)) {
		const uint64_t gap_ticks = xprof_tsc_read() - xprof_events.last_ticks;

		if (EXPECTED(gap_ticks < xprof_events.long_gap_ticks)) {
			xprof_events.last_ticks += gap_ticks;
			log_amount(XPROF_AMOUNT_OWN_BUSY, gap_ticks, 0);
			return;
		}
	}
	unpause(XPROF_AMOUNT_OWN_BUSY, XPROF_AMOUNT_OWN_WAITING);
}

void xprof_recorder_leave_out_pause(void)
{
	unpause(XPROF_AMOUNT_LEFT_OUT, XPROF_AMOUNT_LEFT_OUT);
}

void xprof_recorder_go_away(xprof_code wait)
{
	xprof_recorder_open(wait);
	xprof_events_stop();
	xprof_events.is_away = true;
}

void xprof_recorder_come_back(xprof_code wait)
{
	xprof_events.is_away = false;
	if (!xprof_rec.backlog.newest || xprof_rec.has_halted || xprof_rec.backlog.clock_has_stopped) {
		return;
	}
	const xprof_gap gap =
		xprof_meters_gap(&xprof_rec.meters, xprof_events.last_ticks, xprof_meters_ticks(&xprof_rec.meters));

	log_ticks(XPROF_AMOUNT_WAITING, gap.wall_ticks + gap.asking_ticks + gap.preempted_ticks);
	xprof_events.last_ticks = gap.end_ticks;
	xprof_events.pending = (xprof_allocations){0};
	xprof_rec.backlog.watched_bytes = 0;
	xprof_events.is_tracing = true;
	/* Another reading of the clock would give the wait some CPU time. */
	append_at(xprof_command_word(XPROF_EVENT_COMMAND, XPROF_COMMAND_COME_BACK, wait.line), gap.end_ticks);
	write_operands(xprof_events.next++, wait);
}

void xprof_recorder_reenter(const void *fiber)
{
	command(XPROF_COMMAND_REENTER, (xprof_code){.what = fiber});
}

void xprof_recorder_resume(const void *fiber)
{
	command(XPROF_COMMAND_RESUME, (xprof_code){.what = fiber});
}

void xprof_recorder_adopt(const void *fiber, xprof_code code)
{
	untimed_command(XPROF_COMMAND_ADOPT, code);
	xprof_recorder_resume(fiber);
}

void xprof_recorder_suspend(const void *resumer)
{
	command(XPROF_COMMAND_SUSPEND, (xprof_code){.what = resumer});
}

void xprof_recorder_end_fiber(const void *fiber)
{
	untimed_command(XPROF_COMMAND_END_FIBER, (xprof_code){.what = fiber});
}

void xprof_recorder_open_chain(uint32_t generator)
{
	xprof_events_command(XPROF_COMMAND_OPEN_CHAIN, NULL, NULL, generator);
}

void xprof_recorder_extend_chain(uint32_t generator, xprof_code code)
{
	untimed_command(XPROF_COMMAND_EXTEND_CHAIN, code);
	untimed_command(XPROF_COMMAND_REMEMBER_CHAIN, (xprof_code){.line = generator});
}

void xprof_recorder_open_in_chain(xprof_code code)
{
	untimed_command(XPROF_COMMAND_OPEN, code);
}
