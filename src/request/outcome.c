#include "src/request/outcome.h"

#include "Zend/zend_observer.h"
#include "ext/standard/basic_functions.h"
#include "src/engine/unwinding.h"
#include "src/engine/vm_stack.h"
#include "src/request/session.h"

#define FATAL_EXIT_STATUS 255

typedef struct {
	/* PHP remembers only the last error. That may be an earlier request's, and a shutdown function may replace it. */
	bool saw_fatal_type;
	xprof_ending first_failure;
	uint32_t exceptions_at_start; /* a request may run inside a `finally` block */
	size_t fragmented_bytes;
	xprof_open_stack stack;
} outcome_state;

ZEND_TLS outcome_state outcome;

static bool had_fatal_error(void)
{
	return outcome.saw_fatal_type
		&& ((PG(last_error_message) && (PG(last_error_type) & E_FATAL_ERRORS))
			|| (CG(unclean_shutdown) && EG(exit_status) == FATAL_EXIT_STATUS));
}

/* PHP tells these apart only by their messages. Other errors may yet be caught, as SoapClient catches its own. */
static xprof_ending ending_of_error(xprof_text message)
{
	if (xprof_text_starts_with(message, XPROF_TEXT("Uncaught "))) {
		return XPROF_ENDING_EXCEPTION;
	}
	if (xprof_text_starts_with(message, XPROF_TEXT("Allowed memory size of"))) {
		return XPROF_ENDING_MEMORY;
	}
	return xprof_text_starts_with(message, XPROF_TEXT("Maximum execution time of")) ? XPROF_ENDING_TIMEOUT
																					: XPROF_ENDING_UNKNOWN;
}

/* The free space in the heap, if without it the failed allocation would have fitted with a quarter to spare. */
static size_t fragmented_bytes(const zend_string *message)
{
	const char *asked = strstr(ZSTR_VAL(message), "allocate ");
	const size_t used = zend_memory_usage(false), limit = (size_t) PG(memory_limit);

	return asked && used && used + strtoull(asked + strlen("allocate "), NULL, 10) < limit / 4 * 3
		? zend_memory_usage(true) - used
		: 0;
}

static void on_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if (outcome.first_failure != XPROF_ENDING_UNKNOWN) {
		return;
	}
	if (had_fatal_error()) {
		outcome.first_failure = XPROF_ENDING_FATAL;
	} else if (type & E_ERROR) {
		outcome.first_failure = ending_of_error(xprof_text_of_zstr(message));
	}
	outcome.saw_fatal_type |= (type & E_FATAL_ERRORS) != 0;
	if (outcome.first_failure == XPROF_ENDING_MEMORY) {
		outcome.fragmented_bytes = fragmented_bytes(message);
	}
	if (outcome.first_failure == XPROF_ENDING_TIMEOUT && xprof_session_exists()) {
		xprof_outcome_keep_stack(true);
	}
}

void xprof_outcome_startup(void)
{
	zend_observer_error_register(on_error);
}

static void forget(void)
{
	xprof_outcome_forget_stack();
	outcome = (outcome_state){0};
}

void xprof_outcome_begin_request(void)
{
	/* A script that still runs has survived its errors, as a worker of FrankenPHP does an uncaught exception. */
	if (!(EG(flags) & EG_FLAGS_IN_SHUTDOWN)) {
		forget();
	}
	outcome.exceptions_at_start = xprof_unwinding_begin();
}

void xprof_outcome_end_request(void)
{
	forget();
	xprof_vm_stack_forget_signal();
}

xprof_open_stack *xprof_outcome_keep_stack(bool as_of_signal)
{
	xprof_outcome_forget_stack();
	if (!xprof_vm_stack_read(&outcome.stack, as_of_signal)) {
		xprof_outcome_forget_stack();
	}
	return &outcome.stack;
}

void xprof_outcome_forget_stack(void)
{
	xprof_open_stack_free(&outcome.stack);
}

void xprof_outcome_describe(xprof_profile *profile, const xprof_function *innermost)
{
	xprof_open_stack *added = &profile->meta.open_stack;

	profile->meta.fragmented_bytes = (int64_t) outcome.fragmented_bytes;
	if (outcome.stack.count && innermost) {
		profile->failed |= !xprof_open_stack_add(added, (xprof_open_frame){.name = innermost->name});
	}
	profile->failed |= !xprof_open_stack_append(added, &outcome.stack);
}

xprof_ending xprof_outcome_ending(void)
{
	if (outcome.first_failure != XPROF_ENDING_UNKNOWN) {
		return outcome.first_failure;
	}
	if (had_fatal_error()) {
		return XPROF_ENDING_FATAL;
	}
	return (PG(connection_status) & PHP_CONNECTION_ABORTED) && !PG(ignore_user_abort) ? XPROF_ENDING_ABORTED
																					  : XPROF_ENDING_NORMAL;
}

xprof_ending xprof_outcome_ending_of_job(void)
{
	const xprof_ending ending = xprof_outcome_ending();

	return ending == XPROF_ENDING_NORMAL && xprof_unwinding_count() > outcome.exceptions_at_start
		? XPROF_ENDING_EXCEPTION
		: ending;
}

bool xprof_outcome_is_cut_off(xprof_ending ending)
{
	/* After PHP's hard timeout there is no shutdown. */
	return ending == XPROF_ENDING_SIGNAL || ending == XPROF_ENDING_EXEC
		|| (ending == XPROF_ENDING_TIMEOUT && outcome.first_failure != XPROF_ENDING_TIMEOUT);
}

/* The kind of error and no more: its message can hold what the request sent. */
void xprof_outcome_add_note(xprof_profile *profile)
{
	switch (profile->meta.ending) {
		case XPROF_ENDING_TIMEOUT:
			xprof_profile_note(profile, "timeout", "The script ran out of time (max_execution_time).");
			break;
		case XPROF_ENDING_MEMORY:
			xprof_profile_note(profile, "memory_limit", "The script ran out of memory (memory_limit).");
			break;
		case XPROF_ENDING_EXCEPTION:
		case XPROF_ENDING_FATAL:
			/* A worker goes on after its job has thrown. */
			if (xprof_outcome_ending() == profile->meta.ending) {
				xprof_profile_note(profile, "fatal_error", "The script ended with a fatal error.");
			}
			break;
		case XPROF_ENDING_SIGNAL:
			xprof_profile_note(profile, "signal", "A signal ended the script.");
			break;
		default:
			break;
	}
}
