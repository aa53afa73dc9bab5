/*
 * The least that a dropped request can cost: each call and return is appended to a log, with the clock and the heap's
 * size, and nobody reads it. It is a yardstick and no profiler: it knows no closures, fibers, rules or CPU time, and a
 * full log starts again. Load it instead of xprof, with opcache on.
 *
 * It replaces the VM's call functions, or with floor.hook=observer uses the observer API. After floor_count() it counts
 * calls instead, for the rest of the request, and floor_calls() returns how many there were of PHP code and of
 * builtins.
 */
#include <sys/mman.h>
#include <x86intrin.h>

#include "php.h"
#include "zend_observer.h"

/* As much as xprof keeps from one request for the next. */
#define LOG_BYTES ((size_t) 6 << 20)

typedef struct {
	uint64_t function_and_ticks;
	uint32_t heap_bytes, peak_bytes;
} event;

static event *events, *next_event, *events_end;
static const size_t *heap_usage;

static zend_always_inline void append(const zend_function *function)
{
	*next_event++ =
		(event){(uintptr_t) function << 16 | (uint16_t) __rdtsc(), (uint32_t) heap_usage[0], (uint32_t) heap_usage[1]};
	__builtin_prefetch((char *) next_event + 512, 1);
	if (UNEXPECTED(next_event == events_end)) {
		next_event = events;
	}
}

static void run_code(zend_execute_data *call)
{
	append(call->func);
	execute_ex(call);
	append(NULL);
}

static void run_builtin(zend_execute_data *call, zval *result)
{
	append(call->func);
	call->func->internal_function.handler(call, result);
	append(NULL);
}

static void begin_call(zend_execute_data *call)
{
	append(call->func);
}

static void end_call(zend_execute_data *call, zval *result)
{
	append(NULL);
}

/* Counting has hooks of its own, so that it adds nothing to the cost of the others. */
static bool uses_observer, is_counting;
static zend_long code_calls, builtin_calls;

/* Leaves out the trampoline to __call(), the stand-in for a missing constructor, and the making of a generator. */
static void count(zend_execute_data *call)
{
	const zend_function *f = call->func;
	bool makes_generator = (f->common.fn_flags & ZEND_ACC_GENERATOR) && !(ZEND_CALL_INFO(call) & ZEND_CALL_GENERATOR);

	if (!ZEND_USER_CODE(f->type)) {
		builtin_calls += f != (const zend_function *) &zend_pass_function;
	} else if (!(f->common.fn_flags & ZEND_ACC_CALL_VIA_TRAMPOLINE) && !makes_generator) {
		code_calls++;
	}
}

static void count_code(zend_execute_data *call)
{
	count(call);
	execute_ex(call);
}

static void count_builtin(zend_execute_data *call, zval *result)
{
	count(call);
	execute_internal(call, result);
}

/* The engine asks once for each function in a request, so counting must start before the application does. */
static zend_observer_fcall_handlers choose_handlers(zend_execute_data *call)
{
	return is_counting ? (zend_observer_fcall_handlers){count, NULL}
					   : (zend_observer_fcall_handlers){begin_call, end_call};
}

static PHP_FUNCTION(floor_count)
{
	code_calls = builtin_calls = 0;
	is_counting = true;
	if (!uses_observer) {
		zend_execute_ex = count_code;
		zend_execute_internal = count_builtin;
	}
}

static PHP_FUNCTION(floor_calls)
{
	array_init(return_value);
	add_assoc_long(return_value, "code", code_calls);
	add_assoc_long(return_value, "builtins", builtin_calls - 1); /* without this call */
}

static void stop_counting(void)
{
	is_counting = false;
	if (!uses_observer) {
		zend_execute_ex = run_code;
		zend_execute_internal = run_builtin;
	}
}

static PHP_MINIT_FUNCTION(floor)
{
	char *hook;

	events = mmap(NULL, LOG_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	events_end = events + LOG_BYTES / sizeof(event);
	uses_observer = cfg_get_string("floor.hook", &hook) == SUCCESS && strcmp(hook, "observer") == 0;
	if (uses_observer) {
		zend_observer_fcall_register(choose_handlers);
	}
	stop_counting();
	return events == MAP_FAILED ? FAILURE : SUCCESS;
}

static PHP_RINIT_FUNCTION(floor)
{
	heap_usage = (const size_t *) zend_mm_get_heap() + 2;
	next_event = events;
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(floor)
{
	stop_counting();
	return SUCCESS;
}

ZEND_BEGIN_ARG_INFO_EX(arginfo_none, 0, 0, 0)
ZEND_END_ARG_INFO()

static const zend_function_entry functions[] = {
	PHP_FE(floor_count, arginfo_none) PHP_FE(floor_calls, arginfo_none) PHP_FE_END};

zend_module_entry floor_module_entry = {STANDARD_MODULE_HEADER, "floor", functions, PHP_MINIT(floor), NULL,
	PHP_RINIT(floor), PHP_RSHUTDOWN(floor), NULL, "1", STANDARD_MODULE_PROPERTIES};

ZEND_GET_MODULE(floor)
