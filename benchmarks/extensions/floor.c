/*
 * The least that exact tracing can cost: each call and return is appended to a 32 KB log, and a full log is added to
 * the request's call tree. It is a yardstick and no profiler: it has no names, recursion depth, fibers or limits, never
 * asks for CPU time, and searches wide nodes in a list. Load it instead of xprof, with opcache on and the JIT off.
 *
 * It replaces the VM's call functions, or with floor.hook=observer uses the observer API. After floor_count() it counts
 * calls instead, for the rest of the request, and floor_calls() returns how many there were of PHP code and of
 * builtins.
 */
#include <sys/mman.h>
#include <x86intrin.h>

#include "php.h"
#include "zend_observer.h"

#define LOG_EVENTS 2048
#define TREE_BYTES ((size_t) 256 << 20)

typedef struct {
	const void *key; /* NULL for a return */
	uint32_t ticks, heap_bytes;
} event;

typedef struct node {
	const void *key;
	struct node *parent, *first_child, *next_sibling, *last_called;
	uint64_t calls, ticks, heap_bytes;
} node;

static event events[LOG_EVENTS], *next_event;
static node *tree, *next_node, *top;
static const size_t *heap_usage;

static node *child_of(node *parent, const void *key)
{
	node *child = parent->last_called;

	if (!child || child->key != key) {
		child = parent->first_child;
		while (child && child->key != key) {
			child = child->next_sibling;
		}
	}
	if (!child) {
		child = next_node++;
		*child = (node){.key = key, .parent = parent, .next_sibling = parent->first_child};
		parent->first_child = child;
	}
	return parent->last_called = child;
}

static zend_never_inline void fold(void)
{
	for (const event *e = events; e < next_event; e++) {
		if (e->key) {
			top = child_of(top, e->key);
			top->calls++;
			top->ticks -= e->ticks;
			top->heap_bytes -= e->heap_bytes;
		} else {
			top->ticks += e->ticks;
			top->heap_bytes += e->heap_bytes;
			top = top->parent;
		}
	}
	next_event = events;
}

static zend_always_inline void append(const void *key)
{
	*next_event++ = (event){key, (uint32_t) __rdtsc(), (uint32_t) *heap_usage};
	if (UNEXPECTED(next_event == events + LOG_EVENTS)) {
		fold();
	}
}

static void run_code(zend_execute_data *call)
{
	append(call->func->op_array.opcodes);
	execute_ex(call);
	append(NULL);
}

static void run_builtin(zend_execute_data *call, zval *result)
{
	append(call->func->internal_function.handler);
	call->func->internal_function.handler(call, result);
	append(NULL);
}

static void begin_call(zend_execute_data *call)
{
	const zend_function *f = call->func;

	append(ZEND_USER_CODE(f->type) ? (const void *) f->op_array.opcodes : (const void *) f->internal_function.handler);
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

	tree = mmap(NULL, TREE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
	uses_observer = cfg_get_string("floor.hook", &hook) == SUCCESS && strcmp(hook, "observer") == 0;
	if (uses_observer) {
		zend_observer_fcall_register(choose_handlers);
	}
	stop_counting();
	return tree == MAP_FAILED ? FAILURE : SUCCESS;
}

static PHP_RINIT_FUNCTION(floor)
{
	heap_usage = (const size_t *) zend_mm_get_heap() + 2;
	next_event = events;
	*(top = tree) = (node){0};
	next_node = tree + 1;
	return SUCCESS;
}

static PHP_RSHUTDOWN_FUNCTION(floor)
{
	fold();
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
