/*
 * A reference for self time that hooks nothing and waits for no safe point: a signal interrupts the thread and notes
 * which function the VM is in. It is for benchmarks on Linux only, since the signal cuts sleeps short.
 *
 * truth_start(int $interval_us, bool $cpu) starts it. A sample stands for the wall or CPU time since the one before.
 * truth_stop() returns nanoseconds by name: `function`, `Class::method`, `{closure:PATH:LINE}` or `{file}`.
 */
#include <signal.h>
#include <sys/uio.h>
#include <time.h>

#include "php.h"

#define MAX_SAMPLES (1 << 20)

typedef struct {
	zend_string *class_name, *name, *closure_file;
	uint32_t closure_line;
	zend_long ns;
} sample;

static sample samples[MAX_SAMPLES];
static volatile size_t sample_count;
static timer_t timer;
static clockid_t weighing_clock;
static zend_long last_reading_ns;

static zend_long ns_since_last_reading(void)
{
	zend_long before_ns = last_reading_ns;
	struct timespec now;

	clock_gettime(weighing_clock, &now);
	last_reading_ns = now.tv_sec * 1000000000 + now.tv_nsec;
	return last_reading_ns - before_ns;
}

/* A frame that is being pushed has the fields of an earlier one, so its function is read in a way that cannot crash. */
static bool has_returned(const zend_execute_data *frame)
{
	const int saved_errno = errno;
	zend_op_array code;
	const struct iovec to = {&code, sizeof(code)}, from = {frame->func, sizeof(code)};
	const bool is_readable = process_vm_readv(getpid(), &to, 1, &from, 1, 0) == sizeof(code);

	errno = saved_errno;
	return is_readable && code.type == ZEND_USER_FUNCTION && code.function_name && code.opcodes <= frame->opline
		&& frame->opline < code.opcodes + code.last && frame->opline->opcode == ZEND_RETURN;
}

/*
 * The VM makes the caller current before it frees a function's variables, but a stopwatch around the call counts that
 * for the function. Its frame is then still on the VM's stack, above the caller's and any that it is preparing.
 */
static const zend_execute_data *running_frame(void)
{
	const zend_execute_data *caller = EG(current_execute_data);

	if (!caller || !caller->func || !ZEND_USER_CODE(caller->func->type)) {
		return caller;
	}
	const zend_execute_data *last = caller->call ? caller->call : caller;
	const zend_execute_data *above =
		(const void *) ((const char *) last + zend_vm_calc_used_stack(ZEND_CALL_NUM_ARGS(last), last->func));
	const bool is_on_stack =
		(const void *) last > (void *) EG(vm_stack) && (const void *) (above + 1) <= (void *) EG(vm_stack_top);

	return is_on_stack && above->prev_execute_data == caller && has_returned(above) ? above : caller;
}

static void take_sample(int signal_number)
{
	const zend_execute_data *frame = running_frame();

	/* xprof has one frame for compiling and running eval() code, so both are compared as part of the caller. */
	if (frame && frame->func && frame->func->type == ZEND_EVAL_CODE) {
		frame = frame->prev_execute_data;
	}
	const zend_function *f = frame ? frame->func : NULL;
	zend_long ns = ns_since_last_reading();

	/* A trampoline's name does not outlive the call. */
	if (!f || (f->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) || sample_count == MAX_SAMPLES) {
		return;
	}
	sample *taken = &samples[sample_count++];
	if (ZEND_USER_CODE(f->type)
		&& (f->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE) {
		*taken = (sample){.closure_file = f->op_array.filename, .closure_line = f->op_array.line_start};
	} else {
		*taken =
			(sample){.class_name = f->common.scope ? f->common.scope->name : NULL, .name = f->common.function_name};
	}
	taken->ns = ns;
}

static zend_string *name_of(const sample *taken)
{
	if (taken->closure_file) {
		return zend_strpprintf(0, "{closure:%s:%u}", ZSTR_VAL(taken->closure_file), taken->closure_line);
	}
	if (!taken->name) {
		return zend_strpprintf(0, "{file}");
	}
	if (taken->class_name) {
		return zend_strpprintf(0, "%s::%s", ZSTR_VAL(taken->class_name), ZSTR_VAL(taken->name));
	}
	return zend_string_copy(taken->name);
}

static PHP_FUNCTION(truth_start)
{
	zend_long interval_us;
	bool weighs_by_cpu;
	struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGRTMIN + 5};
	struct sigaction action = {.sa_handler = take_sample, .sa_flags = SA_RESTART};

	if (zend_parse_parameters(ZEND_NUM_ARGS(), "lb", &interval_us, &weighs_by_cpu) == FAILURE) {
		RETURN_THROWS();
	}
	struct timespec interval = {interval_us / 1000000, interval_us % 1000000 * 1000};
	sample_count = 0;
	weighing_clock = weighs_by_cpu ? CLOCK_THREAD_CPUTIME_ID : CLOCK_MONOTONIC;
	ns_since_last_reading();
	if (sigaction(event.sigev_signo, &action, NULL) || timer_create(CLOCK_MONOTONIC, &event, &timer)
		|| timer_settime(timer, 0, &(struct itimerspec){interval, interval}, NULL)) {
		zend_throw_error(NULL, "Cannot start a timer: %s", strerror(errno));
	}
}

static PHP_FUNCTION(truth_stop)
{
	timer_delete(timer);
	array_init(return_value);
	for (size_t i = 0; i < sample_count; i++) {
		zend_string *name = name_of(&samples[i]);
		zval *sum = zend_hash_lookup(Z_ARRVAL_P(return_value), name);

		ZVAL_LONG(sum, samples[i].ns + (Z_TYPE_P(sum) == IS_LONG ? Z_LVAL_P(sum) : 0));
		zend_string_release(name);
	}
}

ZEND_BEGIN_ARG_INFO_EX(arginfo_truth_start, 0, 0, 2)
ZEND_ARG_TYPE_INFO(0, interval_us, IS_LONG, 0)
ZEND_ARG_TYPE_INFO(0, cpu, _IS_BOOL, 0)
ZEND_END_ARG_INFO()

ZEND_BEGIN_ARG_INFO_EX(arginfo_truth_stop, 0, 0, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {
	PHP_FE(truth_start, arginfo_truth_start) PHP_FE(truth_stop, arginfo_truth_stop) PHP_FE_END};

zend_module_entry truth_module_entry = {
	STANDARD_MODULE_HEADER, "truth", functions, NULL, NULL, NULL, NULL, NULL, "1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(truth)
