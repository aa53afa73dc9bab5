/* Every difference between the public headers of PHP 8.1 to 8.6. layouts.h has the private structs. */

#ifndef XPROF_BASE_COMPAT_H
#define XPROF_BASE_COMPAT_H

#include "php_xprof.h"

#include "Zend/zend_closures.h"
#include "Zend/zend_fibers.h"
#include "Zend/zend_vm.h"
#include "ext/standard/basic_functions.h"
#include "php_main.h"
#include "php_output.h"

/* The running PHP's, which can be a later patch release than the headers'. Before 8.3, the headers'. */
static inline unsigned xprof_php_version_id(void)
{
#if PHP_VERSION_ID >= 80300
	return php_version_id();
#else
	return PHP_VERSION_ID;
#endif
}

/* From 8.2 the observer sees builtins, and takes handlers for a function that has already run. */
#define XPROF_OBSERVER_SEES_BUILTINS (PHP_VERSION_ID >= 80200)
#define XPROF_OBSERVER_ATTACHES_LATE (PHP_VERSION_ID >= 80200)

/* From 8.2 an included file that is only `return <constant>;` gets no frame unless zend_execute_ex is hooked. */
#define XPROF_ENGINE_SKIPS_CONSTANT_FILES (PHP_VERSION_ID >= 80200)

/* From 8.5 tick functions last until after the destructors. */
#define XPROF_TICKS_END_WITH_SCRIPT (PHP_VERSION_ID < 80500)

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

/*
 * The tail-call VM, which builds by Clang 19 or later have from 8.5, could crash as it answered an interrupt.
 * php-src GH-21922 was fixed in 8.5.7, and GH-22265 in 8.5.8.
 */
static inline bool xprof_vm_crashes_on_interrupt(void)
{
#if PHP_VERSION_ID >= 80500
	return zend_vm_kind() == ZEND_VM_KIND_TAILCALL && xprof_php_version_id() < 80508;
#else
	return false;
#endif
}

/* The type of EG(vm_interrupt), which any thread or signal handler may raise. */
#if PHP_VERSION_ID >= 80200
typedef zend_atomic_bool xprof_vm_interrupt;
#define xprof_vm_interrupt_raise(flag) zend_atomic_bool_store_ex(flag, true)
#define xprof_vm_interrupt_is_raised(flag) zend_atomic_bool_load_ex(flag)
#define xprof_vm_interrupt_take(flag) zend_atomic_bool_exchange_ex(flag, false)
#else
typedef volatile bool xprof_vm_interrupt;
#define xprof_vm_interrupt_raise(flag) (*(flag) = true)
#define xprof_vm_interrupt_is_raised(flag) (*(flag))
#define xprof_vm_interrupt_take(flag) (*(flag) && !(*(flag) = false))
#endif

/* Whether the error_log setting names a place. From 8.6 it is a zend_string. */
static inline bool xprof_has_error_log(void)
{
#if PHP_VERSION_ID >= 80600
	return PG(error_log) && ZSTR_LEN(PG(error_log));
#else
	return PG(error_log) && *PG(error_log);
#endif
}

/* On 8.1 Closure::call() drops ZEND_ACC_CLOSURE. */
#define XPROF_CLOSURES_KEEP_THEIR_FLAG (PHP_VERSION_ID >= 80200)

/* Gives a function that was not compiled a zeroed run-time cache, and the temporary variable that an observer needs. */
static inline void xprof_function_prepare_by_hand(zend_function *function, void **cache)
{
#if PHP_VERSION_ID >= 80200
	function->common.T = 1;
	ZEND_MAP_PTR_INIT(function->common.run_time_cache, cache);
#else
	/* PHP 8.1 wants a pointer to a pointer to the cache, so that starts with its own address. */
	if (ZEND_USER_CODE(function->type)) {
		cache[0] = (void *) cache;
		ZEND_MAP_PTR_INIT(function->op_array.run_time_cache, (void *) cache);
	}
#endif
}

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

/* The bytes from one element to the next. From 8.2 a packed array has no buckets. */
static inline size_t xprof_array_stride(const HashTable *table)
{
	return PHP_VERSION_ID >= 80200 && (HT_FLAGS(table) & HASH_FLAG_PACKED) ? sizeof(zval) : sizeof(Bucket);
}

/* From 8.6 the VM keeps some freed pages of its stacks: a list of the main program's, and one of fibers'. */
#if PHP_VERSION_ID >= 80600
#define XPROF_SPARE_STACK_PAGES EG(vm_stack_page_cache), EG(fiber_vm_stack_page_cache)
#else
#define XPROF_SPARE_STACK_PAGES NULL
#endif

/* From 8.4 an object can be lazy. It is marked so just before its record is allocated. */
static inline bool xprof_object_is_lazy(zend_object *object)
{
#if PHP_VERSION_ID >= 80400
	return zend_object_is_lazy(object) && zend_hash_index_exists(&EG(lazy_objects_store).infos, object->handle);
#else
	return false;
#endif
}

/* From 8.5 PHP keeps the backtrace of a fatal error. An array, or NULL. */
static inline const zval *xprof_fatal_error_backtrace(void)
{
#if PHP_VERSION_ID >= 80500
	const zval *backtrace = &EG(last_fatal_error_backtrace);

	return Z_TYPE_P(backtrace) == IS_ARRAY && Z_REFCOUNTED_P(backtrace) ? backtrace : NULL;
#else
	return NULL;
#endif
}

/* What a registered function holds references to. */
typedef struct {
	zval callable;
	zend_object *object; /* or NULL */
	const zval *arguments;
	uint32_t argument_count;
} xprof_callback;

#if PHP_VERSION_ID >= 80500
static inline xprof_callback xprof_callback_of(
	const zend_fcall_info_cache *cache, const zval *arguments, uint32_t count)
{
	xprof_callback callback = {.object = cache->object, .arguments = arguments, .argument_count = count};

	if (cache->closure) {
		ZVAL_OBJ(&callback.callable, cache->closure);
	}
	return callback;
}
#endif

static inline xprof_callback xprof_shutdown_callback(const php_shutdown_function_entry *entry)
{
#if PHP_VERSION_ID >= 80500
	return xprof_callback_of(&entry->fci_cache, entry->params, entry->param_count);
#else
	return (xprof_callback){
		entry->fci.function_name, entry->fci_cache.object, entry->fci.params, entry->fci.param_count};
#endif
}

/* For a handler with PHP_OUTPUT_HANDLER_USER. */
static inline xprof_callback xprof_output_callback(const php_output_handler *handler)
{
#if PHP_VERSION_ID >= 80600
	return xprof_callback_of(handler->func.user_fcc, NULL, 0);
#else
	return (xprof_callback){.callable = handler->func.user->zoh};
#endif
}

/* A shutdown function without arguments. */
static inline php_shutdown_function_entry xprof_shutdown_entry(zend_function *function)
{
	php_shutdown_function_entry entry = {.fci_cache.function_handler = function};

#if PHP_VERSION_ID < 80500
	entry.fci.size = sizeof(entry.fci);
#endif
	return entry;
}

#if PHP_VERSION_ID >= 80400
#define XPROF_CLASS_DOC_COMMENT(class) ((class)->doc_comment)
#else
#define XPROF_CLASS_DOC_COMMENT(class) ((class)->info.user.doc_comment)
#endif

/* From 8.2 a suspended context keeps the innermost of its observed frames. */
#if PHP_VERSION_ID >= 80200
#define xprof_fiber_observed_frame(context) ((context)->top_observed_frame)
#define xprof_fiber_set_observed_frame(context, frame) ((context)->top_observed_frame = (frame))
#else
#define xprof_fiber_observed_frame(context) ((void) (context), (zend_execute_data *) NULL)
#define xprof_fiber_set_observed_frame(context, frame) ((void) (context), (void) (frame))
#endif

/* From 8.3 the engine throws an Error when the C stack reaches a limit, so that has to move along with the stack. */
typedef struct {
	void *base;
	void *limit; /* NULL where nothing is checked */
} xprof_stack_check;

#ifdef ZEND_CHECK_STACK_LIMIT
#define xprof_stack_check_get() ((xprof_stack_check){EG(stack_base), EG(stack_limit)})
/* What the engine keeps free beyond the limit. */
#define xprof_stack_check_reserve_bytes() ((size_t) EG(reserved_stack_size))
#else
#define xprof_stack_check_get() ((xprof_stack_check){0})
#define xprof_stack_check_reserve_bytes() ((size_t) 0)
#endif

static inline void xprof_stack_check_set(xprof_stack_check check)
{
#ifdef ZEND_CHECK_STACK_LIMIT
	EG(stack_base) = check.base;
	EG(stack_limit) = check.limit;
#endif
}

#endif
