/* Every difference between PHP 8.1 and 8.5, and the layout of PHP's private structs. No other file knows either. */

#ifndef XPROF_ENGINE_COMPAT_H
#define XPROF_ENGINE_COMPAT_H

#include "php_xprof.h"

#include "Zend/zend_fibers.h"

/* From 8.2 the observer sees builtins, and takes handlers for a function that has already run. */
#define XPROF_OBSERVER_SEES_BUILTINS (PHP_VERSION_ID >= 80200)
#define XPROF_OBSERVER_ATTACHES_LATE (PHP_VERSION_ID >= 80200)

/* From 8.2 an included file that is only `return <constant>;` gets no frame unless zend_execute_ex is hooked. */
#define XPROF_ENGINE_SKIPS_CONSTANT_FILES (PHP_VERSION_ID >= 80200)

/* From 8.5 opcache is part of every PHP. */
#define XPROF_OPCACHE_IS_BUILT_IN (PHP_VERSION_ID >= 80500)

/* Up to 8.3 the JIT is off for want of a buffer; from 8.4 it has one and is switched off. */
#if PHP_VERSION_ID >= 80400
#define XPROF_DEFAULT_JIT "disable"
#define XPROF_DEFAULT_JIT_BUFFER "64M"
#else
#define XPROF_DEFAULT_JIT "tracing"
#define XPROF_DEFAULT_JIT_BUFFER "0"
#endif

#if PHP_VERSION_ID >= 80200
#define XPROF_COMPILE_STRING_PARAMETERS zend_string *source, const char *filename, zend_compile_position position
#define XPROF_COMPILE_STRING_ARGUMENTS source, filename, position
#else
#define XPROF_COMPILE_STRING_PARAMETERS zend_string *source, const char *filename
#define XPROF_COMPILE_STRING_ARGUMENTS source, filename
#endif

/* The type of EG(vm_interrupt), which any thread or signal handler may raise. */
#if PHP_VERSION_ID >= 80200
typedef zend_atomic_bool xprof_vm_interrupt;
#define xprof_vm_interrupt_raise(flag) zend_atomic_bool_store_ex(flag, true)
#define xprof_vm_interrupt_take(flag) zend_atomic_bool_exchange_ex(flag, false)
#else
typedef volatile bool xprof_vm_interrupt;
#define xprof_vm_interrupt_raise(flag) (*(flag) = true)
#define xprof_vm_interrupt_take(flag) (*(flag) && !(*(flag) = false))
#endif

/* On 8.1 Closure::call() drops ZEND_ACC_CLOSURE. */
#define XPROF_CLOSURES_KEEP_THEIR_FLAG (PHP_VERSION_ID >= 80200)

/* Whether this is a closure as written, and not a first-class callable. */
static zend_always_inline bool xprof_function_is_closure(const zend_function *function)
{
#if XPROF_CLOSURES_KEEP_THEIR_FLAG
	return (function->common.fn_flags & (ZEND_ACC_CLOSURE | ZEND_ACC_FAKE_CLOSURE)) == ZEND_ACC_CLOSURE
		&& ZEND_USER_CODE(function->type);
#else
	const zend_string *name = function->common.function_name;

	return !(function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE) && ZEND_USER_CODE(function->type) && name
		&& ZSTR_VAL(name)[ZSTR_LEN(name) - 1] == '}';
#endif
}

/* From 8.4 a property with hooks may have no slot in its object. */
#if PHP_VERSION_ID >= 80400
#define XPROF_ACC_VIRTUAL ZEND_ACC_VIRTUAL
#else
#define XPROF_ACC_VIRTUAL 0
#endif

/* A heap's custom handlers. From 8.4 there are two more, and a debug build tells them who is calling. */
#if PHP_VERSION_ID >= 80400
#define XPROF_HEAP_HANDLER_PLACE ZEND_FILE_LINE_DC ZEND_FILE_LINE_ORIG_DC
#define XPROF_HEAP_HANDLER_RELAY ZEND_FILE_LINE_RELAY_CC ZEND_FILE_LINE_ORIG_RELAY_CC
#else
#define XPROF_HEAP_HANDLER_PLACE
#define XPROF_HEAP_HANDLER_RELAY
#endif

typedef struct {
	void *(*allocate)(size_t size XPROF_HEAP_HANDLER_PLACE);
	void (*release)(void *block XPROF_HEAP_HANDLER_PLACE);
	void *(*resize)(void *block, size_t size XPROF_HEAP_HANDLER_PLACE);
	size_t (*reclaim)(void);
	void (*shutdown)(bool full, bool silent);
} xprof_heap_handlers;

static inline xprof_heap_handlers xprof_heap_handlers_get(zend_mm_heap *heap)
{
	xprof_heap_handlers found = {0};

#if PHP_VERSION_ID >= 80400
	zend_mm_get_custom_handlers_ex(
		heap, &found.allocate, &found.release, &found.resize, &found.reclaim, &found.shutdown);
#else
	zend_mm_get_custom_handlers(heap, &found.allocate, &found.release, &found.resize);
#endif
	return found;
}

static inline void xprof_heap_handlers_set(zend_mm_heap *heap, xprof_heap_handlers wanted)
{
#if PHP_VERSION_ID >= 80400
	zend_mm_set_custom_handlers_ex(
		heap, wanted.allocate, wanted.release, wanted.resize, wanted.reclaim, wanted.shutdown);
#else
	zend_mm_set_custom_handlers(heap, wanted.allocate, wanted.release, wanted.resize);
#endif
}

/* The start of the allocator's private struct. Whoever reads it checks it against what the allocator says. */
typedef struct {
	int has_handlers;
	void *storage;
	size_t usage[2]; /* the heap's size and its peak */
} xprof_heap_fields;

/* The start of the private zend_fiber_stack, which has not changed since 8.1. */
typedef struct {
	char *bottom;
	size_t bytes;
} xprof_fiber_stack;

/* From 8.3 the engine throws an Error when the C stack reaches a limit, so that has to move along with the stack. */
typedef struct {
	void *base;
	void *limit; /* NULL where nothing is checked */
} xprof_stack_check;

#ifdef ZEND_CHECK_STACK_LIMIT
static inline xprof_stack_check xprof_stack_check_get(void)
{
	return (xprof_stack_check){EG(stack_base), EG(stack_limit)};
}

static inline void xprof_stack_check_set(xprof_stack_check check)
{
	EG(stack_base) = check.base;
	EG(stack_limit) = check.limit;
}

/* What the engine keeps free beyond the limit. */
static inline size_t xprof_stack_check_reserve_bytes(void)
{
	return (size_t) EG(reserved_stack_size);
}
#else
static inline xprof_stack_check xprof_stack_check_get(void)
{
	return (xprof_stack_check){0};
}

static inline void xprof_stack_check_set(xprof_stack_check check)
{
}

static inline size_t xprof_stack_check_reserve_bytes(void)
{
	return 0;
}
#endif

#endif
